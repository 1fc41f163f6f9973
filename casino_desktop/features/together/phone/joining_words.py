"""The words of the phone's page for joining, waiting and leaving."""

from casino_desktop.text.catalogue import translate


def joining_words() -> dict[str, str]:
    return _join_form() | _waiting() | _unreachable() | _turned_away() | _seated()


def _join_form() -> dict[str, str]:
    return {
        "casino": translate("Phone", "Casino"),
        "welcome": translate("Phone", "There is a seat for you at the table."),
        "knockFirst": translate("Phone", "Knock, and someone at the computer can let you in."),
        "fullPick": translate(
            "Phone", "Every seat is taken. If one is yours, tap your name. If not, ask the host for a seat."
        ),
        "fullAsk": translate("Phone", "Every seat is taken. Ask the host for a seat."),
        "fullKnock": translate(
            "Phone", "Every seat is taken. If one is yours, knock with the name that you had."
        ),
        "fullNoHost": translate(
            "Phone",
            "Every seat is taken. If one is yours, open the link in the browser that you played in. If "
            "not, this page will show when a seat is free.",
        ),
        "oldLink": translate("Phone", "This link does not open the table."),
        "seatGone": translate("Phone", "The seat that you had is gone."),
        "askBack": translate("Phone", "Ask for your seat back"),
        "iAm": translate("Phone", "I am {name}"),
        "name": translate("Phone", "Your name"),
        "portrait": translate("Phone", "Your portrait"),
        "takenFace": translate("Phone", "{name}, taken"),
        "portraitTaken": translate("Phone", "Someone else has your portrait. Choose another."),
        "portraitLost": translate("Phone", "Your portrait is taken. Choose another in the Menu."),
        "language": translate("Phone", "Language"),
        "join": translate("Phone", "Join the game"),
        "knock": translate("Phone", "Knock"),
    }


def _waiting() -> dict[str, str]:
    return {
        "connecting": translate("Phone", "Looking for the table…"),
        "knocking": translate("Phone", "You have knocked"),
        "knockingHelp": translate("Phone", "Ask someone at the computer to let you in."),
        "askingHelp": translate("Phone", "Ask the host to give you your seat back."),
        "closedTitle": translate("Phone", "The table is closed"),
        "closedHelp": translate("Phone", "Ask the host to open it again."),
        "lobby": translate("Phone", "You have a seat"),
        "lobbyHelp": translate("Phone", "The cards are dealt when everyone is here."),
    }


def _unreachable() -> dict[str, str]:
    return {
        "connectingHelp": translate(
            "Phone", "The table must be open, and this phone on the same Wi-Fi as the computer."
        ),
        "connectingFar": translate("Phone", "The table must be open, and this phone on the internet."),
        "blocked": translate("Phone", "Something is in the way"),
        "blockedHelp": translate("Phone", "The page has loaded, but it cannot reach the game."),
        "blockedApple": translate(
            "Phone",
            "Open Settings, tap your name and iCloud, and turn Private Relay off. Or try another browser.",
        ),
        "blockedAndroid": translate(
            "Phone",
            "Open Settings, find your browser under Apps, and allow it Nearby devices. Or try another "
            "browser.",
        ),
        "blockedOther": translate("Phone", "Turn off any VPN, or try another browser."),
        "blockedFar": translate(
            "Phone",
            "Try another network or browser. If that fails, tell the host: their web address must let "
            "WebSockets through.",
        ),
        "lost": translate("Phone", "No contact with the table. Trying again…"),
        "notSent": translate("Phone", "That may not have reached the table. Try again when contact is back."),
        "closed": translate("Phone", "The table is closed. Your seat is kept until it opens again."),
    }


def _turned_away() -> dict[str, str]:
    return {
        "refused": translate("Phone", "You are not at the table"),
        "wholeLink": translate(
            "Phone", "Ask the host for the link, and open all of it, with the part after #."
        ),
        "fullHelp": translate(
            "Phone", "If one is yours, try again with the name that you had. If not, ask the host for a seat."
        ),
        "askTheHost": translate("Phone", "To play again, ask the host for a seat."),
        "again": translate("Phone", "Try again"),
        "otherTab": translate("Phone", "You have a seat in another tab."),
        "playHere": translate("Phone", "Play here instead"),
        "left": translate("Phone", "You have left the table"),
        "leftHelp": translate("Phone", "You can close this page."),
        "leftUnheard": translate(
            "Phone", "There was no contact, so the others may be waiting for you. Tell them yourself."
        ),
        "comeBack": translate("Phone", "Back to the table"),
    }


def _seated() -> dict[str, str]:
    return {
        "standIn": translate("Phone", "A computer is playing for you. Make a move to take over."),
        "back": translate("Phone", "You are back at the table."),
        "autoLock": translate(
            "Phone",
            "Does the screen lock while you wait? Choose a longer Auto-Lock in Settings.",
        ),
        "screenTimeout": translate(
            "Phone", "Does the screen lock while you wait? Choose a longer screen timeout in Settings."
        ),
        "leaveTable": translate("Phone", "Leave the table…"),
        "leaveTitle": translate("Phone", "Leave the table?"),
        "leaveLobby": translate("Phone", "Your seat becomes free for someone else."),
        "leaveGame": translate(
            "Phone",
            "Someone else can then take your seat and your cards. For a break, just put the phone down.",
        ),
        "leave": translate("Phone", "Leave"),
        "stay": translate("Phone", "Stay"),
    }

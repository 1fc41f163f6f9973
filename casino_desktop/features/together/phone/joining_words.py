"""The words of the phone's page for joining, waiting and leaving."""

from casino_desktop.text.catalogue import translate


def joining_words() -> dict[str, str]:
    return {
        "casino": translate("Phone", "Casino"),
        "welcome": translate("Phone", "There is a seat for you at the table."),
        "knockFirst": translate("Phone", "Knock, and someone at the computer can let you in."),
        "name": translate("Phone", "Your name"),
        "portrait": translate("Phone", "Your portrait"),
        "language": translate("Phone", "Language"),
        "join": translate("Phone", "Join the game"),
        "knock": translate("Phone", "Knock"),
        "connecting": translate("Phone", "Looking for the table…"),
        "connectingHelp": translate("Phone", "This phone must be on the same Wi-Fi as the computer."),
        "knocking": translate("Phone", "You have knocked"),
        "knockingHelp": translate("Phone", "Ask someone at the computer to let you in."),
        "refused": translate("Phone", "You are not at the table"),
        "scanAgain": translate("Phone", "Scan the code on the computer's screen, or open the whole link."),
        "again": translate("Phone", "Try again"),
        "playHere": translate("Phone", "Play here instead"),
        "lobby": translate("Phone", "You have a seat"),
        "lobbyHelp": translate("Phone", "The cards are dealt when every seat is taken."),
        "lost": translate("Phone", "No contact with the table. Trying again…"),
        "closed": translate("Phone", "The table is closed. Your seat is kept until it opens again."),
        "standIn": translate("Phone", "A computer is playing for you. Make a move to take over."),
        "back": translate("Phone", "You are back at the table."),
    }

"""What a table with guests says: its ready phrases, its refusals, and the texts about the relay."""

from casino_desktop.text.catalogue import translate
from casino_desktop.text.words import isolated

PHRASES = ("hello", "well-played", "oh-no", "one-moment", "your-turn", "thanks")


def phrase_text(phrase: str) -> str:
    return {
        "hello": translate("Together", "Hello!"),
        "well-played": translate("Together", "Well played!"),
        "oh-no": translate("Together", "Oh no!"),
        "one-moment": translate("Together", "One moment…"),
        "your-turn": translate("Together", "It's your turn!"),
        "thanks": translate("Together", "Thanks for the game!"),
    }[phrase]


def undone_text(is_own: bool) -> str:
    """Says that an undo was allowed. It is shown beside the name of whoever asked."""
    if is_own:
        return translate("Together", "Your move is taken back.")
    return translate("Together", "The move is taken back.")


def guest_name(number: int) -> str:
    return translate("Together", "Guest {number}").format(number=number)


def denial_text(reason: str) -> str:
    """Says why a table refused something. An unknown reason gets a general sentence."""
    return {
        "protocol": translate(
            "Together", "The two copies of Casino are too far apart. Update the older one."
        ),
        "old-host": translate(
            "Together", "The host's Casino is too old to encrypt the game. Ask them to update it."
        ),
        "wrong-key": translate("Together", "This link no longer opens the table. Ask for the new one."),
        "no-key": translate("Together", "This table can only be joined by its whole link."),
        "unknown-token": translate("Together", "Your seat at this table is gone. You can try joining anew."),
        "declined": translate("Together", "Nobody let you in. You can knock again."),
        "full": translate("Together", "Every seat at the table is taken."),
        "busy": translate("Together", "Too many are trying to join. Wait a moment, and try again."),
        "replaced": translate("Together", "Your seat is now being played from somewhere else."),
        "removed": translate("Together", "The host has taken you off the table."),
        "left": translate("Together", "You have left the table."),
        "too-soon": translate("Together", "Wait a moment before you say more."),
        "played-here": translate(
            "Together",
            "The host has gone on with your game at their own screen, where your cards can be seen.",
        ),
        "ended": translate("Together", "The game ended while you were away. You will find it in My Games."),
        "no-seat": translate("Together", "You have no seat at this table."),
        "stale": translate("Together", "The game has moved on. Have another look."),
        "not-your-turn": translate("Together", "It is not your turn."),
        "not-saved": translate("Together", "The host cannot save the game. Play goes on when it can."),
        "no-hints": translate("Together", "This table plays without hints."),
        "undo-declined": translate("Together", "The move stands: not everyone agreed to take it back."),
    }.get(reason) or translate("Together", "That cannot be done now.")


def friend_name(name: str) -> str:
    """Returns a name that is ready to go into a sentence, or “Guest” for none."""
    return isolated(name) if name else translate("Relay", "Guest")


def invite_label(name: str) -> str:
    return translate("Relay", "Invite {name}").format(name=friend_name(name))


def join_label(name: str) -> str:
    return translate("Relay", "Join {name}").format(name=friend_name(name))


def same_role_text(name: str, hosting: bool, gives_way: bool) -> str:
    """Says that both have pressed the same button. Only one is asked to change, or both would."""
    if hosting and gives_way:
        sentence = translate("Relay", "You have both pressed Invite. Choose “{join}” instead.")
    elif hosting:
        sentence = translate("Relay", "You have both pressed Invite. Stay here: {name} is asked to join you.")
    elif gives_way:
        sentence = translate("Relay", "You have both pressed Join. Choose “{invite}” instead.")
    else:
        sentence = translate("Relay", "You have both pressed Join. Stay here: {name} is asked to invite you.")
    return sentence.format(name=friend_name(name), join=join_label(name), invite=invite_label(name))


def usual_servers_text() -> str:
    return translate(
        "Relay",
        "The usual servers belong to magic-wormhole, a free software project that lets other programs use "
        "them. They are not Casino's own. They cost nothing and promise nothing, so they may be down.",
    )


def seen_text() -> str:
    return translate(
        "Relay",
        "The internet addresses of the two homes, that they use Casino, when they play and how much they "
        "send. Others on the way can see that too, and can block the game.",
    )


def unseen_text() -> str:
    return translate(
        "Relay",
        "Names, cards, moves and scores are encrypted from one computer to the other. Nobody on the way can "
        "read them or change them.",
    )

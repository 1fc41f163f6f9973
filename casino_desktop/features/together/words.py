"""What a table with guests says: its ready phrases, and why it turns something down."""

from casino_desktop.text.catalogue import translate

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


def guest_name(number: int) -> str:
    return translate("Together", "Guest {number}").format(number=number)


def denial_text(reason: str) -> str:
    """Says why a table refused something. An unknown reason gets a general sentence."""
    return {
        "protocol": translate(
            "Together", "The two copies of Casino are too far apart. Update the older one."
        ),
        "wrong-key": translate("Together", "This link no longer opens the table. Ask for the new one."),
        "no-key": translate("Together", "This table can only be joined by its whole link."),
        "unknown-token": translate("Together", "Your seat at this table is gone. Ask for a new link."),
        "declined": translate("Together", "Nobody let you in. You can knock again."),
        "full": translate("Together", "Every seat at the table is taken."),
        "busy": translate("Together", "Too many are trying to join. Wait a moment, and try again."),
        "replaced": translate("Together", "Your seat is now being played from somewhere else."),
        "removed": translate("Together", "The host has taken you off the table."),
        "no-seat": translate("Together", "You have no seat at this table."),
        "stale": translate("Together", "The game has moved on. Have another look."),
        "not-your-turn": translate("Together", "It is not your turn."),
        "not-saved": translate("Together", "The host cannot save the game. Play goes on when it can."),
        "no-hints": translate("Together", "This table plays without hints."),
        "undo-declined": translate("Together", "The move stands: not everyone agreed to take it back."),
    }.get(reason) or translate("Together", "That cannot be done now.")

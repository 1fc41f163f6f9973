"""What an illustration shows, apart from how the window or a phone draws it."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_desktop.engine.cards import Card
from casino_desktop.text.catalogue import translate
from casino_desktop.text.words import card_name, joined


@dataclass(frozen=True)
class Spread:
    """Fans of cards over one caption, after an optional sign. None is a card face down."""

    fans: tuple[tuple[Card | None, ...], ...]
    caption: str = ""
    sign: str = ""


def spoken_picture(spreads: Sequence[Spread]) -> str:
    """Describes an illustration for a screen reader."""
    return ". ".join(map(_spoken, spreads))


def _spoken(spread: Spread) -> str:
    face_down = translate("Spreads", "a card face down")
    names = joined(face_down if card is None else card_name(card) for fan in spread.fans for card in fan)
    return f"{spread.caption}: {names}" if spread.caption else names

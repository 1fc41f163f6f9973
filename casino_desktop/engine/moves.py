"""A move and its text: `5D` trails (lays down) a card, `9Hx4C,5D` captures, and `5D+4C=9` builds."""

from __future__ import annotations

import re
from dataclasses import dataclass

from casino_desktop.engine.arguments import require
from casino_desktop.engine.cards import NO_CARDS, Card, Cards, excerpt, whole_number
from casino_desktop.engine.state import PASS_CARD, SHIYA_CARD

_HIGHEST_VALUE = 99


@dataclass(frozen=True, slots=True)
class Move:
    """The played card, every table or pile card that it uses, and a build's value (0 if it is no build).

    The calls `PASS` and `SHIYA` are moves too, though they play nothing: their `card` is no real card.
    """

    card: Card
    used: Cards = NO_CARDS
    value: int = 0

    @staticmethod
    def parse(text: str) -> Move:
        require(text, str, "the text of a move")
        try:
            return _parse(text)
        except ValueError as error:
            raise ValueError(f"{excerpt(text)} is not a move: {error}") from None

    @property
    def is_call(self) -> bool:
        return self.card >= PASS_CARD

    @property
    def is_trail(self) -> bool:
        return not (self.used or self.is_call)

    @property
    def is_capture(self) -> bool:
        return bool(self.used) and not self.value

    @property
    def is_build(self) -> bool:
        return self.value > 0

    @property
    def cards(self) -> Cards:
        """The played card with those that it uses."""
        return NO_CARDS if self.is_call else Cards(self.used.mask | 1 << self.card)

    def __str__(self) -> str:
        if self.is_call:
            return "pass" if self.card == PASS_CARD else "shiya"
        used = ",".join(map(str, self.used))
        if self.value:
            return f"{self.card}+{used}={self.value}"
        return f"{self.card}x{used}" if used else str(self.card)

    def __repr__(self) -> str:
        return f"Move({self})"


PASS, SHIYA = Move(Card(PASS_CARD)), Move(Card(SHIYA_CARD))
_CALLS = {str(call): call for call in (PASS, SHIYA)}


def _parse(text: str) -> Move:
    if call := _CALLS.get(text.strip().lower()):
        return call
    played, *rest = re.split(r"([xX×+])", text, maxsplit=1)
    card = Card.parse(played)
    if not rest:
        return Move(card)
    sign, listed = rest
    value = 0
    if sign == "+":
        listed, equals, declared = listed.partition("=")
        if not equals:
            raise ValueError("a build ends with its value, as in 5D+4C=9")
        value = whole_number(declared, "a build's value")
        if not 1 <= value <= _HIGHEST_VALUE:
            raise ValueError(f"no build has the value {value}")
    used = Cards.parse(listed)
    if not used:
        raise ValueError("it names no table card")
    if card in used:
        raise ValueError(f"{card} is named twice")
    return Move(card, used, value)

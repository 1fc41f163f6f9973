"""Cards that lie face up in an order, as Khasino's piles and builds do. Compiled."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import BIG_CASINO, SPADES, bit, lowest, rank_mask

_VALUE_BITS: Final = 12


class Laid:
    """A card on top of others. It never changes, so copies of a state share it."""

    def __init__(self, card: i64, below: Laid | None) -> None:
        self.card = card
        self.below = below


def laid_in_order(cards: list[int]) -> Laid | None:
    """Lays cards that are listed from the bottom up."""
    top: Laid | None = None
    for card in cards:
        top = Laid(card, top)
    return top


def listed(top: Laid | None) -> list[int]:
    """Lists cards from the bottom up."""
    cards: list[int] = []
    while top is not None:
        cards.append(top.card)
        top = top.below
    cards.reverse()
    return cards


def mask_of(top: Laid | None) -> i64:
    cards: i64 = 0
    while top is not None:
        cards |= bit(top.card)
        top = top.below
    return cards


def laid_as_run(cards: i64, top: Laid | None) -> Laid | None:
    """Lays cards on a pile, the highest first. Among equals it hides the mummy, and then the spade."""
    rank: i64 = 9
    while cards:
        equals = cards & rank_mask(rank)
        while equals:
            card = lowest(equals & BIG_CASINO or equals & SPADES or equals)
            top = Laid(card, top)
            equals ^= bit(card)
            cards ^= bit(card)
        rank -= 1
    return top


def laid_on(cards: Laid | None, top: Laid | None) -> Laid | None:
    """Lays cards on a pile just as they lie."""
    if cards is None or top is None:
        return top if cards is None else cards
    return Laid(cards.card, laid_on(cards.below, top))


def uncovered(top: Laid | None, taken: i64) -> Laid | None:
    """What is left of a pile when those of its top cards that are in `taken` have gone."""
    while top is not None and bit(top.card) & taken:
        top = top.below
    return top


class OpenPiles:
    """Each seat's pile, the values that each is known to hold, and a capture that waits for a call.

    Copies of a state share it, so a move changes only a copy.
    """

    def __init__(self) -> None:
        self.pile0: Laid | None = None
        self.pile1: Laid | None = None
        self.pile2: Laid | None = None
        self.pile3: Laid | None = None
        self.known_bits: i64 = 0
        self.call: Laid | None = None

    def copy(self) -> OpenPiles:
        twin = OpenPiles()
        twin.pile0 = self.pile0
        twin.pile1 = self.pile1
        twin.pile2 = self.pile2
        twin.pile3 = self.pile3
        twin.known_bits = self.known_bits
        twin.call = self.call
        return twin

    def pile(self, seat: i64) -> Laid | None:
        if seat < 2:
            return self.pile1 if seat else self.pile0
        return self.pile2 if seat == 2 else self.pile3

    def set_pile(self, seat: i64, top: Laid | None) -> None:
        if seat == 0:
            self.pile0 = top
        elif seat == 1:
            self.pile1 = top
        elif seat == 2:
            self.pile2 = top
        else:
            self.pile3 = top

    def known(self, seat: i64) -> i64:
        """A bit for each value that the seat is known to hold."""
        return self.known_bits >> seat * _VALUE_BITS & bit(_VALUE_BITS) - 1

    def set_known(self, seat: i64, value: i64, is_known: bool) -> None:
        flag = bit(seat * _VALUE_BITS + value)
        self.known_bits = self.known_bits | flag if is_known else self.known_bits & ~flag

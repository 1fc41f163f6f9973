"""A card, and a set of cards."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"

_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
_SUIT_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[A2-9TJQK])\s*([CDHS])\s*")


def excerpt(text: str) -> str:
    """Shortens and quotes text that a user gave, for a one-line error message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def whole_number(text: str, what: str) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text.strip()):
        raise ValueError(f"{what} must be a whole number, not {excerpt(text)}")
    return int(text)


class Card(int):
    """One of the 52 cards, numbered by rank (ace low) and then by suit."""

    __slots__ = ()

    @staticmethod
    def parse(text: str) -> Card:
        cards = parse_cards(text)
        if len(cards) != 1:
            raise ValueError(f"{excerpt(text)} is not one card")
        return cards[0]

    @property
    def rank(self) -> int:
        """From 0 for an ace to 12 for a king."""
        return self >> 2

    @property
    def suit(self) -> int:
        return self & 3

    def __bool__(self) -> bool:
        return True  # the ace of clubs is number 0, and still a card

    def __str__(self) -> str:
        return _NAMES[self]

    __repr__ = __str__


DECK = tuple(Card(index) for index in range(52))
_BY_NAME = dict(zip(_NAMES, DECK, strict=True))


def text_of(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def parse_cards(text: str) -> list[Card]:
    """Reads a list of cards such as `5D, 10♥`, in the order written."""
    names = text.replace(",", " ").split()
    # A saved game has thousands of lists, all written plainly.
    if len(_BY_NAME.keys() & names) == len(names):
        return [_BY_NAME[name] for name in names]
    plain = text.upper().translate(_SUIT_LETTERS).replace(",", " ").strip()
    cards: list[Card] = []
    start = 0
    while start < len(plain):
        found = _CARD.match(plain, start)
        if not found:
            raise ValueError(f"{excerpt(plain[start:].split()[0])} is not a card")
        card = DECK[RANKS.index(found[1].replace("10", "T")) * 4 + SUITS.index(found[2])]
        if card in cards:
            raise ValueError(f"{card} is named twice")
        cards.append(card)
        start = found.end()
    return cards


@dataclass(frozen=True, slots=True)
class Cards:
    """A set of cards that iterates in the order of the notation. Bit n of `mask` is card n."""

    mask: int = 0

    @staticmethod
    def of(cards: Iterable[int]) -> Cards:
        mask = 0
        for card in cards:
            mask |= 1 << card
        return Cards(mask)

    @staticmethod
    def parse(text: str) -> Cards:
        return Cards.of(parse_cards(text))

    def __iter__(self) -> Iterator[Card]:
        mask = self.mask
        while mask:
            lowest = mask & -mask
            yield DECK[lowest.bit_length() - 1]
            mask ^= lowest

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __contains__(self, card: int) -> bool:
        return bool(self.mask >> card & 1)

    def __or__(self, other: Cards) -> Cards:
        return Cards(self.mask | other.mask)

    def __and__(self, other: Cards) -> Cards:
        return Cards(self.mask & other.mask)

    def __sub__(self, other: Cards) -> Cards:
        return Cards(self.mask & ~other.mask)

    def __xor__(self, other: Cards) -> Cards:
        return Cards(self.mask ^ other.mask)

    def __le__(self, other: Cards) -> bool:
        return not self.mask & ~other.mask

    def __str__(self) -> str:
        return text_of(self)

    def __repr__(self) -> str:
        return f"Cards({self})"


NO_CARDS = Cards()

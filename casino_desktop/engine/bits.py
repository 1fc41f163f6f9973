"""Sets of cards as 52-bit masks: bit `rank * 4 + suit`. Compiled; nothing here overflows an i64."""

from typing import Final

from mypy_extensions import i64

ALL: Final = 0xFFFFFFFFFFFFF
ACES: Final = 0xF
SPADES: Final = 0x8888888888888
ACE_TO_TEN: Final = 0xFFFFFFFFFF
LITTLE_CASINO: Final = 0x80
BIG_CASINO: Final = 0x2000000000
POINT_CARDS: Final = ACES | LITTLE_CASINO | BIG_CASINO
SPADE_FIVE: Final = 0x80000
SPADE_JACK: Final = 0x80000000000
# Within a rank, no rule tells these cards apart, unless one is a chosen point card: see `Ruleset.plain`.
PLAIN: Final = 0x7775777777777


def bit(card: i64) -> i64:
    one: i64 = 1
    return one << card


def rank_mask(rank: i64) -> i64:
    four: i64 = 0xF
    return four << (rank << 2)


def of_ranks(ranks: i64) -> i64:
    """All four cards of each rank whose bit is set, among the low thirteen."""
    ranks &= 0x1FFF
    ranks = (ranks | ranks << 24) & 0xFF000000FF
    ranks = (ranks | ranks << 12) & 0xF000F000F000F
    ranks = (ranks | ranks << 6) & 0x3030303030303
    return ((ranks | ranks << 3) & 0x1111111111111) * 15


def ranks_of(mask: i64) -> i64:
    """A bit for each rank that the mask has a card of."""
    mask |= mask >> 2
    ranks = (mask | mask >> 1) & 0x1111111111111
    ranks = (ranks | ranks >> 3) & 0x3030303030303
    ranks = (ranks | ranks >> 6) & 0xF000F000F000F
    ranks = (ranks | ranks >> 12) & 0xFF000000FF
    return (ranks | ranks >> 24) & 0x1FFF


def count(mask: i64) -> i64:
    mask -= (mask >> 1) & 0x5555555555555
    mask = (mask & 0x3333333333333) + ((mask >> 2) & 0x3333333333333)
    mask = (mask + (mask >> 4)) & 0xF0F0F0F0F0F0F
    mask += mask >> 8
    mask += mask >> 16
    return (mask + (mask >> 32)) & 0x7F


def lowest(mask: i64) -> i64:
    """The lowest card of a mask that is not empty."""
    return int(mask & -mask).bit_length() - 1


def pips(mask: i64) -> i64:
    """What the cards add up to on the table, with each ace as 1."""
    total: i64 = 0
    value: i64 = 1
    while mask:
        total += value * ((mask & 1) + (mask >> 1 & 1) + (mask >> 2 & 1) + (mask >> 3 & 1))
        mask >>= 4
        value += 1
    return total


def repeats(mask: i64) -> i64:
    """The cards that a lower card of the mask could stand in for, unless it is a chosen point card."""
    plain = mask & PLAIN
    return plain & (plain << 1 & 0x6666666666666 | plain << 2 & 0x4444444444444)


def subset_sums(mask: i64) -> i64:
    """Bit n is set if some of the cards add up to n, for n from 0 to 16."""
    sums: i64 = 1
    while mask:
        sums |= sums << (lowest(mask) >> 2) + 1 & 0x1FFFF
        mask &= mask - 1
    return sums

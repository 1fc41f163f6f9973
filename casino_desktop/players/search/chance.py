"""Random numbers and arithmetic that come out the same compiled and plain, on any machine. Compiled."""

import math
from typing import Final

from mypy_extensions import i64

_WORD: Final = 0xFFFFFFFF
_GUMBEL: Final = [round(-math.log(-math.log((step + 0.5) / 128)), 3) for step in range(128)]


class Chance:
    """A 32-bit xorshift generator."""

    def __init__(self, seed: i64) -> None:
        self._state: i64 = mix(seed, 0) * 2 + 1

    def below(self, limit: i64) -> i64:
        state = self._state
        state ^= state << 13 & _WORD
        state ^= state >> 17
        state ^= state << 5 & _WORD
        self._state = state
        return state * limit >> 32

    def fraction(self) -> float:
        return float(self.below(1 << 24)) / 16777216.0

    def card_of(self, cards: i64, size: i64) -> i64:
        """Picks one of these `size` cards at random, and returns its bit."""
        skip = self.below(size)
        while skip:
            cards &= cards - 1
            skip -= 1
        return cards & -cards


def mix(key: i64, number: i64) -> i64:
    """A 31-bit hash of two numbers."""
    key = ((key + number) & 0x7FFFFFFF) * 0x2C1B3C6D & 0x7FFFFFFF
    key = (key ^ key >> 15) * 0x297A2D39 & 0x7FFFFFFF
    return key ^ key >> 16


def gumbel(key: i64) -> float:
    """Noise that, added to scores, makes the highest a draw from their softmax."""
    return _GUMBEL[key >> 24]


def exp(power: float) -> float:
    """Approximates e to this power, using only the four operations that every machine rounds alike."""
    step = abs(power) / 16.0
    grown = 1.0 + step * (1.0 + step * 0.5)
    grown *= grown
    grown *= grown
    grown *= grown
    grown *= grown
    return grown if power > 0.0 else 1.0 / grown

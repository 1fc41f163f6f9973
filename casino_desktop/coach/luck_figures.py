"""The figures for luck. They are apart from `luck.py`, which measures them and loads the search."""

from __future__ import annotations

import math
from dataclasses import dataclass

_NOTICEABLE = 0.75  # standard deviations, so that luck is called even a little over half the time


@dataclass(frozen=True, slots=True)
class Luck:
    """One side's luck in some deals. The figures are too rough to show, so a player is told only `lean`."""

    points: float = 0.0  # of lead
    variance: float = 0.0  # of the points, over all the cards that could have come

    def __add__(self, other: Luck) -> Luck:
        return Luck(self.points + other.points, self.variance + other.variance)

    @property
    def usual(self) -> float:
        """How many points luck may give or take in these deals before it is worth a word."""
        return _NOTICEABLE * math.sqrt(self.variance)

    @property
    def lean(self) -> int:
        """1 for good luck, -1 for bad, and 0 if it was about even."""
        return (self.points > self.usual) - (self.points < -self.usual)

"""The figures for luck. They are apart from `luck.py`, which measures them and loads the search."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class DealLuck:
    """The luck of one deal, or of one card drawn. Both figures are by side."""

    index: int  # of the first position that holds the new cards
    gains: tuple[float, ...]  # in points of lead
    variances: tuple[float, ...]  # of the gain as it is measured, over all that could have come


@dataclass(frozen=True, slots=True)
class Luck:
    """One side's luck in some rounds."""

    points: float = 0.0
    variance: float = 0.0
    rounds: int = 0

    @staticmethod
    def of(deal_luck: Sequence[DealLuck], side: int) -> Luck:
        points = sum((each.gains[side] for each in deal_luck), 0.0)
        return Luck(points, sum((each.variances[side] for each in deal_luck), 0.0), 1)

    def __add__(self, other: Luck) -> Luck:
        return Luck(self.points + other.points, self.variance + other.variance, self.rounds + other.rounds)

    @property
    def chance(self) -> float:
        """How often a fair shuffle gives luck at least this good or, if it is bad, at least this bad."""
        return math.erfc(abs(self.points) / math.sqrt(2 * self.variance)) / 2 if self.variance else 0.5

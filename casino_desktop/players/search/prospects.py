"""A side's chance of winning the game. Compiled.

The chances are a softmax of the sides' totals. How much a lead counts depends on how far the highest total
has to go, by a table of spreads that self-play has made.
"""

import math
from typing import Final

from mypy_extensions import i64

from casino_desktop.engine import finish, tally
from casino_desktop.engine.state import State
from casino_desktop.players.search.chance import exp
from casino_desktop.players.search.stakes import grain
from casino_desktop.players.search.value_net import ValueNet

# What the round under way adds to a spread's square: for each point still to be taken, and at the least.
_DOUBT_FOR_A_POINT: Final = 0.5
_LEAST_DOUBT: Final = 0.1
_NEGLIGIBLE: Final = 0.002


class Total:
    def __init__(self) -> None:
        self.points = 0.0


class Prospects:
    def __init__(self, spreads: list[float], root: State, score: list[int]) -> None:
        """Sets up for one round. With n + 1 points to go, a lead of `spreads[n]` is odds of e to 1."""
        self._grain = grain(root.rules)
        self._doubts = [0.0] + [spread * spread * self._grain * self._grain for spread in spreads]
        self._score = score
        self._target = float(root.rules.target)
        self._sign = -1.0 if root.rules.fewest else 1.0
        self._totals = [Total() for _ in score]

    def after(self, finished: State, side: i64) -> float:
        won = finish.winner(finished, self._score)
        if won >= 0:
            return 1.0 if won == side else 0.0
        other: i64 = 0
        while other < finished.sides:
            self._totals[other].points = float(tally.points(finished, other) + self._score[other])
            other += 1
        # A tie at the target takes another round.
        return self._chance(side, self._doubt(max(self._to_go(), self._grain)))

    def during(self, state: State, value_net: ValueNet, side: i64, gift: float = 0.0) -> float:
        """A side's chance in mid-round, by the value net's last forecasts, plus a `gift` of points."""
        totals = self._totals
        forecasts = value_net.forecasts
        for other, total in enumerate(totals):
            total.points = float(self._score[other]) + forecasts[other].points
        totals[side].points += gift
        cards = float(state.rules.most_cards + state.cards_carry)
        spades = float(state.rules.most_spades + state.spades_carry)
        doubt = float(value_net.points_to_come) * self._grain * _DOUBT_FOR_A_POINT + _LEAST_DOUBT
        chance = weights = 0.0
        # Each race goes whole to one side, so a side that needs both cannot count on half of each.
        for with_cards, cards_total in enumerate(totals):
            cards_total.points += cards
            for with_spades, spades_total in enumerate(totals):
                weight = forecasts[with_cards].most_cards * forecasts[with_spades].most_spades
                if weight > _NEGLIGIBLE:
                    spades_total.points += spades
                    chance += weight * self._chance(side, doubt + self._doubt(self._to_go()))
                    weights += weight
                    spades_total.points -= spades
            cards_total.points -= cards
        return chance / weights

    def _to_go(self) -> float:
        highest = 0.0
        for total in self._totals:
            highest = max(highest, total.points)
        return self._target - highest

    def _doubt(self, to_go: float) -> float:
        """The square of the spread. Beyond the table it grows as the points to go do."""
        place = max(to_go / self._grain, 0.0)
        last = len(self._doubts) - 1
        if place >= last:
            return self._doubts[last] * place / last
        below = int(place)
        return self._doubts[below] + (self._doubts[below + 1] - self._doubts[below]) * (place - below)

    def _chance(self, side: i64, doubt: float) -> float:
        slope = self._sign / math.sqrt(doubt)
        ours = self._totals[side].points
        odds = 0.0
        for total in self._totals:
            odds += exp(slope * (total.points - ours))
        return 1.0 / odds

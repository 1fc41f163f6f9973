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
from casino_desktop.players.search.stakes import grain, spades_prize
from casino_desktop.players.search.value_net import ValueNet

# What the round under way adds to a spread's square: for each point still to be taken, and at the least.
_DOUBT_FOR_A_POINT: Final = 0.5
_LEAST_DOUBT: Final = 0.1
_NEGLIGIBLE: Final = 0.002
# In the Dominican ending a side needs one item, which is as hard as needing half a round's points.
_STUCK_WITHIN: Final = 3
_STUCK_TO_GO: Final = 5.5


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
            total = tally.points(finished, other) + self._score[other]
            is_stuck = finished.rules.exact and 0 < finished.rules.target - total <= _STUCK_WITHIN
            self._totals[other].points = self._target - _STUCK_TO_GO if is_stuck else float(total)
            other += 1
        # A tie at the target takes another round.
        return self._chance(side, self._doubt(max(self._to_go(), self._grain)))

    def during(self, state: State, value_net: ValueNet, side: i64, gift: float = 0.0) -> float:
        """A side's chance in mid-round, by the value net's last forecasts, plus a `gift` of points."""
        totals = self._totals
        forecasts = value_net.forecasts
        for other, total in enumerate(totals):
            total.points = float(self._score[other]) + forecasts[other].points
            if state.short_bytes and state.short_by(other):
                total.points = self._target - _STUCK_TO_GO
        totals[side].points += gift
        cards = float(state.cards_worth())
        spades = float(spades_prize(state))
        doubt = value_net.points_in_doubt * self._grain * _DOUBT_FOR_A_POINT + _LEAST_DOUBT
        chance = weights = 0.0
        # Each race goes whole to one side, so a side that needs both cannot count on half of each.
        for with_cards, cards_total in enumerate(totals):
            for_cards = 0.0 if state.short_by(with_cards) else cards
            cards_total.points += for_cards
            for with_spades, spades_total in enumerate(totals):
                weight = forecasts[with_cards].most_cards * forecasts[with_spades].most_spades
                if weight > _NEGLIGIBLE:
                    for_spades = 0.0 if state.short_by(with_spades) else spades
                    spades_total.points += for_spades
                    usual = self._chance(side, doubt + self._doubt(self._to_go()))
                    if state.short_bytes:
                        usual = _with_exact_wins(state, value_net, side, with_cards, with_spades, usual)
                    chance += weight * usual
                    weights += weight
                    spades_total.points -= for_spades
            cards_total.points -= for_cards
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


def _with_exact_wins(
    state: State, value_net: ValueNet, side: i64, with_cards: i64, with_spades: i64, otherwise: float
) -> float:
    """A side's chance in the Dominican ending, where whoever first gets its only item wins at once."""
    if state.short_by(with_cards) == 3:
        return 1.0 if with_cards == side else 0.0
    if state.short_by(with_spades) == 1:
        return 1.0 if with_spades == side else 0.0
    chance = otherwise
    for other, forecast in enumerate(value_net.forecasts):
        if state.short_by(other) == 2:
            chance += forecast.big_casino * ((1.0 if other == side else 0.0) - otherwise)
    return chance

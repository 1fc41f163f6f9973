"""What each side can expect from the round, judged where a line of play stops. Compiled.

A fitted network gives the edge in points, cards and spades that the next to play will gain from here on, and
how fast a lead in each race turns into certainty. The races then count as probabilities.
"""

import math
from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import ALL, BIG_CASINO, SPADES, count
from casino_desktop.engine.state import State
from casino_desktop.engine.tally import final_margin
from casino_desktop.players.search.chance import exp
from casino_desktop.players.search.net import Layers, Net
from casino_desktop.players.search.pile_survey import PileSurvey
from casino_desktop.players.search.stakes import spades_prize, unit
from casino_desktop.players.search.survey import Survey

# The network's outputs. A sharpness is the logarithm of a factor on the usual one.
_POINTS_EDGE: Final = 0
_CARDS_EDGE: Final = 1
_SPADES_EDGE: Final = 2
_CARDS_SHARPNESS: Final = 3
_SPADES_SHARPNESS: Final = 4
OUTPUTS: Final = 5
SHARPNESS_LIMIT: Final = 3.0  # either way; an extreme one would overflow the odds
USUAL_CARDS_SHARPNESS: Final = 1.0
USUAL_SPADES_SHARPNESS: Final = 1.5
_LONG_WAY: Final = 20  # with this many cards still to be played, nothing in an open pile is safe


def holdings(state: State, side: i64) -> i64:
    """A side's pile and builds. Builds are left only where a line of play stops inside a deal."""
    cards = state.pile(side)
    stack = state.stacks
    while stack is not None:
        if state.rules.side(stack.owner) == side:
            cards |= stack.cards
        stack = stack.next
    return cards


def contested(state: State, cards: i64) -> i64:
    """How many of these cards a race still turns on. Some of those in open piles will change sides."""
    left = count(cards & ~(state.pile0 | state.pile1 | state.pile2 | state.pile3))
    return left + (count(cards) >> 2) if state.rules.open_piles else left


def next_side(state: State) -> i64:
    """The side that plays after a move that has been placed."""
    return state.rules.side(0 if state.turn + 1 == state.seats else state.turn + 1)


class Forecast:
    """One side's expected points, the races aside, and its chance in each race."""

    def __init__(self) -> None:
        self.points = 0.0
        self.most_cards = 0.0
        self.most_spades = 0.0
        self.big_casino = 0.0  # its chance of that card, only in the Dominican ending

    def of_only_item(self, short: i64) -> float:
        """Its chance of the one item that it may score in the Dominican ending, so many points short."""
        return self.most_cards if short == 3 else self.big_casino if short == 2 else self.most_spades


class ValueNet:
    def __init__(self, layers: Layers, root: State, pack: i64) -> None:
        self.net = Net(layers)
        self.forecasts = [Forecast() for _ in range(root.sides)]
        self.points_to_come: i64 = 0  # the races and sweeps aside
        self.points_in_doubt = 0.0  # with some of those in open piles
        self._pack = pack
        self._unit = unit(root.rules)
        self._survey = Survey(root.rules, self.net)
        self._pile_survey = PileSurvey(root.rules, self.net)

    def margin(self, state: State, side: i64) -> float:
        """A side's expected margin for the round, after `State.place` and before the turn is passed."""
        if state.is_over():
            return final_margin(state, side)
        self.forecast(state)
        cards = float(state.cards_worth())
        spades = float(spades_prize(state))
        lead = 0.0
        other: i64 = 0
        while other < state.sides:
            each = self.forecasts[other]
            points = each.points + each.most_cards * cards + each.most_spades * spades
            if state.short_bytes and state.short_by(other):
                points = each.of_only_item(state.short_by(other)) * float(state.short_by(other))
            lead += points if other == side else -points / float(state.sides - 1)
            other += 1
        return -lead if state.rules.fewest else lead

    def forecast(self, state: State) -> None:
        """Fills in `forecasts`, for a round that is not over. `margin` does so too."""
        rules = state.rules
        leader = next_side(state)
        uncaptured = self._pack & ~(state.pile0 | state.pile1 | state.pile2 | state.pile3)
        unseen = uncaptured & ~state.table()
        self.points_to_come = rules.card_points(unseen | state.loose) + rules.last_capture
        self.points_in_doubt = float(self.points_to_come)
        if rules.open_piles:
            self._pile_survey.note(state, unseen, leader)
            stealable = rules.card_points(self._pack) - self.points_to_come
            self.points_in_doubt += float(stealable * min(count(unseen), _LONG_WAY)) / float(_LONG_WAY)
        else:
            self._survey.note(state, unseen, leader)
        edge = self.points_edge()
        even = (float(self.points_to_come) - edge) / float(state.sides)
        side: i64 = 0
        while side < state.sides:
            held = float(rules.card_points(holdings(state, side)) + state.sweeps(side) * rules.sweep_points)
            self.forecasts[side].points = held + even + (edge if side == leader else 0.0)
            if state.short_bytes:
                self.forecasts[side].big_casino = _chance_of_big_casino(state, side)
            side += 1
        self._race(state, leader, ALL)
        self._race(state, leader, SPADES)

    def points_edge(self) -> float:
        """The next side's lead in the points to come, the races aside. Call `forecast` first."""
        return self.net.output(_POINTS_EDGE) * self._unit

    def _race(self, state: State, leader: i64, among: i64) -> None:
        for_cards = among == ALL
        left = contested(state, self._pack & among)
        edge = self.net.output(_CARDS_EDGE if for_cards else _SPADES_EDGE) if left else 0.0
        sharpness = self.net.output(_CARDS_SHARPNESS if for_cards else _SPADES_SHARPNESS)
        factor = exp(min(max(sharpness, -SHARPNESS_LIMIT), SHARPNESS_LIMIT))
        usual = USUAL_CARDS_SHARPNESS if for_cards else USUAL_SPADES_SHARPNESS
        slope = usual * factor / math.sqrt(float(left) + 0.01)
        mark = float(count(holdings(state, leader) & among)) + edge
        total = 0.0
        for side, each in enumerate(self.forecasts):
            odds = (
                1.0 if side == leader else exp(slope * (float(count(holdings(state, side) & among)) - mark))
            )
            total += odds
            if for_cards:
                each.most_cards = odds
            else:
                each.most_spades = odds
        for each in self.forecasts:
            if for_cards:
                each.most_cards /= total
            else:
                each.most_spades /= total


def _chance_of_big_casino(state: State, side: i64) -> float:
    other: i64 = 0
    while other < state.sides:
        if holdings(state, other) & BIG_CASINO:
            return 1.0 if other == side else 0.0
        other += 1
    if not state.loose & BIG_CASINO:
        return 1.0 / float(state.sides)
    return (2.0 if side == next_side(state) else 1.0) / float(state.sides + 1)

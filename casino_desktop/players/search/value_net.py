"""A side's expected margin for the round, judged where a deal ends. Compiled.

A fitted network gives the edge in points, cards and spades that the next to play will gain from here on.
The races for cards and spades then count as probabilities.
"""

import math
from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import ALL, SPADES, bit, count, lowest, subset_sums
from casino_desktop.engine.state import State
from casino_desktop.engine.tally import final_margin
from casino_desktop.players.search.chance import exp
from casino_desktop.players.search.exposure import Odds, sweepers, takers_of
from casino_desktop.players.search.net import Layers, Net
from casino_desktop.players.search.stakes import unit

# The network's inputs. A stage is one deal left, two, or more.
STAGE: Final = 0  # and 2 more
UNSEEN: Final = 3
UNSEEN_POINTS: Final = 4
UNSEEN_SPADES: Final = 5
UNSEEN_PICTURES: Final = 6
EXPOSED_NUMERALS: Final = 7
EXPOSED_PICTURES: Final = 8
EXPOSED_POINTS: Final = 9
EXPOSED_SPADES: Final = 10
NUMERALS: Final = 11
PICTURES: Final = 12
POINTS: Final = 13
SPADE_CARDS: Final = 14
ROOM_TO_BUILD: Final = 15
DEAD_CARDS: Final = 16
ANY_CAPTURE: Final = 17
CAPTORS: Final = 18
CAPTORS_POINTS: Final = 19
CAPTORS_SPADES: Final = 20
SWEEP: Final = 21
EMPTY: Final = 22
LEADER_CAPTURED_LAST: Final = 23
FEATURES: Final = 24


def holdings(state: State, side: i64) -> i64:
    """A side's pile and builds. Builds are left only where cards are drawn, so that no deal ever ends."""
    cards = state.pile(side)
    stack = state.stacks
    while stack is not None:
        if state.rules.side(stack.owner) == side:
            cards |= stack.cards
        stack = stack.next
    return cards


def next_side(state: State) -> i64:
    """The side that plays after a move that has been placed."""
    return state.rules.side(0 if state.turn + 1 == state.seats else state.turn + 1)


class ValueNet:
    def __init__(self, layers: Layers, sharpness: list[float], root: State, pack: i64) -> None:
        """`sharpness` is how fast a lead in cards, and one in spades, turns into certainty."""
        self.net = Net(layers)
        self._cards_sharpness = sharpness[0]
        self._spades_sharpness = sharpness[1]
        self._pack = pack
        self._unit = unit(root.rules)
        self._odds = Odds()

    def margin(self, state: State, side: i64) -> float:
        """For a state in which a move is placed and the turn has not yet passed."""
        if state.is_over():
            return final_margin(state, side)
        rules = state.rules
        leader = next_side(state)
        self._note_all(state, leader)
        total: i64 = 0
        other: i64 = 0
        while other < state.sides:
            held = rules.card_points(holdings(state, other)) + state.sweeps(other)
            total += held * (state.sides - 1 if other == side else -1)
            other += 1
        others = float(state.sides - 1)
        margin = (
            float(total) + self.net.output(0) * self._unit * (others if side == leader else -1.0)
        ) / others
        cards = self._race(state, side, leader, ALL, self.net.output(1), self._cards_sharpness)
        spades = self._race(state, side, leader, SPADES, self.net.output(2), self._spades_sharpness)
        margin += float(rules.most_cards + state.cards_carry) * cards
        margin += float(rules.most_spades + state.spades_carry) * spades
        return -margin if rules.fewest else margin

    def points_edge(self) -> float:
        """After `margin`: by how much the next side will lead in the points to come, the races aside."""
        return self.net.output(0) * self._unit

    def chance_of_most(self, state: State, side: i64, among: i64) -> float:
        """After `margin`: the side's chance of most cards, or of most spades."""
        edge = self.net.output(1 if among == ALL else 2)
        sharpness = self._cards_sharpness if among == ALL else self._spades_sharpness
        lead = self._race(state, side, next_side(state), among, edge, sharpness)
        return (lead * float(state.sides - 1) + 1.0) / float(state.sides)

    def _race(self, state: State, side: i64, leader: i64, among: i64, edge: float, sharpness: float) -> float:
        """The side's chance of most of these cards, less the mean chance of the others."""
        taken = state.pile0 | state.pile1 | state.pile2 | state.pile3
        left = count(self._pack & among & ~taken)
        slope = sharpness / math.sqrt(float(left) + 0.01)
        if not left:
            edge = 0.0
        ours = float(count(holdings(state, side) & among)) + (edge if side == leader else 0.0)
        odds = 1.0
        other: i64 = 0
        while other < state.sides:
            if other != side:
                theirs = float(count(holdings(state, other) & among)) + (edge if other == leader else 0.0)
                odds += exp(slope * (theirs - ours))
            other += 1
        return (float(state.sides) / odds - 1.0) / float(state.sides - 1)

    def _note_all(self, state: State, leader: i64) -> None:
        rules = state.rules
        net = self.net
        odds = self._odds
        unseen = self._pack & ~(state.pile0 | state.pile1 | state.pile2 | state.pile3 | state.table())
        odds.set(unseen, 4)
        deal = state.seats * 4
        last_deal = count(unseen) <= deal
        net.start(STAGE + (0 if last_deal else 1 if count(unseen) <= deal * 2 else 2))
        net.note(UNSEEN, float(count(unseen)) * 0.025)
        net.note(UNSEEN_POINTS, odds.expected(rules.card_points(unseen)) / self._unit)
        net.note(UNSEEN_SPADES, odds.expected(count(unseen & SPADES)) * 0.5)
        net.note(UNSEEN_PICTURES, odds.expected(count(unseen & ~rules.numerals)) * 0.5)
        if last_deal and state.last >= 0 and rules.side(state.last) == leader:
            net.note(LEADER_CAPTURED_LAST, 1.0)
        if not state.loose:
            net.note(EMPTY, 1.0)
            return
        captors = self._note_loose(state) & unseen
        net.note(ANY_CAPTURE, odds.of(captors))
        net.note(CAPTORS, odds.expected(count(captors)) * 0.5)
        net.note(CAPTORS_POINTS, odds.expected(rules.card_points(captors)) / self._unit)
        net.note(CAPTORS_SPADES, odds.expected(count(captors & SPADES)))
        if state.sweeps_open and state.stacks is None and (rules.late_sweeps or not last_deal):
            net.note(SWEEP, odds.of(sweepers(rules, state.loose)) / self._unit)

    def _note_loose(self, state: State) -> i64:
        """Returns the cards that could capture something loose."""
        rules = state.rules
        net = self.net
        numerals = state.loose & rules.numerals
        sums = subset_sums(numerals)
        captors: i64 = 0
        room: i64 = 0
        cards = state.loose
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if bit(card) & numerals:
                room += rules.highest - 1 - (card >> 2)
            takers = takers_of(rules, numerals, sums, card)
            captors |= takers
            risk = self._odds.of(takers)
            net.note(EXPOSED_NUMERALS if bit(card) & numerals else EXPOSED_PICTURES, risk * 0.5)
            if not takers & self._odds.pool:
                net.note(DEAD_CARDS, 0.5)
            if card_points := rules.card_points(bit(card)):
                net.note(POINTS, float(card_points) / self._unit)
                net.note(EXPOSED_POINTS, float(card_points) * risk / self._unit)
            if bit(card) & SPADES:
                net.note(SPADE_CARDS, 0.5)
                net.note(EXPOSED_SPADES, risk)
        net.note(NUMERALS, float(count(numerals)) * 0.3)
        net.note(PICTURES, float(count(state.loose ^ numerals)) * 0.5)
        net.note(ROOM_TO_BUILD, float(room) * 0.08)
        return captors

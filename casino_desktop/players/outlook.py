"""A side's expected margin for the round, judged where a deal ends. Compiled.

Fitted lines give the edge in points, cards and spades that the next to play will gain from here on.
The races for cards and spades then count as probabilities.
"""

import math
from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import ALL, SPADES, bit, count, lowest
from casino_desktop.engine.state import State
from casino_desktop.engine.tally import points
from casino_desktop.players.chance import exp
from casino_desktop.players.exposure import Odds, sweepers, takers

LEADS: Final = 0
STOCK: Final = 1
UNSEEN_POINTS: Final = 2
UNSEEN_SPADES: Final = 3
UNSEEN_PICTURES: Final = 4
EXPOSED_NUMERALS: Final = 5
EXPOSED_PICTURES: Final = 6
EXPOSED_POINTS: Final = 7
EXPOSED_SPADES: Final = 8
NUMERALS: Final = 9
PICTURES: Final = 10
POINTS: Final = 11
SPADE_CARDS: Final = 12
LOW_CARDS: Final = 13
SURELY_TAKEN: Final = 14
SURELY_TAKEN_POINTS: Final = 15
ANY_CAPTURE: Final = 16
CAPTORS: Final = 17
CAPTORS_POINTS: Final = 18
CAPTORS_SPADES: Final = 19
SWEEP: Final = 20
EMPTY: Final = 21
FEATURES: Final = 22
# A stage's weights are points, cards and spades for each feature, then the sharpness of the two races.
STAGE_SIZE: Final = FEATURES * 3 + 2
# One deal is left, two are, or more.
STAGES: Final = 3

_ACE_TO_FOUR: Final = 0xFFFF


def final_margin(state: State, side: i64) -> float:
    """A side's points for a finished round less the mean of the others', negated in misère."""
    total: i64 = 0
    other: i64 = 0
    while other < state.sides:
        total += points(state, other) * (state.sides - 1 if other == side else -1)
        other += 1
    return float(-total if state.rules.fewest else total) / float(state.sides - 1)


def holdings(state: State, side: i64) -> i64:
    """A side's pile and builds. Builds are left only where cards are drawn, so that no deal ever ends."""
    cards = state.pile(side)
    stack = state.stacks
    while stack is not None:
        if state.rules.side(stack.owner) == side:
            cards |= stack.cards
        stack = stack.next
    return cards


class Outlook:
    def __init__(self, weights: list[float], pack: i64) -> None:
        self.stage: i64 = 0
        self.trace: list[float] | None = None  # for fitting: receives the features of the state judged
        self._weights = weights
        self._pack = pack
        self._odds = Odds()
        self._points = 0.0
        self._cards = 0.0
        self._spades = 0.0

    def margin(self, state: State, side: i64) -> float:
        """For a state in which a move is placed and the turn has not yet passed."""
        if state.is_over():
            return final_margin(state, side)
        rules = state.rules
        leader = rules.side(0 if state.turn + 1 == state.seats else state.turn + 1)
        self._note_all(state)
        total: i64 = 0
        other: i64 = 0
        while other < state.sides:
            held = rules.card_points(holdings(state, other)) + state.sweeps(other)
            total += held * (state.sides - 1 if other == side else -1)
            other += 1
        others = float(state.sides - 1)
        margin = (float(total) + self._points * (others if side == leader else -1.0)) / others
        sharpness = self.stage * STAGE_SIZE + FEATURES * 3
        cards = self._race(state, side, leader, ALL, self._cards, self._weights[sharpness])
        spades = self._race(state, side, leader, SPADES, self._spades, self._weights[sharpness + 1])
        margin += float(rules.most_cards + state.cards_carry) * cards
        margin += float(rules.most_spades + state.spades_carry) * spades
        return -margin if rules.fewest else margin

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

    def _note(self, feature: i64, amount: float) -> None:
        at = self.stage * STAGE_SIZE + feature * 3
        self._points += self._weights[at] * amount
        self._cards += self._weights[at + 1] * amount
        self._spades += self._weights[at + 2] * amount
        if self.trace is not None:
            self.trace[feature] += amount

    def _note_all(self, state: State) -> None:
        rules = state.rules
        odds = self._odds
        unseen = self._pack & ~(state.pile0 | state.pile1 | state.pile2 | state.pile3 | state.table())
        odds.set(unseen, 4)
        deal = state.seats * 4
        self.stage = 0 if count(unseen) <= deal else 1 if count(unseen) <= deal * 2 else 2
        self._points = self._cards = self._spades = 0.0
        self._note(LEADS, 1.0)
        self._note(STOCK, float(count(unseen)) * 0.05)
        self._note(UNSEEN_POINTS, odds.expected(rules.card_points(unseen)))
        self._note(UNSEEN_SPADES, odds.expected(count(unseen & SPADES)))
        self._note(UNSEEN_PICTURES, odds.expected(count(unseen >> 40)))
        if not state.loose:
            self._note(EMPTY, 1.0)
            return
        captors: i64 = 0
        cards = state.loose
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            reaching = takers(rules, state.loose, card)
            captors |= reaching
            self._note_card(bit(card), rules.card_points(bit(card)), odds.of(reaching), rules.numerals)
        captors &= unseen
        self._note(LOW_CARDS, float(count(state.loose & _ACE_TO_FOUR)))
        self._note(ANY_CAPTURE, odds.of(captors))
        self._note(CAPTORS, odds.expected(count(captors)))
        self._note(CAPTORS_POINTS, odds.expected(rules.card_points(captors)))
        self._note(CAPTORS_SPADES, odds.expected(count(captors & SPADES)))
        if state.sweeps_open and state.stacks is None and (rules.late_sweeps or self.stage > 0):
            self._note(SWEEP, odds.of(sweepers(rules, state.loose)))

    def _note_card(self, card: i64, card_points: i64, risk: float, numerals: i64) -> None:
        self._note(NUMERALS if card & numerals else PICTURES, 1.0)
        self._note(EXPOSED_NUMERALS if card & numerals else EXPOSED_PICTURES, risk)
        self._note(SURELY_TAKEN, risk * risk * risk)
        if card_points:
            self._note(POINTS, float(card_points))
            self._note(EXPOSED_POINTS, float(card_points) * risk)
            self._note(SURELY_TAKEN_POINTS, float(card_points) * risk * risk * risk)
        if card & SPADES:
            self._note(SPADE_CARDS, 1.0)
            self._note(EXPOSED_SPADES, risk)

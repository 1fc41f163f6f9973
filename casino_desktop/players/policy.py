"""One-move judgement: a fitted score for each move, from what its player can know. Compiled.

The softmax of the scores is how the search expects a seat to play.
"""

import math
from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import (
    ACES,
    ALL,
    PLAIN,
    SPADES,
    bit,
    count,
    lowest,
    pips,
    rank_mask,
    subset_sums,
)
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.state import State
from casino_desktop.players.exposure import Odds, passed_by, sweepers, values_reaching

# What the move does.
CAPTURE: Final = 0
CAPTURED_WORTH: Final = 1
CAPTURED_POINTS: Final = 2
CAPTURES_PICTURE: Final = 3
CAPTURES_IN_LAST_DEAL: Final = 4
CAPTOR_WORTH: Final = 5
CAPTOR_PIPS: Final = 6
CAPTOR_HAS_TWIN: Final = 7
SWEEP: Final = 8
TRAILED_WORTH: Final = 9
TRAILED_PIPS: Final = 10
TRAILS_PICTURE: Final = 11
TRAILED_HAS_TWIN: Final = 12
TRAILED_RANK_UNSEEN: Final = 13
BUILD: Final = 14
BUILDER_WORTH: Final = 15
BUILD_VALUE: Final = 16
# The builds that it leaves.
OUR_BUILDS: Final = 17
OUR_BUILDS_SAFE: Final = 18
OUR_BUILDS_AT_RISK: Final = 19
OUR_BUILDS_RAISABLE: Final = 20
THEIR_BUILDS: Final = 21
THEIR_BUILDS_IN_REACH: Final = 22
# The loose cards that it leaves.
EXPOSED: Final = 23
EXPOSED_TO_PASSED_RANKS: Final = 24
OURS_NEXT: Final = 25
OURS_NEXT_AT_RISK: Final = 26
OURS_TO_BUILD_ON: Final = 27
PICTURES_OURS_NEXT: Final = 28
NUMERALS_LEFT: Final = 29
LOW_CARDS_LEFT: Final = 30
ANY_CAPTURE_LEFT: Final = 31
THEIR_CAPTORS_POINTS: Final = 32
SWEEP_LEFT: Final = 33
# The hand that it leaves.
CAPTORS_KEPT: Final = 34
CAPTORS_KEPT_WORTH: Final = 35
BUILDERS_KEPT_WORTH: Final = 36
HIGHEST_KEPT: Final = 37
FEATURES: Final = 38
# Each stage has its own weights: one to four cards in the hand, and whether the mover ends the deal.
STAGES: Final = 8

_ACE_TO_FOUR: Final = 0xFFFF
_CROWDED: Final = 9


class Policy:
    def __init__(self, weights: list[float], root: State, pack: i64) -> None:
        """`pack` is the cards in play. What a card is worth in the two races is fixed from `root`."""
        self.work: i64 = 0
        self.stage: i64 = 0
        self.trace: list[float] | None = None  # for fitting: receives the features of the move scored
        self._weights = weights
        self._pack = pack
        self._rules = root.rules
        self._card_worth = _stake(root, pack, root.rules.most_cards + root.cards_carry, 1.0)
        self._spade_worth = _stake(root, pack & SPADES, root.rules.most_spades + root.spades_carry, 1.5)
        self._odds = Odds()
        self._unseen: i64 = 0
        self._passed: i64 = 0
        self._score = 0.0

    def score_all(self, state: State, found: Candidates, passes: i64) -> None:
        self.face(state, passes)
        index: i64 = 0
        while index < found.size:
            move = found.moves[index]
            move.score = self.score(state, move)
            index += 1

    def face(self, state: State, passes: i64) -> None:
        """Takes the place of the seat to move. Of the other hands it reads only their sizes."""
        hand = state.hand(state.turn)
        piles = state.pile0 | state.pile1 | state.pile2 | state.pile3
        self._unseen = self._pack & ~(hand | piles | state.table())
        held = min(count(hand), 4)
        ends_deal = True
        passed: i64 = ALL
        draws: i64 = 0
        seat: i64 = 0
        while seat < state.seats:
            size = count(state.hand(seat))
            if seat != state.turn and size >= held:
                ends_deal = False
            if self._rules.side(seat) != self._rules.side(state.turn):
                draws += size
                passed &= passed_by(passes, seat)
            seat += 1
        if not draws:
            passed = 0
            draws = 4 if state.stock_size() else 0
        self._passed = passed & self._unseen
        self._odds.set(self._unseen & ~passed, draws)
        self.stage = (held - 1) * 2 + (1 if ends_deal else 0)

    def score(self, state: State, move: Candidate) -> float:
        """After `face`, the score of a legal move."""
        self._score = 0.0
        played = bit(move.card)
        kept = state.hand(state.turn) & ~played
        loose = state.loose & ~move.used if move.used else state.loose | played
        self._note_move(state, move, kept)
        ours: i64 = 0
        theirs: i64 = 0
        if move.value:
            cards = move.used | played
            ours = bit(move.value)
            self._note_our_build(cards, move.value, pips(cards) == move.value)
        stack = state.stacks
        while stack is not None:
            if not stack.cards & move.used:
                if self._rules.side(stack.owner) == self._rules.side(state.turn):
                    ours |= bit(stack.value)
                    self._note_our_build(stack.cards, stack.value, stack.single)
                else:
                    theirs |= bit(stack.value)
                    in_reach = kept & self._rules.holders(stack.value)
                    self._note(THEIR_BUILDS_IN_REACH if in_reach else THEIR_BUILDS, self.worth(stack.cards))
            stack = stack.next
        self._note_table(loose, kept, ours, theirs)
        if state.sweeps_open and not ours | theirs and state.sweep_counts():
            if loose:
                self._note(SWEEP_LEFT, self._odds.of(sweepers(self._rules, loose)))
            else:
                self._note(SWEEP, 1.0)
        return self._score

    def worth(self, cards: i64) -> float:
        """Points, and a share in the races for cards and spades."""
        races = self._card_worth * float(count(cards)) + self._spade_worth * float(count(cards & SPADES))
        return float(self._rules.card_points(cards)) + races

    def _worth_of_one(self, card: i64) -> float:
        return self._card_worth if bit(card) & PLAIN & ~ACES else self.worth(bit(card))

    def _note(self, feature: i64, amount: float) -> None:
        self._score += self._weights[self.stage * FEATURES + feature] * amount
        if self.trace is not None:
            self.trace[feature] += amount

    def _note_move(self, state: State, move: Candidate, kept: i64) -> None:
        worth = self._worth_of_one(move.card)
        rank = rank_mask(move.card >> 2)
        height = float((move.card >> 2) + 1) * 0.1
        is_numeral = (rank & self._rules.numerals) != 0
        if move.value:
            self._note(BUILD, 1.0)
            self._note(BUILDER_WORTH, worth)
            self._note(BUILD_VALUE, float(move.value) * 0.1)
        elif move.used:
            self._note(CAPTURE, 1.0)
            self._note(CAPTURED_WORTH, self.worth(move.used))
            self._note(CAPTURED_POINTS, float(self._rules.card_points(move.used)))
            self._note(CAPTOR_WORTH, worth)
            self._note(CAPTOR_PIPS if is_numeral else CAPTURES_PICTURE, height)
            if kept & rank:
                self._note(CAPTOR_HAS_TWIN, 1.0)
            if not state.stock_size():
                self._note(CAPTURES_IN_LAST_DEAL, 1.0)
        else:
            self._note(TRAILED_WORTH, worth)
            self._note(TRAILED_PIPS if is_numeral else TRAILS_PICTURE, height)
            self._note(TRAILED_RANK_UNSEEN, float(count(rank & self._unseen)) * 0.3)
            if kept & rank:
                self._note(TRAILED_HAS_TWIN, 1.0)

    def _note_our_build(self, cards: i64, value: i64, single: bool) -> None:
        worth = self.worth(cards)
        risk = self._odds.of(self._rules.holders(value))
        self._note(OUR_BUILDS, 1.0 - risk)
        self._note(OUR_BUILDS_SAFE, worth * (1.0 - risk))
        self._note(OUR_BUILDS_AT_RISK, worth * risk)
        if single:
            self._note(OUR_BUILDS_RAISABLE, worth * float(self._rules.highest - value) * 0.2)

    def _note_table(self, loose: i64, kept: i64, ours: i64, theirs: i64) -> None:
        rules = self._rules
        numerals = loose & rules.numerals
        size = count(numerals)
        self.work += 3 + size
        kept_values = rules.hand_values(kept)
        sums = subset_sums(numerals)
        wanted = self._note_builders(kept, kept_values, sums) if rules.builds else 0
        captors: i64 = 0
        cards = loose
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            worth = self._worth_of_one(card)
            values: i64 = 0
            if bit(card) & numerals:
                values = (
                    sums << (card >> 2) + 1 if size > _CROWDED else values_reaching(rules, numerals, card)
                )
                takers = rules.all_holders(values)
            else:
                takers = rank_mask(card >> 2)
            captors |= takers
            # The owner of a build has shown a card of its value.
            risk = 1.0 if values & theirs else self._odds.of(takers)
            self._note(EXPOSED, worth * risk)
            if takers & self._passed:
                self._note(EXPOSED_TO_PASSED_RANKS, worth * (1.0 - risk))
            if takers & kept:
                self._note(OURS_NEXT if values else PICTURES_OURS_NEXT, worth * (1.0 - risk))
                self._note(OURS_NEXT_AT_RISK, worth * risk)
            elif values & wanted:
                self._note(OURS_TO_BUILD_ON, worth * (1.0 - risk))
        self._note(NUMERALS_LEFT, float(size) * 0.3)
        self._note(LOW_CARDS_LEFT, float(count(loose & _ACE_TO_FOUR)) * 0.3)
        self._note(ANY_CAPTURE_LEFT, self._odds.of(captors))
        self._note(THEIR_CAPTORS_POINTS, self._odds.expected(rules.card_points(captors & self._odds.pool)))
        ready = kept & (captors | rules.all_holders(ours))
        if ready:
            self._note(CAPTORS_KEPT, 1.0)
            self._note(CAPTORS_KEPT_WORTH, self.worth(ready))
        if kept_values:
            self._note(HIGHEST_KEPT, float(int(kept_values).bit_length()) * 0.1)

    def _note_builders(self, kept: i64, kept_values: i64, sums: i64) -> i64:
        """Notes the kept cards that could build next, and returns a bit for each sum that one could build on."""
        wanted: i64 = 0
        builders: i64 = 0
        cards = kept & self._rules.numerals
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            gaps = kept_values >> (card >> 2) + 1 & ~1
            wanted |= gaps
            if gaps & sums:
                builders |= bit(card)
        if builders:
            self._note(BUILDERS_KEPT_WORTH, self.worth(builders))
        return wanted


def _stake(state: State, among: i64, points: i64, sharpness: float) -> float:
    """What one more of these cards adds to the expected points for having most of them."""
    most: i64 = 0
    second: i64 = 0
    left = count(among)
    side: i64 = 0
    while side < state.sides:
        held = count(state.pile(side) & among)
        left -= held
        second = max(second, min(most, held))
        most = max(most, held)
        side += 1
    slope = sharpness / math.sqrt(float(left + 1))
    lead = slope * float(most - second)
    damping = 1.0 + lead * lead * 0.125
    return float(points) * 0.5 * slope / (damping * damping)

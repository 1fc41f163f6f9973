"""The policy where piles are open: it makes each move on a copy, and looks at what is left. Compiled."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import bit, count, lowest, rank_mask, ranks_of, subset_sums
from casino_desktop.engine.candidates import Candidate
from casino_desktop.engine.open_piles import Laid
from casino_desktop.engine.state import PASS_CARD, SHIYA_CARD, Stack, State
from casino_desktop.players.search import pile_move_features as f
from casino_desktop.players.search.exposure import (
    called_cards,
    highest_of,
    passed_by,
    ruled_values,
    short_of,
    shown_values,
    top_of,
    values_reaching,
)
from casino_desktop.players.search.net import Layers
from casino_desktop.players.search.policy import Policy
from casino_desktop.players.search.stakes import Stakes

_DEPTH: Final = 4  # of the cards that count towards a top's worth
_FADING: Final = 0.55
_MOST_HOLDERS: Final = 8  # more of them hardly change a risk


class PilePolicy(Policy):
    def __init__(self, layers: Layers, root: State, pack: i64) -> None:
        super().__init__(layers)
        self._pack = pack
        self._rules = root.rules
        self._stakes = Stakes(root, pack)
        self._after = root.copy()
        self._side: i64 = 0
        self._unseen: i64 = 0
        self._unseen_size: i64 = 0
        self._rivals_cards: i64 = 0
        self._passed: i64 = 0
        # Of the move being scored. Each but the first has a bit for each value.
        self._kept: i64 = 0
        self._kept_values: i64 = 0
        self._shown: i64 = 0  # those that a rival is known to hold
        self._sums: i64 = 0
        self._ours: i64 = 0  # of our side's builds
        self._theirs: i64 = 0

    def face(self, state: State, passes: i64) -> None:
        rules = self._rules
        net = self.net
        hand = state.hand(state.turn)
        self._side = rules.side(state.turn)
        self._unseen = self._pack & ~(hand | state.pile0 | state.pile1 | state.pile2 | state.pile3)
        self._unseen &= ~(state.table() | called_cards(state))
        self._unseen_size = count(self._unseen)
        ends_deal = self._read_rivals(state, passes)
        net.start(f.STAGE + (2 if state.awaits_call() else 1 if state.stock_size() else 0))
        net.note(f.HAND_SIZE, float(count(hand)) * 0.15)
        net.note(f.FEW_CARDS, 1.0 / float(count(hand)))
        if ends_deal:
            net.note(f.ENDS_DEAL, 1.0)
        if state.last >= 0 and rules.side(state.last) == self._side:
            net.note(f.WE_CAPTURED_LAST, 1.0)
        net.note(f.UNSEEN_POINTS, float(rules.card_points(self._unseen)) * self._stakes.point * 0.2)
        rank: i64 = 0
        while rank < rules.highest:
            if hand & rank_mask(rank):
                net.note(f.HELD + rank, float(count(hand & rank_mask(rank))) * 0.3)
            if self._unseen & rank_mask(rank):
                net.note(f.UNSEEN + rank, self._risk(rank_mask(rank)) * 0.3)
            rank += 1
        net.keep()
        self.work += 20

    def _read_rivals(self, state: State, passes: i64) -> bool:
        """Reads what is known of the other sides' hands, and returns whether the mover ends the deal."""
        held = count(state.hand(state.turn))
        ends_deal = True
        self._rivals_cards = 0
        self._shown = 0
        self._passed = self._unseen
        seat: i64 = 0
        while seat < state.seats:
            ends_deal = ends_deal and (seat == state.turn or count(state.hand(seat)) < held)
            if self._rules.side(seat) != self._side:
                self._rivals_cards += count(state.hand(seat))
                self._shown |= shown_values(state, seat)
                self._passed &= passed_by(passes, seat)
            seat += 1
        if not self._rivals_cards and state.stock_size():
            self._rivals_cards = self._rules.hand_size(state.seats)
        return ends_deal

    def score(self, state: State, move: Candidate) -> float:
        rules = self._rules
        after = self._after
        after.assign(state)
        after.place(move.card, move.used, move.value)
        if after.awaits_call():
            after.pass_turn()
            after.place(PASS_CARD, 0, 0)
        self.net.restore()
        self._kept = after.hand(state.turn)
        self._kept_values = rules.hand_values(self._kept)
        self._sums = subset_sums(after.loose)
        self._note_move(state, move)
        self._note_builds(after, state.turn)
        self._note_tops(after)
        if after.loose:
            self._note_loose(after.loose)
        if self._kept:
            self._note_kept()
        self.work += 14 + count(after.loose) * 2
        return self.net.output(0)

    def _risk(self, cards: i64) -> float:
        """The chance that a rival holds one of these cards."""
        holders = min(count(cards & self._unseen), _MOST_HOLDERS)
        miss = 1.0
        while holders:
            holders -= 1
            left = self._unseen_size - holders
            miss *= float(max(left - self._rivals_cards, 0)) / float(left)
        return 1.0 - miss

    def _risk_of_values(self, values: i64) -> float:
        return 1.0 if values & self._shown else self._risk(self._rules.all_holders(values))

    def _note_move(self, state: State, move: Candidate) -> None:
        net = self.net
        stakes = self._stakes
        if move.card >= PASS_CARD:
            if move.card == SHIYA_CARD:
                net.note(f.SHIYA, 1.0)
            else:
                net.note(f.CAPTURED_WORTH, stakes.worth(called_cards(state)) * 0.5)
            return
        played = bit(move.card)
        rank = rank_mask(move.card >> 2)
        net.note(f.PLAYED + (move.card >> 2), 1.0)
        if self._kept & rank:
            net.note(f.TWINS_KEPT, 1.0)
        net.note(f.TWINS_UNSEEN, self._risk(rank))
        if move.value:
            net.note(f.BUILD, 1.0)
            net.note(f.BUILDER_WORTH, stakes.worth(played))
        elif move.used:
            net.note(f.CAPTURE, 1.0)
            net.note(f.CAPTURED_WORTH, stakes.worth(move.used | played) * 0.5)
            net.note(f.CAPTOR_WORTH, stakes.worth(played))
        else:
            net.note(f.TRAIL, 1.0)
            net.note(f.TRAILED_WORTH, stakes.worth(played))
        if stolen := move.used & ~state.table():
            net.note(f.STEALS, 1.0)
            net.note(f.STOLEN_WORTH, stakes.worth(stolen))
        stack = state.stacks
        while stack is not None:
            if stack.cards & move.used:
                is_ours = self._rules.side(stack.owner) == self._side
                net.note(f.USES_OUR_BUILD if is_ours else f.USES_THEIR_BUILD, 1.0)
            stack = stack.next

    def _note_builds(self, after: State, seat: i64) -> None:
        self._ours = 0
        self._theirs = 0
        stack = after.stacks
        while stack is not None:
            if self._rules.side(stack.owner) == self._side:
                self._ours |= bit(stack.value)
                self._note_our_build(stack, seat)
            else:
                self._theirs |= bit(stack.value)
                self._note_their_build(stack)
            stack = stack.next

    def _note_our_build(self, stack: Stack, seat: i64) -> None:
        net = self.net
        value = stack.value
        worth = self._stakes.worth(stack.cards) * 0.5
        holders = self._rules.holders(value)
        risk = self._risk_of_values(bit(value))
        net.note(f.OUR_BUILDS if stack.owner == seat else f.OUR_BUILDS_PARTNERS, 1.0)
        net.note(f.OUR_BUILDS_VALUE, float(value) * 0.1)
        if risk:
            net.note(f.OUR_BUILDS_RISK, risk)
            net.note(f.OUR_BUILDS_SAFE, worth * (1.0 - risk))
            net.note(f.OUR_BUILDS_AT_RISK, worth * risk)
        else:
            net.note(f.OUR_BUILDS_SURE, worth)
            net.note(f.OUR_BUILDS_SURE_VALUE, float(value * count(self._kept)) * 0.02)
        if holders & self._passed:
            net.note(f.OUR_BUILDS_PASSED, worth + 0.5)
        if stack.single and value < self._rules.highest:
            net.note(f.OUR_BUILDS_RAISABLE, (worth + 0.3) * float(self._rules.highest - value) * 0.3)
        if count(self._kept & holders) > 1:
            net.note(f.OUR_BUILDS_SPARES, 1.0)
        if fuel := short_of(bit(value), self._sums & ~1) & self._kept_values:
            net.note(f.OUR_BUILDS_FUEL, float(count(fuel)) * 0.5)

    def _note_their_build(self, stack: Stack) -> None:
        worth = self._stakes.worth(stack.cards) * 0.5
        in_reach = self._kept_values & bit(stack.value)
        self.net.note(f.THEIR_BUILDS_IN_REACH if in_reach else f.THEIR_BUILDS, worth + 0.3)
        self.net.note(f.THEIR_BUILDS_VALUE, float(stack.value) * 0.1)
        if stack.single and self._kept_values << stack.value & self._kept_values:
            self.net.note(f.THEIR_BUILDS_TO_RAISE, worth + 0.3)

    def _note_tops(self, after: State) -> None:
        seat: i64 = 0
        while seat < after.seats:
            top = top_of(after, seat)
            if top is not None:
                if self._rules.side(seat) == self._side:
                    self._note_our_top(top)
                else:
                    self._note_their_top(top)
            seat += 1

    def _top_worth(self, top: Laid | None) -> float:
        worth = 0.0
        share = 1.0
        depth: i64 = 0
        while top is not None and depth < _DEPTH:
            worth += self._stakes.worth(bit(top.card)) * share
            share *= _FADING
            depth += 1
            top = top.below
        return worth

    def _note_our_top(self, top: Laid) -> None:
        net = self.net
        pips = (top.card >> 2) + 1
        worth = self._top_worth(top)
        matched = worth * self._risk_of_values(bit(pips))
        net.note(f.OUR_TOP_PIPS, float(pips) * 0.1)
        net.note(f.OUR_TOP_WORTH, worth)
        net.note(f.OUR_TOP_WITH_A_BASE if self._sums & bit(pips) else f.OUR_TOP_MATCHED, matched)
        net.note(f.OUR_TOP_IN_SUMS, worth * self._risk_of_values(self._sums & -bit(pips + 1)))
        if points := self._rules.card_points(bit(top.card)):
            net.note(f.OUR_TOP_POINTS, float(points) * self._stakes.point)
        if self._kept_values & bit(pips):
            net.note(f.OUR_TOP_GUARDED, worth)
        if self._theirs & self._sums << pips:
            net.note(f.THEIR_BUILDS_NEXT_STEAL, worth)
        elif gaps := self._theirs >> pips & ~1:
            net.note(f.THEIR_BUILDS_LATER_STEAL, worth * self._risk_of_values(gaps))

    def _note_their_top(self, top: Laid) -> None:
        net = self.net
        pips = (top.card >> 2) + 1
        worth = self._top_worth(top)
        net.note(f.THEIR_TOP_PIPS, float(pips) * 0.1)
        net.note(f.THEIR_TOP_WORTH, worth)
        if points := self._rules.card_points(bit(top.card)):
            net.note(f.THEIR_TOP_POINTS, float(points) * self._stakes.point)
        if self._kept_values & bit(pips):
            net.note(f.THEIR_TOP_WITH_A_BASE if self._sums & bit(pips) else f.THEIR_TOP_MATCHED, worth)
        in_sums = (self._sums | self._kept_values) << pips
        if self._ours & in_sums:
            net.note(f.OUR_BUILDS_NEXT_STEAL, worth)
        elif self._kept_values & self._sums & in_sums:
            net.note(f.THEIR_TOP_IN_SUMS, worth)

    def _note_loose(self, loose: i64) -> None:
        net = self.net
        sums = self._sums & bit(self._rules.highest + 1) - 2
        left = exposed = ours_next = ours_with_a_build = theirs_with_a_build = 0.0
        cards = loose
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            worth = self._stakes.worth(bit(card))
            values = values_reaching(self._rules, loose, self._sums, card)
            left += worth
            exposed += worth * self._risk_of_values(values)
            ours_next += worth if values & self._kept_values else 0.0
            ours_with_a_build += worth if values & self._ours else 0.0
            theirs_with_a_build += worth if values & self._theirs else 0.0
        net.note(f.LEFT, left)
        net.note(f.LEFT_CARDS, float(count(loose)) * 0.3)
        net.note(f.SUMS_LEFT, float(count(sums)) * 0.2)
        net.note(f.EXPOSED, exposed)
        net.note(f.ANY_CAPTURE_LEFT, self._risk_of_values(sums))
        net.note(f.OURS_NEXT, ours_next)
        net.note(f.OUR_BASES, float(highest_of(sums & self._kept_values)) * 0.1)
        # A value that we lack is one that they can build on in peace.
        net.note(f.THEIR_BASES, self._risk_of_values(sums & ~self._kept_values & -bit(6)))
        if ours_with_a_build:
            net.note(f.OURS_WITH_A_BUILD, ours_with_a_build)
        if theirs_with_a_build:
            net.note(f.THEIRS_WITH_A_BUILD, theirs_with_a_build)

    def _note_kept(self) -> None:
        net = self.net
        values = self._kept_values
        sole = values & ~(ranks_of(self._unseen) << 1)
        ruled = ruled_values(self._kept, self._unseen)
        net.note(f.KEPT_WORTH, self._stakes.worth(self._kept) * 0.3)
        net.note(f.KEPT_VALUES, float(count(values)) * 0.2)
        net.note(f.HIGHEST_KEPT, float(highest_of(values)) * 0.1)
        net.note(f.PAIRS_KEPT, float(count(self._kept) - count(values)) * 0.3)
        if sole:
            net.note(f.SOLE_VALUES, float(count(sole)) * 0.3)
            net.note(f.HIGHEST_SOLE, float(highest_of(sole)) * 0.1)
        if ruled:
            net.note(f.RULED_VALUES, float(count(ruled)) * 0.3)
            net.note(f.HIGHEST_RULED, float(highest_of(ruled)) * 0.1)

"""The policy where piles are closed, as in every game but Khasino. Compiled."""

from mypy_extensions import i64

from casino_desktop.engine.bits import bit, count, pips, rank_mask, subset_sums
from casino_desktop.engine.candidates import Candidate
from casino_desktop.engine.state import State
from casino_desktop.players.search import move_features as f
from casino_desktop.players.search.kept_hand import KeptHand
from casino_desktop.players.search.left_table import LeftTable
from casino_desktop.players.search.net import Layers
from casino_desktop.players.search.policy import Policy
from casino_desktop.players.search.rivals import Rivals
from casino_desktop.players.search.stakes import Stakes


class ClassicPolicy(Policy):
    def __init__(self, layers: Layers, root: State, pack: i64) -> None:
        """Sets up for one search. `pack` is the cards in play, and `root` fixes what a card is worth."""
        super().__init__(layers)
        self._pack = pack
        self._rules = root.rules
        self._stakes = Stakes(root, pack)
        self._rivals = Rivals(self.net)
        self._kept = KeptHand(root.rules, self.net, self._stakes, self._rivals.odds)
        self._table = LeftTable(root.rules, self.net, self._stakes, self._rivals, self._kept)

    def face(self, state: State, passes: i64) -> None:
        hand = state.hand(state.turn)
        piles = state.pile0 | state.pile1 | state.pile2 | state.pile3
        unseen = self._pack & ~(hand | piles | state.table())
        held = min(count(hand), 4)
        ends_deal = True
        seat: i64 = 0
        while seat < state.seats:
            ends_deal = ends_deal and (seat == state.turn or count(state.hand(seat)) < count(hand))
            seat += 1
        self.net.start(f.STAGE + (held - 1) * 2 + (1 if ends_deal else 0))
        self._rivals.read(state, unseen, passes)
        self._note_moment(state, unseen)
        self.net.keep()

    def score(self, state: State, move: Candidate) -> float:
        rules = self._rules
        net = self.net
        net.restore()
        played = bit(move.card)
        kept = state.hand(state.turn) & ~played
        loose = state.loose & ~move.used if move.used else state.loose | played
        self._kept.hold(kept)
        self._note_move(move, kept)
        ours: i64 = 0
        theirs: i64 = 0
        if move.value:
            cards = move.used | played
            ours = bit(move.value)
            self._note_our_build(cards, move.value, pips(cards) == move.value)
        stack = state.stacks
        while stack is not None:
            is_ours = rules.side(stack.owner) == rules.side(state.turn)
            if stack.cards & move.used:
                net.note(f.USES_OUR_BUILD if is_ours else f.USES_THEIR_BUILD, 1.0)
            elif is_ours:
                ours |= bit(stack.value)
                self._note_our_build(stack.cards, stack.value, stack.single)
            else:
                theirs |= bit(stack.value)
                self._note_their_build(stack.cards, stack.value, stack.single)
            stack = stack.next
        sums = subset_sums(loose & rules.numerals)
        captors = rules.all_holders(ours) if ours else 0
        if loose:
            captors |= self._table.note_loose(loose, sums, ours)
        if sums > 1 and self._rivals.may_build:
            self._table.note_their_next_builds(sums)
        if kept:
            self._kept.note(captors, sums, ours)
        if state.sweeps_open and state.sweep_counts():
            self._table.note_sweep(loose, ours | theirs)
        # A long hand has many more builds to weigh.
        self.work += 4 + count(kept | loose) + max(count(kept) - 3, 0) * 3
        return net.output(0)

    def _note_moment(self, state: State, unseen: i64) -> None:
        rules = self._rules
        net = self.net
        if state.stock_size() <= state.seats * rules.hand_size(state.seats):
            net.note(f.LAST_DEAL_NEXT if state.stock_size() else f.LAST_DEAL, 1.0)
            if state.last >= 0 and rules.side(state.last) == rules.side(state.turn):
                net.note(f.WE_CAPTURED_LAST, 1.0)
        each = 1.0 / float(count(unseen) + 1)
        net.note(f.UNSEEN, float(count(unseen)) * 0.025)
        net.note(f.UNSEEN_POINTS, float(rules.card_points(unseen)) * self._stakes.point * each * 4.0)
        net.note(f.UNSEEN_PICTURES, float(count(unseen & ~rules.numerals)) * each * 3.0)
        net.note(f.PASSED, float(count(self._rivals.passed)) * each)
        net.note(f.CARD_STAKE, self._stakes.card * 3.0)
        net.note(f.SPADE_STAKE, self._stakes.spade * 3.0)

    def _note_move(self, move: Candidate, kept: i64) -> None:
        net = self.net
        rank = rank_mask(move.card >> 2)
        if move.value:
            net.note(f.BUILD, 1.0)
        elif move.used:
            net.note(f.CAPTURE, 1.0)
            net.note(f.CAPTURED_CARDS, float(count(move.used)) * 0.3)
            net.note(f.CAPTURED_WORTH, self._stakes.worth(move.used))
            net.note(f.CAPTOR_WORTH, self._stakes.worth(bit(move.card)))
        else:
            net.note(f.TRAIL, 1.0)
            net.note(f.TRAILED_WORTH, self._stakes.worth(bit(move.card)))
            net.note(f.TRAILED_RANK_LIKELY, self._rivals.odds.of(rank) * 2.0)
        if rank & self._rules.numerals:
            net.note(f.PLAYED_PIPS, float((move.card >> 2) + 1) * 0.1)
        else:
            net.note(f.PLAYS_PICTURE, 1.0)
        if kept & rank:
            net.note(f.PLAYED_HAS_TWIN, 1.0)
        if not rank & self._rivals.odds.pool:
            net.note(f.PLAYED_RANK_GONE, 1.0)

    def _note_our_build(self, cards: i64, value: i64, single: bool) -> None:
        net = self.net
        worth = self._stakes.worth(cards)
        holders = self._rules.holders(value)
        risk = 1.0 if self._rivals.shown & bit(value) else self._rivals.odds.of(holders | self._rules.clearer)
        net.note(f.OUR_BUILDS, 1.0)
        net.note(f.OUR_BUILDS_RISK, risk * 2.0)
        net.note(f.OUR_BUILDS_SAFE, worth * (1.0 - risk))
        net.note(f.OUR_BUILDS_AT_RISK, worth * risk * 2.0)
        net.note(f.OUR_BUILDS_CAPTOR, self._stakes.worth(self._kept.cards & holders) * (1.0 - risk))
        room = min(self._rules.highest - value, 12)
        if single and room and self._rivals.may_build:
            net.note(f.OUR_BUILDS_RAISABLE, worth * self._rivals.odds.of(bit(room << 2) - 1))

    def _note_their_build(self, cards: i64, value: i64, single: bool) -> None:
        rules = self._rules
        worth = self._stakes.worth(cards)
        in_reach = self._kept.cards & (rules.holders(value) | rules.clearer)
        self.net.note(f.THEIR_BUILDS_IN_REACH if in_reach else f.THEIR_BUILDS, worth)
        if single and self._kept.gaps & bit(value):
            self.net.note(f.THEIR_BUILDS_TO_RAISE, worth)

"""Gives the value net its features where piles are open. Compiled.

It sees every hand, so it can be asked in the middle of a deal, but only about an imagined or an open one.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import SPADES, bit, count, lowest, of_ranks, rank_mask, subset_sums
from casino_desktop.engine.open_piles import Laid
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.state import Stack, State
from casino_desktop.players.search import pile_table_features as f
from casino_desktop.players.search.exposure import highest_of, ruled_values, short_of, top_of, values_reaching
from casino_desktop.players.search.net import Net
from casino_desktop.players.search.stakes import unit

_DEPTH: Final = 10
_FADING: Final = 0.72


class PileSurvey:
    def __init__(self, rules: Ruleset, net: Net) -> None:
        self._rules = rules
        self._net = net
        self._point = 1.0 / unit(rules)
        self._sums: i64 = 0

    def note(self, state: State, unseen: i64, leader: i64) -> None:
        """Feeds the net the features of a state. `leader` is the side that plays next."""
        rules = self._rules
        net = self._net
        ours: i64 = 0
        theirs: i64 = 0
        seat: i64 = 0
        while seat < state.seats:
            if rules.side(seat) == leader:
                ours |= state.hand(seat)
            else:
                theirs |= state.hand(seat)
            seat += 1
        self._sums = subset_sums(state.loose)
        self._note_moment(state, ours | theirs, unseen & ~(ours | theirs), leader)
        rank: i64 = 0
        while rank < rules.highest:
            cards = rank_mask(rank)
            if contest := min(count(ours & cards), 2) * 3 + min(count(theirs & cards), 2):
                net.note(f.CONTEST + rank * 8 + contest - 1, 0.5)
            if state.loose & cards:
                net.note(f.LOOSE + rank, float(count(state.loose & cards)) * 0.5)
            if unseen & cards and not ours | theirs:
                net.note(f.STOCK + rank, float(count(unseen & cards)) * 0.2)
            rank += 1
        self._note_prizes(state.loose, f.LOOSE_POINTS)
        self._note_side(state, leader, 0, ours, theirs)
        self._note_side(state, leader, f.THEIRS, theirs, ours)

    def _note_moment(self, state: State, held: i64, stock: i64, leader: i64) -> None:
        rules = self._rules
        net = self._net
        net.start(f.STAGE + (2 if not stock else 0 if held else 1))
        net.note(f.CARDS_HELD, float(count(held)) * 0.1 / float(state.seats))
        net.note(f.FEW_CARDS, float(state.seats) / float(count(held) + state.seats))
        if rules.side((state.turn + count(held | stock)) % state.seats) == leader:
            net.note(f.LEADER_PLAYS_LAST, 1.0)
        if state.last >= 0 and rules.side(state.last) == leader:
            net.note(f.LEADER_CAPTURED_LAST, 1.0)
        self._note_prizes(stock, f.STOCK_POINTS)

    def _note_prizes(self, cards: i64, feature: i64) -> None:
        """Notes some cards' points as a feature, and their spades as the next."""
        if cards & self._rules.point_cards:
            self._net.note(feature, float(self._rules.card_points(cards)) * self._point * 0.4)
        if cards & SPADES:
            self._net.note(feature + 1, float(count(cards & SPADES)) * 0.3)

    def _note_cards(self, cards: i64, feature: i64) -> None:
        """Notes the number of some cards as a feature, and their points and spades as the next two."""
        if cards:
            self._net.note(feature, float(count(cards)) * 0.2)
            self._note_prizes(cards, feature + 1)

    def _note_side(self, state: State, leader: i64, shift: i64, hand: i64, against: i64) -> None:
        """Notes the leader's side or, with a `shift`, the others. They hold `hand` against the rest."""
        rules = self._rules
        values = rules.hand_values(hand)
        rival_values = rules.hand_values(against)
        if hand:
            self._note_hand(shift, hand, ruled_values(hand, against), values, values & ~rival_values)
            self._note_takeable(shift, state.loose, values, values & ~rival_values)
        ours: i64 = 0
        theirs: i64 = 0
        stack = state.stacks
        while stack is not None:
            if (rules.side(stack.owner) == leader) == (shift == 0):
                ours |= bit(stack.value)
                self._note_build(shift, stack, hand, rival_values)
            else:
                theirs |= bit(stack.value)
            stack = stack.next
        # A steal needs a base: a build, or else loose cards that make a value that is held.
        bases = theirs or (self._sums | ours) & rival_values
        piles: i64 = 0
        seat: i64 = 0
        while seat < state.seats:
            if (rules.side(seat) == leader) == (shift == 0):
                piles |= state.pile(rules.side(seat))
                top = top_of(state, seat)
                if top is not None:
                    self._note_pile(shift, top, highest_of(rival_values & ~values))
                    if bases:
                        self._note_prey(shift, top, bases, rival_values)
            seat += 1
        self._net.note(shift + f.PILE_CARDS, float(count(piles)) * 0.07)
        if points := rules.card_points(piles):
            self._net.note(shift + f.PILE_POINTS, float(points) * self._point * 0.3)
        else:
            self._net.note(shift + f.BLANK, 1.0)

    def _note_hand(self, shift: i64, hand: i64, ruled: i64, values: i64, sole: i64) -> None:
        net = self._net
        if hand & self._rules.point_cards:
            points = self._rules.card_points(hand)
            net.note(shift + f.HAND_POINTS, float(points) * self._point * 0.4)
            points = self._rules.card_points(hand & of_ranks(ruled >> 1))
            net.note(shift + f.HAND_POINTS_RULED, float(points) * self._point * 0.4)
        net.note(shift + f.HAND_SPADES, float(count(hand & SPADES)) * 0.3)
        net.note(shift + f.SOLE_VALUES, float(count(sole)) * 0.3)
        net.note(shift + f.HIGHEST_SOLE, float(highest_of(sole)) * 0.1)
        net.note(shift + f.HIGHEST_RULED, float(highest_of(ruled)) * 0.1)
        net.note(shift + f.HIGHEST_HELD, float(highest_of(values)) * 0.1)

    def _note_takeable(self, shift: i64, loose: i64, values: i64, sole: i64) -> None:
        takeable: i64 = 0
        cards = loose if self._sums & values else 0
        while cards:
            if values_reaching(self._rules, loose, self._sums, lowest(cards)) & values:
                takeable |= cards & -cards
            cards &= cards - 1
        self._note_cards(takeable, shift + f.TAKEABLE_CARDS)
        while sole and loose:
            value = highest_of(sole)
            sole ^= bit(value)
            if short_of(bit(value), self._sums & ~1) & values:
                self._net.note(shift + f.SOLE_BASE, float(value) * 0.1)
                return

    def _note_build(self, shift: i64, stack: Stack, hand: i64, rival_values: i64) -> None:
        net = self._net
        if rival_values & bit(stack.value):
            net.note(shift + f.OPEN_BUILD, 1.0)
            self._note_cards(stack.cards, shift + f.OPEN_CARDS)
        else:
            net.note(shift + f.SAFE_BUILD, 1.0)
            net.note(shift + f.SAFE_VALUE, float(stack.value) * 0.1)
            self._note_cards(stack.cards, shift + f.SAFE_CARDS)
        if stack.single and rival_values << stack.value & rival_values:
            net.note(shift + f.RAISABLE, 1.0)
        if count(hand & rank_mask(stack.value - 1)) > 1:
            net.note(shift + f.SPARES, 1.0)
        if fuel := hand & bit(stack.value - 1 << 2) - 1:
            net.note(shift + f.FUEL, float(count(fuel)) * 0.2)
            net.note(shift + f.FUEL_POINTS, float(self._rules.card_points(fuel)) * self._point * 0.4)

    def _note_pile(self, shift: i64, top: Laid, rival_sole: i64) -> None:
        """Notes what lies near the top. No card above `rival_sole` can go into a rival's safe build."""
        net = self._net
        net.note(shift + f.TOP_PIPS, float((top.card >> 2) + 1) * 0.1)
        if points := self._rules.card_points(bit(top.card)):
            net.note(shift + f.TOP_POINTS, float(points) * self._point * 0.5)
        cards = near_points = spades = below_a_sole = 0.0
        share = 1.0
        is_blocked = False
        depth: i64 = 0
        laid: Laid | None = top
        while laid is not None and depth < _DEPTH:
            worth = float(self._rules.card_points(bit(laid.card))) * share
            is_blocked = is_blocked or laid.card >> 2 >= rival_sole
            cards += share
            near_points += worth
            spades += share if bit(laid.card) & SPADES else 0.0
            below_a_sole += 0.0 if is_blocked else worth
            share *= _FADING
            depth += 1
            laid = laid.below
        net.note(shift + f.NEAR_CARDS, cards * 0.3)
        net.note(shift + f.NEAR_POINTS, near_points * self._point * 0.7)
        net.note(shift + f.NEAR_SPADES, spades * 0.5)
        net.note(shift + f.NEAR_POINTS_BELOW_A_SOLE, below_a_sole * self._point * 0.7)

    def _note_prey(self, shift: i64, top: Laid | None, bases: i64, rival_values: i64) -> None:
        """Notes the cards from the top down that each make one of `bases`, with loose or held cards."""
        prey: i64 = 0
        while top is not None:
            pips = (top.card >> 2) + 1
            if not bases & self._sums << pips:
                gaps = bases >> pips & rival_values
                if not gaps:
                    break
                bases &= gaps << pips
                rival_values &= ~(gaps & -gaps)
            else:
                bases &= self._sums << pips
            prey |= bit(top.card)
            top = top.below
        self._note_cards(prey, shift + f.PREY_CARDS)
        if prey and top is not None and bit(top.card) & self._rules.point_cards:
            self._net.note(shift + f.PREY_NEAR_POINTS, 1.0)

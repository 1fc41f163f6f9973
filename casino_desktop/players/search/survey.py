"""Gives the value net its features, from the table that a deal leaves and the unseen cards. Compiled."""

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import (
    BIG_CASINO,
    LITTLE_CASINO,
    SPADES,
    bit,
    count,
    lowest,
    of_ranks,
    rank_mask,
    ranks_of,
    subset_sums,
)
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.state import State
from casino_desktop.players.search import table_features as f
from casino_desktop.players.search.exposure import Odds, short_of, sweepers, values_reaching, with_pips
from casino_desktop.players.search.net import Net
from casino_desktop.players.search.stakes import unit

LONGEST_PLAYED_OUT: Final = 6  # a search plays hands of up to this many cards to their end
_ACE_TO_FOUR: Final = 0xFFFF


def hand_foreseen(state: State) -> i64:
    """How many cards the next side is taken to hold. A line stops inside a long deal, with fewer left."""
    return min(state.rules.hand_size(state.seats), LONGEST_PLAYED_OUT)


class Survey:
    def __init__(self, rules: Ruleset, net: Net) -> None:
        self._rules = rules
        self._net = net
        self._point = 1.0 / unit(rules)
        self._odds = Odds()
        worths = {item.name: item.worth for item in rules.items}
        self._big_casino: i64 = worths.get("big-casino", 0)
        self._little_casino: i64 = worths.get("little-casino", 0)

    def note(self, state: State, unseen: i64, leader: i64) -> None:
        """Feeds the net the features of a state. `leader` is the side that plays next."""
        rules = self._rules
        net = self._net
        self._odds.set(unseen, hand_foreseen(state))
        deal = state.seats * rules.hand_size(state.seats)
        last_deal = count(unseen) <= deal
        net.start(f.STAGE + (0 if last_deal else 1 if count(unseen) <= deal * 2 else 2))
        if state.seats > 2:
            net.note(f.SEATS, float(state.seats - 2) * 0.5)
        if last_deal and state.last >= 0 and rules.side(state.last) == leader:
            net.note(f.LEADER_CAPTURED_LAST, 1.0)
        gaps = short_of(rules.hand_values(unseen), ranks_of(unseen & rules.numerals) << 1)
        self._note_unseen(unseen, gaps)
        if not state.loose:
            net.note(f.EMPTY, 1.0)
            return
        self._note_loose(state.loose, gaps)
        if state.sweeps_open and state.stacks is None and (rules.late_sweeps or not last_deal):
            sweep = self._point * float(rules.sweep_points)
            net.note(f.SWEEP, self._odds.of(sweepers(rules, state.loose)) * sweep * 2.0)

    def _note_unseen(self, unseen: i64, gaps: i64) -> None:
        """Notes the unseen cards. `gaps` has a bit for each sum on which one could build for another."""
        rules = self._rules
        net = self._net
        odds = self._odds
        net.note(f.UNSEEN, float(count(unseen)) * 0.025)
        self._note_some(unseen, f.UNSEEN_POINTS, f.UNSEEN_SPADES)
        net.note(f.UNSEEN_PICTURES, odds.expected(count(unseen & ~rules.numerals)) * 0.5)
        net.note(f.UNSEEN_LOW, odds.expected(count(unseen & _ACE_TO_FOUR)) * 0.5)
        net.note(f.UNSEEN_SUMS, odds.expected(count(unseen & with_pips(rules, gaps))) * 0.3)
        if unseen & BIG_CASINO:
            net.note(f.UNSEEN_BIG_CASINO, odds.expected(self._big_casino) * self._point)
        if unseen & LITTLE_CASINO:
            net.note(f.UNSEEN_LITTLE_CASINO, odds.expected(self._little_casino) * self._point)
        paired = _paired(unseen)
        net.note(f.PAIRED_NUMERALS, odds.expected(count(paired & rules.numerals)) * 0.3)
        net.note(f.PAIRED_PICTURES, odds.expected(count(paired & ~rules.numerals)) * 0.5)
        self._note_some(paired, f.PAIRED_POINTS, f.PAIRED_SPADES)

    def _note_some(self, unseen: i64, points_feature: i64, spades_feature: i64) -> None:
        """Notes how many points and spades a hand will have among these unseen cards."""
        self._net.note(points_feature, self._odds.expected(self._rules.card_points(unseen)) * self._point)
        self._net.note(spades_feature, self._odds.expected(count(unseen & SPADES)) * 0.5)

    def _note_loose(self, loose: i64, gaps: i64) -> None:
        rules = self._rules
        net = self._net
        odds = self._odds
        numerals = loose & rules.numerals
        sums = subset_sums(numerals)
        captors: i64 = 0
        lone_captors: i64 = 0
        hauls: i64 = 0
        point_captors: i64 = 0
        dead: i64 = 0
        shared: i64 = 0
        buildable: i64 = 0
        room: i64 = 0
        cards = loose
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            takers = rank_mask(card >> 2)
            if bit(card) & numerals:
                values = values_reaching(rules, numerals, sums, card)
                takers = rules.all_holders(values)
                room += rules.highest - 1 - (card >> 2)
                buildable |= bit(card) if values & gaps else 0
            takers = (takers | rules.clearer) & odds.pool
            hauls |= captors & takers
            captors |= takers
            if not takers:
                dead |= bit(card)
            elif takers & (takers - 1):
                shared |= bit(card)
            else:
                lone_captors |= takers
            risk = odds.of(takers)
            net.note(f.EXPOSED_NUMERALS if bit(card) & numerals else f.EXPOSED_PICTURES, risk * 0.5)
            if points := rules.card_points(bit(card)):
                net.note(f.EXPOSED_POINTS, float(points) * risk * self._point)
                point_captors |= takers
            if bit(card) & SPADES:
                net.note(f.EXPOSED_SPADES, risk)
        self._note_lying(loose, f.CARDS, f.POINTS, f.SPADE_CARDS)
        self._note_lying(dead, f.DEAD_CARDS, f.DEAD_POINTS, f.DEAD_SPADES)
        self._note_lying(shared, f.SHARED_CARDS, f.SHARED_POINTS, f.SHARED_SPADES)
        net.note(f.PICTURES, float(count(loose ^ numerals)) * 0.5)
        net.note(f.ROOM_TO_BUILD, float(room) * 0.08)
        net.note(f.BUILDABLE, float(count(buildable)) * 0.3)
        net.note(f.BUILDABLE_POINTS, float(rules.card_points(buildable)) * self._point)
        net.note(f.ANY_CAPTURE, odds.of(captors))
        net.note(f.CAPTORS, odds.expected(count(captors)) * 0.5)
        self._note_some(captors, f.CAPTORS_POINTS, f.CAPTORS_SPADES)
        net.note(f.PICTURE_CAPTORS, odds.expected(count(captors & ~rules.numerals)))
        net.note(f.LONE_CAPTORS, odds.expected(count(lone_captors)))
        net.note(f.HAULS, odds.of(hauls))
        net.note(f.HAULS_OF_POINTS, odds.of(hauls & point_captors))
        builders = with_pips(rules, short_of(rules.hand_values(odds.pool), sums & ~1)) & odds.pool
        net.note(f.BUILDERS, odds.expected(count(builders)) * 0.5)
        self._note_some(builders, f.BUILDERS_POINTS, f.BUILDERS_SPADES)

    def _note_lying(self, cards: i64, size_feature: i64, points_feature: i64, spades_feature: i64) -> None:
        if cards:
            self._net.note(size_feature, float(count(cards)) * 0.3)
            self._net.note(points_feature, float(self._rules.card_points(cards)) * self._point)
            self._net.note(spades_feature, float(count(cards & SPADES)) * 0.5)


def _paired(cards: i64) -> i64:
    """The cards of a set that share their rank with another of it."""
    lower = cards << 1 & 0xEEEEEEEEEEEEE | cards << 2 & 0xCCCCCCCCCCCCC | cards << 3 & SPADES
    return cards & of_ranks(ranks_of(cards & lower))

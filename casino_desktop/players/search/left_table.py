"""The policy's features of the loose cards that a move leaves, and of who could use them. Compiled."""

from mypy_extensions import i64

from casino_desktop.engine.bits import bit, count, lowest, rank_mask
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.players.search import move_features as f
from casino_desktop.players.search.exposure import short_of, sweepers, values_reaching, with_pips
from casino_desktop.players.search.kept_hand import KeptHand
from casino_desktop.players.search.net import Net
from casino_desktop.players.search.rivals import Rivals
from casino_desktop.players.search.stakes import Stakes


class LeftTable:
    def __init__(self, rules: Ruleset, net: Net, stakes: Stakes, rivals: Rivals, kept: KeptHand) -> None:
        self._rules = rules
        self._net = net
        self._stakes = stakes
        self._rivals = rivals
        self._kept = kept

    def note_loose(self, loose: i64, sums: i64, ours: i64) -> i64:
        """Notes the features of the loose cards, and returns the cards that could capture any of them."""
        rules = self._rules
        net = self._net
        odds = self._rivals.odds
        kept = self._kept
        numerals = loose & rules.numerals
        left = exposed = most_exposed = to_passed = to_build_on = 0.0
        captors: i64 = 0
        captors_of_several: i64 = 0
        cards = loose
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            worth = self._stakes.worth(bit(card))
            values: i64 = 0
            takers = rank_mask(card >> 2)
            if bit(card) & numerals:
                values = values_reaching(rules, numerals, sums, card)
                takers = rules.all_holders(values)
                to_build_on += worth * float(rules.highest - 1 - (card >> 2))
            takers |= rules.clearer
            captors_of_several |= captors & takers
            captors |= takers
            risk = 1.0 if values & self._rivals.shown else odds.of(takers)
            at_risk = worth * risk
            left += worth
            exposed += at_risk
            most_exposed = max(most_exposed, at_risk)
            if not values:
                net.note(f.PICTURES_EXPOSED, risk)
            if takers & self._rivals.passed:
                to_passed += worth - at_risk
            if values & ours:
                net.note(f.OURS_WITH_A_BUILD, worth - at_risk)
            if takers & kept.cards:
                net.note(f.OURS_NEXT if values else f.PICTURES_OURS_NEXT, worth - at_risk)
                net.note(f.OURS_NEXT_AT_RISK, at_risk)
                kept.could_use(takers, values, worth, 1.0 - risk)
            elif values & kept.gaps:
                net.note(f.OURS_TO_BUILD_ON, worth - at_risk)
                kept.could_use(takers, values, worth, 1.0 - risk)
            elif not takers & (odds.pool | self._rivals.passed):
                net.note(f.DEAD_LEFT, worth)
        net.note(f.LEFT, left)
        net.note(f.EXPOSED, exposed * 2.0)
        net.note(f.MOST_EXPOSED, most_exposed * 2.0)
        if to_passed:
            net.note(f.EXPOSED_TO_PASSED_RANKS, to_passed)
        if numerals:
            net.note(f.THEIRS_TO_BUILD_ON, to_build_on * 0.15)
            net.note(f.NUMERALS_LEFT, float(count(numerals)) * 0.3)
            net.note(f.SUMS_LEFT, float(count(sums & bit(rules.highest + 1) - 2)) * 0.2)
        if loose != numerals:
            net.note(f.PICTURES_LEFT, float(count(loose ^ numerals)) * 0.5)
        self._note_their_captures(captors & odds.pool, captors_of_several & odds.pool)
        return captors

    def _note_their_captures(self, captors: i64, captors_of_several: i64) -> None:
        net = self._net
        odds = self._rivals.odds
        net.note(f.ANY_CAPTURE_LEFT, odds.of(captors) * 2.0)
        net.note(f.THEIR_CAPTORS, odds.expected(count(captors)))
        if captors_of_several:
            net.note(f.BIG_CAPTURE_LEFT, odds.of(captors_of_several) * 2.0)
        if points := self._rules.card_points(captors):
            net.note(f.THEIR_CAPTORS_POINTS, odds.expected(points) * self._stakes.point * 2.0)

    def note_their_next_builds(self, sums: i64) -> None:
        """Notes the builds that rivals could make. One is safe if we hold no card of its value."""
        rules = self._rules
        odds = self._rivals.odds
        held = rules.hand_values(odds.pool)
        builders = with_pips(rules, short_of(held, sums & ~1)) & odds.pool
        safe = with_pips(rules, short_of(held & ~self._kept.values, sums & ~1)) & odds.pool
        self._net.note(f.THEIR_BUILDS_NEXT, odds.expected(count(builders)) * 0.5)
        self._net.note(f.THEIR_SAFE_BUILDS_NEXT, odds.expected(count(safe)) * 0.5)
        self._net.note(
            f.THEIR_BUILDERS_POINTS, odds.expected(rules.card_points(safe)) * self._stakes.point * 2.0
        )

    def note_sweep(self, loose: i64, built: i64) -> None:
        """Notes who could sweep. `built` has a bit for each value of a build that is left."""
        rules = self._rules
        sweep = self._stakes.sweep
        if not loose | built:
            self._net.note(f.SWEEP, sweep)
            return
        if built and (rules.sweep_points == 1 or built & (built - 1)):
            return
        cards = sweepers(rules, loose) if loose else rules.pack
        if built:
            cards &= rules.all_holders(built)
        risk = 1.0 if cards and built & self._rivals.shown else self._rivals.odds.of(cards)
        self._net.note(f.SWEEP_LEFT, risk * sweep * 2.0)
        if cards & self._kept.cards:
            self._net.note(f.SWEEP_OURS_NEXT, sweep)

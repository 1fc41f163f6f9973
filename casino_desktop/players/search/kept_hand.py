"""The policy's features of the hand that a move leaves: what it could take, build and catch. Compiled."""

from mypy_extensions import i64

from casino_desktop.engine.bits import bit, count, lowest, of_ranks, rank_mask, ranks_of
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.players.search import move_features as f
from casino_desktop.players.search.exposure import Odds, coveted, short_of, with_pips
from casino_desktop.players.search.net import Net
from casino_desktop.players.search.stakes import Stakes


class Prey:
    """A loose card that the hand could take or build on. `values` has a bit for each sum it can be in."""

    def __init__(self) -> None:
        self.takers: i64 = 0
        self.values: i64 = 0
        self.staying = 0.0  # the chance that it lies there until our next turn
        self.safe_worth = 0.0  # its worth times that


class KeptHand:
    """Feeds the net a hand's features. Call `hold`, then `could_use` for each loose card, then `note`."""

    def __init__(self, rules: Ruleset, net: Net, stakes: Stakes, odds: Odds) -> None:
        self.cards: i64 = 0
        self.values: i64 = 0
        self.gaps: i64 = 0  # a bit for each sum on which one of the cards could build for another
        self._rules = rules
        self._net = net
        self._stakes = stakes
        self._odds = odds
        self._coveted = coveted(rules)
        self._prey: list[Prey] = []
        self._prey_size: i64 = 0

    def hold(self, cards: i64) -> None:
        rules = self._rules
        self.cards = cards
        self.values = rules.hand_values(cards)
        self.gaps = short_of(self.values, ranks_of(cards & rules.numerals) << 1) if rules.builds else 0
        self._prey_size = 0

    def could_use(self, takers: i64, values: i64, worth: float, staying: float) -> None:
        if self._prey_size == len(self._prey):
            self._prey.append(Prey())
        prey = self._prey[self._prey_size]
        prey.takers = takers
        prey.values = values
        prey.staying = staying
        prey.safe_worth = worth * staying
        self._prey_size += 1

    def note(self, captors: i64, sums: i64, ours: i64) -> None:
        """Notes the features. `captors` can take, loose cards make `sums`, and `ours` are build values."""
        net = self._net
        captors &= self.cards
        if captors:
            self._note_captures(captors)
        builders = self._note_builds(sums, ours) if self._rules.builds else 0
        if idle := self.cards & ~(captors | builders):
            self._note_trails(idle, sums)
        self._note_catches(sums)
        ranks = ranks_of(self.cards)
        if count(ranks) < count(self.cards):
            net.note(f.PAIR_KEPT, float(count(self.cards) - count(ranks)))
        if pictures := self.cards & ~self._rules.numerals:
            net.note(f.PICTURES_KEPT, float(count(pictures)) * 0.5)
        if self.gaps & ranks << 1:
            net.note(f.SUM_KEPT, 1.0)
        net.note(f.HIGHEST_KEPT, float(int(self.values).bit_length()) * 0.1)
        net.note(f.LOWEST_KEPT, float(lowest(ranks)) * 0.1)

    def _note_captures(self, captors: i64) -> None:
        net = self._net
        net.note(f.CAPTORS_KEPT, float(count(captors)) * 0.5)
        net.note(f.CAPTORS_KEPT_WORTH, self._stakes.worth(captors))
        best = safe = 0.0
        while captors:
            captor = captors & -captors
            captors ^= captor
            haul = staying = 0.0
            index: i64 = 0
            while index < self._prey_size:
                prey = self._prey[index]
                if prey.takers & captor:
                    haul += prey.safe_worth
                    staying = max(staying, prey.staying)
                index += 1
            own = self._stakes.worth(captor) * staying
            best = max(best, haul + own)
            safe += own
        net.note(f.BEST_CAPTURE_NEXT, best)
        net.note(f.SAFE_CAPTURES_NEXT, safe)

    def _note_builds(self, sums: i64, ours: i64) -> i64:
        """Notes the builds that the hand could make or add to, and returns the cards that could."""
        rules = self._rules
        net = self._net
        builders: i64 = 0
        best = safest = later = 0.0
        cards = self.cards & rules.numerals
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            pips = (card >> 2) + 1
            others = self.cards ^ bit(card)
            held = rules.hand_values(others)
            # With nothing added, a card builds only on a sum of its own value.
            totals = held & ((sums & ~1) << pips | (sums | ours) & bit(pips))
            later_totals = held >> pips + 1 << pips + 1 & ~totals
            if totals:
                builders |= bit(card)
            if totals & ours:
                net.note(f.TO_ADD_TO_OUR_BUILD, self._stakes.worth(bit(card)))
            totals |= later_totals
            while totals:
                total = lowest(totals)
                totals &= totals - 1
                holders = rules.holders(total)
                safety = 1.0 - self._odds.of(holders | rules.clearer)
                worth = self._stakes.worth(bit(card) | others & holders)
                if later_totals & bit(total):
                    later = max(later, worth * safety)
                else:
                    best = max(best, (worth + self._gathered(bit(total) | bit(total - pips))) * safety)
                    safest = max(safest, safety)
        if builders:
            net.note(f.BUILDERS_KEPT, 1.0)
            net.note(f.BUILDERS_KEPT_WORTH, self._stakes.worth(builders))
            net.note(f.BEST_BUILD_NEXT, best)
            net.note(f.SAFEST_BUILD_NEXT, safest)
        if later:
            net.note(f.BEST_BUILD_LATER, later)
        return builders

    def _gathered(self, values: i64) -> float:
        worth = 0.0
        index: i64 = 0
        while index < self._prey_size:
            prey = self._prey[index]
            if prey.values & values:
                worth += prey.safe_worth
            index += 1
        return worth

    def _note_trails(self, idle: i64, sums: i64) -> None:
        """Notes what it would cost to lay down the cards that can neither take nor build."""
        rules = self._rules
        net = self._net
        net.note(f.IDLE_KEPT, float(count(idle)) * 0.5)
        net.note(f.IDLE_KEPT_WORTH, self._stakes.worth(idle))
        total = dearest = 0.0
        cheapest = safest = 9.0
        while idle:
            card = lowest(idle)
            idle &= idle - 1
            takers = rank_mask(card >> 2)
            if bit(card) & rules.numerals:
                takers = rules.all_holders(sums << (card >> 2) + 1)
            risk = self._odds.of(takers | rules.clearer)
            cost = risk * (self._stakes.worth(bit(card)) + self._stakes.card)
            total += cost
            dearest = max(dearest, cost)
            cheapest = min(cheapest, cost)
            safest = min(safest, risk)
        net.note(f.TRAILS_RISK, total)
        net.note(f.CHEAPEST_TRAIL, cheapest * 2.0)
        net.note(f.DEAREST_TRAIL, dearest)
        net.note(f.SAFEST_TRAIL_KEPT, safest * 2.0)

    def _note_catches(self, sums: i64) -> None:
        rules = self._rules
        net = self._net
        odds = self._odds
        point = self._stakes.point
        pictures = of_ranks(ranks_of(self.cards & ~rules.numerals))
        catches = (with_pips(rules, short_of(self.values, sums)) | pictures) & odds.pool
        net.note(f.CATCHES, odds.share(count(catches)) * 2.0)
        net.note(f.CATCHES_POINTS, odds.share(rules.card_points(catches)) * point * 6.0)
        if footings := with_pips(rules, short_of(self.gaps, sums)) & odds.pool & ~catches:
            net.note(f.CATCHES_TO_BUILD_ON, odds.share(count(footings)) * 3.0)
            net.note(f.CATCHES_TO_BUILD_ON_POINTS, odds.share(rules.card_points(footings)) * point * 6.0)
        if points := rules.card_points(self.cards & self._coveted):
            values = rules.hand_values(self.cards & self._coveted)
            catches = with_pips(rules, short_of(values, sums)) & odds.pool
            net.note(f.CATCHING_POINTS, odds.share(count(catches)) * float(points) * point * 3.0)

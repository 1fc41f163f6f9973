"""Where the points go after one move, over the ends of its playouts. Compiled.

The value net gives what lies beyond an end as one figure. Here that is shared out: first to the cards on the
table and to a sweep, by how likely the next player is to take them, and what remains to the unseen cards.
"""

from mypy_extensions import i64

from casino_desktop.engine import tally
from casino_desktop.engine.bits import ALL, SPADES, bit, count, lowest, subset_sums
from casino_desktop.engine.candidates import Candidate
from casino_desktop.engine.state import State
from casino_desktop.players.search.exposure import Odds, sweepers, takers_of
from casino_desktop.players.search.pile_shares import PileShares
from casino_desktop.players.search.survey import hand_foreseen
from casino_desktop.players.search.value_net import ValueNet, holdings, next_side


class Account:
    """How often something goes to our side, and how often to another."""

    def __init__(self) -> None:
        self.won = 0.0
        self.lost = 0.0

    def add(self, won: float, lost: float) -> None:
        self.won += won
        self.lost += lost


class Ledger:
    """Who gets each thing that scores, as a mean over the ends. Our side is the one to move at the root."""

    def __init__(
        self, root: State, move: Candidate, pack: i64, value_net: ValueNet, ends: list[State]
    ) -> None:
        self.cards = [Account() for _ in range(52)]
        self.leftovers = [Account() for _ in range(52)]  # the part of `cards` that the last capture brings
        self.most_cards = Account()
        self.most_spades = Account()
        self.five_spades = Account()
        self.blank = Account()  # won when the other side ends with no point card
        self.blank_lead = 0.0  # the points that this adds to our lead
        self.last_capture = Account()
        self.later_sweep = Account()  # how often we end up ahead on the sweeps after the move, and behind
        self.sweeps_lead = 0.0  # in points, the move's own sweep too
        self._root = root
        self._side = root.rules.side(root.turn)
        self._own_sweep = (
            1.0 if root.is_sweep(move.used, move.value) and not root.short_by(self._side) else 0.0
        )
        self._open = (
            pack if root.rules.open_piles else pack & ~(root.pile0 | root.pile1 | root.pile2 | root.pile3)
        )
        self._value_net = value_net
        self._odds = Odds()
        self._weight = 1.0 / float(len(ends))
        for end in ends:
            if end.is_over():
                self._enter_result(end)
            elif end.rules.open_piles:
                self._enter_open_outlook(end)
            else:
                self._enter_outlook(end)

    def _enter_result(self, end: State) -> None:
        cards_worth = float(max(end.cards_worth(), 1))
        spades_worth = float(max(end.spades_worth() + end.rules.five_spades, 1))
        side: i64 = 0
        while side < end.sides:
            ours = 1.0 if side == self._side else 0.0
            pile = tally.final_pile(end, side)
            self._give_cards(self.cards, pile, ours)
            self._give_cards(self.leftovers, pile & end.table(), ours)
            self._give_part(self.most_cards, ours, float(tally.cards_points(end, side)) / cards_worth)
            self._give_part(self._spades(), ours, float(tally.spades_points(end, side)) / spades_worth)
            side += 1
        if end.last >= 0:
            self._give(self.last_capture, 1.0 if end.rules.side(end.last) == self._side else 0.0)
        self._enter_sweeps(end, 0.0)
        if (blank := tally.blank_side(end)) >= 0:
            # The blank side forfeits its majorities, and the other side gets all that the round had.
            kept = tally.cards_points(end, blank) + tally.spades_points(end, blank)
            gained = end.rules.round_points - end.rules.card_points(tally.final_pile(end, 1 - blank))
            gained -= tally.cards_points(end, 1 - blank) + tally.spades_points(end, 1 - blank)
            self._give(self.blank, 0.0 if blank == self._side else 1.0)
            self.blank_lead += float(kept + gained) * (-self._weight if blank == self._side else self._weight)

    def _spades(self) -> Account:
        return self.five_spades if self._root.rules.five_spades else self.most_spades

    def _enter_open_outlook(self, end: State) -> None:
        self._value_net.forecast(end)
        forecast = self._value_net.forecasts[self._side]
        shares = PileShares(end, self._open, self._side, forecast.points)
        cards = self._open
        while cards:
            self._give(self.cards[lowest(cards)], shares.chance(lowest(cards)))
            cards &= cards - 1
        self._give(self.most_cards, forecast.most_cards)
        self._give(self._spades(), forecast.most_spades)
        if end.rules.blank and end.sides == 2:
            self.blank.add(
                shares.chance_of_all(True) * self._weight, shares.chance_of_all(False) * self._weight
            )

    def _enter_outlook(self, end: State) -> None:
        self._value_net.forecast(end)
        unseen = self._open & ~end.loose
        side: i64 = 0
        while side < end.sides:
            unseen &= ~holdings(end, side)
            self._give_cards(self.cards, holdings(end, side), 1.0 if side == self._side else 0.0)
            side += 1
        self._odds.set(unseen, hand_foreseen(end))
        is_last_deal = count(unseen) <= end.seats * end.rules.hand_size(end.seats)
        sweeps_count = end.sweeps_open and (end.rules.late_sweeps or not is_last_deal)
        sweepable = sweeps_count and end.loose != 0 and end.stacks is None
        sweep = self._odds.of(sweepers(end.rules, end.loose)) if sweepable else 0.0
        self._enter_sweeps(end, sweep)
        edge = self._value_net.points_edge() - sweep * float(end.rules.sweep_points) - self._enter_table(end)
        to_come = end.rules.card_points(unseen) + end.rules.last_capture
        lead = edge / float(to_come) if to_come else 0.0
        ours = self._our_chance(end, (lead * float(end.sides - 1) + 1.0) / float(end.sides))
        self._give_cards(self.cards, unseen, ours)
        self._give(self.last_capture, ours)
        self._give(self.most_cards, self._chance_of_most(end, ALL))
        self._give(self.most_spades, self._chance_of_most(end, SPADES))

    def _enter_table(self, end: State) -> float:
        """Shares out the loose cards, and returns the lead in points that they give the next side."""
        rules = end.rules
        numerals = end.loose & rules.numerals
        sums = subset_sums(numerals)
        sides = float(end.sides)
        edge = 0.0
        cards = end.loose
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            risk = 0.0 if rules.fewest else self._odds.of(takers_of(rules, numerals, sums, card))
            # The next side has the first try and a rival the second. After that it is anybody's.
            chance = risk + (1.0 - risk) * (1.0 - risk) / sides
            self._give(self.cards[card], self._our_chance(end, chance))
            edge += float(rules.card_points(bit(card))) * (chance * sides - 1.0) / (sides - 1.0)
        return edge

    def _enter_sweeps(self, end: State, next_sweeps: float) -> None:
        """Adds an end's sweeps. `next_sweeps` is the chance that the next side sweeps what is left."""
        lead = self._lead_in_sweeps(end) - self._lead_in_sweeps(self._root)
        gain = 1.0 if next_side(end) == self._side else -1.0 / float(end.sides - 1)
        if end.short_by(next_side(end)):
            gain = 0.0
        self._add_sweeps(lead, 1.0 - next_sweeps)
        self._add_sweeps(lead + gain, next_sweeps)

    def _add_sweeps(self, lead: float, chance: float) -> None:
        weight = chance * self._weight
        self.sweeps_lead += lead * weight * float(self._root.rules.sweep_points)
        later = lead - self._own_sweep
        self.later_sweep.add(weight if later > 0.01 else 0.0, weight if later < -0.01 else 0.0)

    def _lead_in_sweeps(self, state: State) -> float:
        lead: i64 = 0
        side: i64 = 0
        while side < state.sides:
            if not state.short_by(side):  # in the Dominican ending, its sweeps score nothing
                lead += state.sweeps(side) * (state.sides - 1 if side == self._side else -1)
            side += 1
        return float(lead) / float(state.sides - 1)

    def _chance_of_most(self, end: State, among: i64) -> float:
        """Our chance of a majority. A decided one is counted, since the value net is never quite sure."""
        left = count(self._open & among & ~(end.pile0 | end.pile1 | end.pile2 | end.pile3))
        most: i64 = 0
        side: i64 = 0
        while side < end.sides:
            if side != self._side:
                most = max(most, count(end.pile(side) & among))
            side += 1
        lead = count(end.pile(self._side) & among) - most
        if lead > left or -lead > left:
            return 1.0 if lead > 0 else 0.0
        forecast = self._value_net.forecasts[self._side]
        return forecast.most_cards if among == ALL else forecast.most_spades

    def _our_chance(self, end: State, chance_of_next: float) -> float:
        chance = min(max(chance_of_next, 0.0), 1.0)
        return chance if next_side(end) == self._side else (1.0 - chance) / float(end.sides - 1)

    def _give_cards(self, accounts: list[Account], cards: i64, ours: float) -> None:
        cards &= self._open
        while cards:
            self._give(accounts[lowest(cards)], ours)
            cards &= cards - 1

    def _give(self, account: Account, ours: float) -> None:
        self._give_part(account, ours, 1.0)

    def _give_part(self, account: Account, ours: float, part: float) -> None:
        account.add(ours * part * self._weight, (1.0 - ours) * part * self._weight)

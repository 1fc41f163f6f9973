"""Samples *worlds*: deals of the unseen cards that fit the moves that a seat has seen. Compiled."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from casino_desktop.engine.bits import bit, count, lowest, rank_mask
from casino_desktop.engine.candidates import Candidate, Candidates
from casino_desktop.engine.state import State
from casino_desktop.players.search.chance import Chance, exp
from casino_desktop.players.search.exposure import shown_values
from casino_desktop.players.search.policy import Policy

# People and other programs do not play as the policy does, so no legal move rules a hand out.
_SURPRISE: Final = 0.01
_TEMPERATURE: Final = 0.09
_OPEN_PILES_TEMPERATURE: Final = 0.25
_AGAINST_THE_RULES: Final = 1e-9
_TRIES: Final = 24
_ENOUGH_REPEATS: Final = 12
_CASINO_VALUES: Final = 0x18000  # a bit for 15, and one for 16
_GOLDEN: Final = 0.6180339887


class Clue:
    """A move by another seat in this deal, with the state before it. Hidden hands there only have a size."""

    def __init__(self, before: State, move: Candidate, passes: i64) -> None:
        self.before = before
        self.move = move
        self.passes = passes


class Guess:
    """A hand that a seat may hold."""

    def __init__(self, hand: i64, likelihood: float) -> None:
        self.hand = hand
        self.likelihood = likelihood
        self.weight = 0.0
        self.weight_so_far = 0.0  # with that of every lower hand


class Suspect:
    """A hidden hand, and a sample of the hands that it may be."""

    def __init__(self, seat: i64, size: i64, clues: list[Clue]) -> None:
        self.seat = seat
        self.size = size
        self.clues = clues  # the latest first
        self.guesses: dict[int, Guess] = {}
        self.in_order: list[Guess] = []
        self.drawn: i64 = 0


class Worlds:
    def __init__(self, root: State, unseen: i64, suspects: list[Suspect], chance: Chance) -> None:
        self._root = root
        self._unseen = unseen
        self._suspects = suspects
        self._chance = chance
        self._found = Candidates(root)
        self._fresh: i64 = 0
        self._temperature = _OPEN_PILES_TEMPERATURE if root.rules.open_piles else _TEMPERATURE
        self._spoken_for: i64 = 0  # a casino that some build needs as 15 or 16
        for suspect in suspects:
            self._spoken_for |= root.rules.all_holders(root.owned_values(suspect.seat, 0) & _CASINO_VALUES)
        self._spot = chance.fraction()

    def weigh(self, policy: Policy, hands: i64, work: i64) -> None:
        """Samples more hands for each hidden one, weighted by how likely each makes that seat's moves."""
        for suspect in self._suspects:
            if not suspect.clues or suspect.drawn > len(suspect.guesses) * _ENOUGH_REPEATS:
                continue
            limit = policy.work + work // len(self._suspects)
            goal = suspect.drawn + hands
            while suspect.drawn < goal and policy.work <= limit:
                hand = self._filled(suspect, self._shown(suspect, self._unseen), self._unseen)
                guess = suspect.guesses.get(hand)
                if guess is None:
                    guess = Guess(hand, self._likelihood(policy, suspect, hand))
                    suspect.guesses[hand] = guess
                guess.weight += guess.likelihood
                suspect.drawn += 1
                policy.work += 6
            suspect.in_order = [suspect.guesses[key] for key in sorted(suspect.guesses)]
            total = 0.0
            for each in suspect.in_order:
                total += each.weight
                each.weight_so_far = total

    def deal(self, world: State, with_stock: bool) -> None:
        """Makes `world` the root with the hidden hands filled in, and the stock too if it is needed."""
        world.assign(self._root)
        if not self._deal_likely(world):
            self._deal_evenly(world)
        if with_stock:
            left = self._unseen & ~(world.hand0 | world.hand1 | world.hand2 | world.hand3)
            stock: list[int] = []
            while left:
                card = self._chance.card_of(left, count(left))
                stock.append(lowest(card))
                left ^= card
            world.stock = bytes(stock)

    def _deal_likely(self, world: State) -> bool:
        left = self._unseen
        for suspect in self._suspects:
            hand: i64 = 0
            tries: i64 = _TRIES
            while not hand or hand & ~left:
                if not tries:
                    return False
                tries -= 1
                if suspect.in_order and count(left) > suspect.size:
                    hand = self._pick(suspect)
                else:
                    hand = self._filled(suspect, self._shown(suspect, left), left)
            if not world.rules.covers(hand, shown_values(world, suspect.seat)):
                return False
            world.set_hand(suspect.seat, hand)
            left ^= hand
        return True

    def _deal_evenly(self, world: State) -> None:
        left = self._unseen
        for suspect in self._suspects:
            world.set_hand(suspect.seat, self._shown(suspect, left))
            left &= ~world.hand(suspect.seat)
        for suspect in self._suspects:
            world.set_hand(suspect.seat, self._filled(suspect, world.hand(suspect.seat), left))
            left &= ~world.hand(suspect.seat)

    def _pick(self, suspect: Suspect) -> i64:
        """Draws a hand by its weight. Steps of the golden ratio spread the first seat's hands evenly."""
        if suspect is self._suspects[0]:
            self._spot += _GOLDEN - 1.0 if self._spot + _GOLDEN >= 1.0 else _GOLDEN
            spot = self._spot
        else:
            spot = self._chance.fraction()
        guesses = suspect.in_order
        wanted = spot * guesses[-1].weight_so_far
        low: i64 = 0
        high: i64 = len(guesses) - 1
        while low < high:
            middle = (low + high) >> 1
            if guesses[middle].weight_so_far <= wanted:
                low = middle + 1
            else:
                high = middle
        return guesses[low].hand

    def _shown(self, suspect: Suspect, among: i64) -> i64:
        """Picks a card for each value that the seat is known to hold."""
        hand: i64 = 0
        values = shown_values(self._root, suspect.seat)
        while values:
            holders = self._holders(lowest(values)) & among & ~hand
            hand |= self._chance.card_of(holders, count(holders))
            values &= values - 1
        return hand

    def _holders(self, value: i64) -> i64:
        """The cards that a hidden hand may be keeping for its build of this value."""
        holders = self._root.rules.holders(value)
        return holders if bit(value) & _CASINO_VALUES else holders & ~self._spoken_for

    def _filled(self, suspect: Suspect, hand: i64, among: i64) -> i64:
        """Fills a hand up at random. Successive hands avoid repeating cards, which evens out the sample."""
        missing = suspect.size - count(hand)
        while missing > 0:
            if not self._fresh & among & ~hand:
                self._fresh = self._unseen
            choices = self._fresh & among & ~hand
            card = self._chance.card_of(choices, count(choices))
            self._fresh ^= card
            hand |= card
            missing -= 1
        return hand

    def _likelihood(self, policy: Policy, suspect: Suspect, hand: i64) -> float:
        rules = self._root.rules
        likelihood = 1.0
        # A hand with two cards for a build is dealt twice as often as it should be.
        values = shown_values(self._root, suspect.seat)
        while values:
            likelihood /= float(count(hand & self._holders(lowest(values))))
            values &= values - 1
        for clue in suspect.clues:
            if rules.draw and clue.before.stock_size():
                hand ^= self._chance.card_of(hand, count(hand))
            hand |= bit(clue.move.card)
            clue.before.set_hand(suspect.seat, hand)
            likelihood *= self._chance_of(policy, clue)
        return likelihood

    def _chance_of(self, policy: Policy, clue: Clue) -> float:
        state, move, found = clue.before, clue.move, self._found
        if not state.keeps_duty(move.card, move.used, move.value):
            return _AGAINST_THE_RULES
        found.fill_sensible(state)
        policy.score_all(state, found, clue.passes)
        score = policy.score(state, move)
        total = 0.0
        may_trail = False
        index: i64 = 0
        while index < found.size:
            other = found.moves[index]
            total += exp((other.score - score) / self._temperature)
            may_trail = may_trail or not other.used
            index += 1
        if not move.used and not may_trail:
            return _AGAINST_THE_RULES
        plain = state.rules.plain
        alike = state.hand(state.turn) & rank_mask(move.card >> 2) & plain if bit(move.card) & plain else 1
        return (1.0 / max(total, 1.0) + _SURPRISE) / float(count(alike))

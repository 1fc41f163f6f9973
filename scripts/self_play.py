"""Seeded rounds for the computer to play against itself, in portions that a process can be given."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

import numpy as np

from casino_desktop.engine import Position, dealing
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.ruleset import Ruleset
from casino_desktop.engine.state import PASS_CARD, State
from casino_desktop.players.search.exposure import cards_held, passes_after
from casino_desktop.players.search.survey import LONGEST_PLAYED_OUT
from casino_desktop.players.search.weights import Weights

Tables = tuple[tuple[str, int], ...]  # rules and players
# Where piles are open a deep search asks about any move, so the value net must also see what poor ones leave.
SECOND_BEST, ANY_MOVE = 0.1, 0.02


@dataclass(frozen=True)
class Rounds:
    tables: Tables  # taken in turn
    size: int
    seed: int
    weights: dict[str, Any]  # as a file has them

    def deals(self) -> Iterator[Position]:
        chance = np.random.default_rng(self.seed)
        for rules, seats in islice(
            cycle([(Rules.parse(text), seats) for text, seats in self.tables]), self.size
        ):
            pack = list(rules.family.pack)
            deck = [pack[place] for place in chance.permutation(len(pack)).tolist()]
            yield dealing.first_deal(rules, seats, seats - 1, deck)


def pauses_in_deals(rules: Ruleset, seats: int) -> bool:
    """Whether the hands are too long for a search to play to their end."""
    return rules.hand_size(seats) > LONGEST_PLAYED_OUT


def pauses(state: State, weights: Weights, leader: int) -> Iterator[None]:
    """Plays by the policy, pausing wherever a search would ask for the value net with this seat to lead."""
    rules, pack = state.rules, state.rules.pack
    found, passes, policy = Candidates(state), 0, weights.policy_for(state, pack)
    in_deals = pauses_in_deals(rules, state.seats)
    period = state.seats * (1 if rules.open_piles else 2 if in_deals else rules.hand_size(state.seats))
    plies, chance = 0, random.Random(state.hand(0))
    while not state.is_over():
        move = policy.favourite(state, found, passes)
        if rules.open_piles and found.size and (luck := chance.random()) < SECOND_BEST:
            move = found.moves[chance.randrange(found.size)] if luck < ANY_MOVE else found.take_top()
        passes = passes_after(state, passes, move.card, move.used)
        state.place(move.card, move.used, move.value)
        plies += move.card < PASS_CARD
        goes_on = not (state.is_over() or state.awaits_call()) if in_deals else state.stock_size()
        if (plies - leader) % period == 0 and goes_on:
            yield
            if not rules.open_piles:
                passes, policy = passes * in_deals, weights.policy_for(state, pack)
        if not cards_held(state):
            passes = 0
        state.pass_turn()

"""Seeded rounds for the computer to play against itself, in portions that a process can be given."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

import numpy as np

from casino_desktop.engine import Position, dealing
from casino_desktop.engine.bits import ALL
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.cards import DECK
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.state import State
from casino_desktop.players.search.exposure import passes_after
from casino_desktop.players.search.net import Layers
from casino_desktop.players.search.policy import Policy

Tables = tuple[tuple[str, int], ...]  # rules and players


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
            deck = [DECK[card] for card in chance.permutation(52).tolist()]
            yield dealing.first_deal(rules, seats, seats - 1, deck)


def pauses(state: State, layers: Layers, leader: int) -> Iterator[None]:
    """Plays by the policy, pausing wherever a search would ask for the value net with this seat to lead."""
    found, passes, policy = Candidates(state), 0, Policy(layers, state, ALL)
    plies = 0
    while not state.is_over():
        move = policy.favourite(state, found, passes)
        passes = passes_after(state, passes, move.card, move.used)
        state.place(move.card, move.used, move.value)
        plies += 1
        if (plies - leader) % (state.seats * 4) == 0 and state.stock_size():
            yield
            passes, policy = 0, Policy(layers, state, ALL)
        state.pass_turn()

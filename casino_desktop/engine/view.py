"""A round as one seat sees it: its own hand and the open cards, but no hidden card."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field

from casino_desktop.engine import legality, listing
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.state import State, new_stack
from casino_desktop.engine.table import Table


@dataclass(frozen=True, slots=True)
class Step:
    """A move of this round, with what everyone saw of it."""

    seat: int
    move: Move
    table: Table  # before the move
    stock_size: int  # before the move
    swept: bool
    cleared: bool = False  # the five of spades took the table, with no sum to show for it


@dataclass(frozen=True)
class OpenFacts(ABC):
    """The part of a round that lies open to every seat."""

    rules: Rules
    table: Table
    turn: int
    piles: tuple[Cards, ...]
    last: int | None
    sweeps: tuple[int, ...]
    score: tuple[int, ...]
    carry: tuple[int, int]

    def side(self, seat: int) -> int:
        return self.rules.core.side(seat)

    @property
    def takes_leftovers(self) -> int | None:
        """The seat that gets what lies on the table when the round ends."""
        return self.last

    @abstractmethod
    def state(self) -> State: ...

    def legal_moves(self) -> Iterator[Move]:
        """Yields every legal move once. A view has none when it is another seat's turn."""
        return listing.legal_moves(self.state())

    def refusal(self, move: Move) -> Reason | None:
        return legality.refusal(self.state(), move)

    def is_legal(self, move: Move) -> bool:
        return self.refusal(move) is None

    def _state(self, seats: int, stock: bytes) -> State:
        rules = self.rules.core
        state = State(rules, seats, stock)
        state.loose = self.table.loose.mask
        for build in self.table.builds:
            state.stacks = new_stack(build.cards.mask, build.value, build.owner, state.stacks)
        for side, pile in enumerate(self.piles):
            state.add_to_pile(side, pile.mask)
            for _ in range(self.sweeps[side]):
                state.add_sweep(side)
        state.turn = self.turn
        state.last = -1 if self.last is None else self.last
        state.sweeps_open = rules.sweeps and not 0 < rules.sweep_limit <= max(self.score)
        state.cards_carry, state.spades_carry = self.carry
        return state


@dataclass(frozen=True)
class View(OpenFacts):
    """A seat's hand and all that is open. `unseen` is the other hands and the stock, as one set."""

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    stock_size: int
    unseen: Cards
    steps: tuple[Step, ...] = field(repr=False)

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves of the round so far."""
        return tuple(step.move for step in self.steps)

    @property
    def is_over(self) -> bool:
        return not (self.hand or self.unseen)

    @property
    def deals_left(self) -> int:
        if self.rules.core.draw:
            return 0
        return -(-self.stock_size // (4 * len(self.hand_sizes)))

    def state(self) -> State:
        """Makes a state in which the other hands are empty and the stock's cards are placeholders."""
        state = self._state(len(self.hand_sizes), bytes(self.stock_size))
        state.set_hand(self.seat, self.hand.mask)
        return state

    def is_sweep(self, move: Move) -> bool:
        return self.state().is_sweep(move.used.mask, move.value)

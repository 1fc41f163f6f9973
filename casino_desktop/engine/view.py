"""A round as one seat sees it: its own hand and the open cards, but no hidden card."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from casino_desktop.engine import legality, listing
from casino_desktop.engine.african_state import new_state
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.grouping import is_clearing
from casino_desktop.engine.moves import PASS, Move
from casino_desktop.engine.open_piles import OpenPiles, laid_in_order
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.state import State, new_stack
from casino_desktop.engine.table import Call, Table, in_order

OrderedPiles = tuple[tuple[Card, ...], ...]  # by seat, each from the bottom up; empty where piles are closed
Known = tuple[frozenset[int], ...]  # by seat, the values that it is known to hold, for Khasino's partners


@dataclass(frozen=True, slots=True)
class Step:
    """A move of this round, with what everyone saw of it."""

    seat: int
    move: Move
    table: Table  # before the move
    stock_size: int  # before the move
    swept: bool
    cleared: bool = False  # the five of spades took the table, with no sum to show for it
    # Khasino's facts, before the move.
    open_piles: OrderedPiles = ()
    known: Known = ()
    call: Call | None = None

    @staticmethod
    def of(state: State, move: Move, table: Table) -> Step:
        """Describes a legal move that is about to be made in a state, whose table this is."""
        swept, cleared = state.is_sweep(move.used.mask, move.value), is_clearing(state.rules, table, move)
        return Step(state.turn, move, table, state.stock_size(), swept, cleared, *african_facts(state))

    @property
    def stolen(self) -> Cards:
        """The cards that it took from open piles."""
        return self.move.used - self.table.cards

    @property
    def losses(self) -> dict[int, Cards]:
        """The stolen cards, by the seat whose pile they came from."""
        lost = (self.stolen & Cards.of(pile) for pile in self.open_piles)
        return {seat: cards for seat, cards in enumerate(lost) if cards}


def without_passes(steps: Iterable[Step]) -> list[Step]:
    """The steps that players see as moves. A pass is only the end of the wait for a call."""
    return [step for step in steps if step.move != PASS]


def african_facts(state: State) -> tuple[OrderedPiles, Known, Call | None]:
    """Reads a state's `open_piles`, `known` and `call`."""
    if (piles := state.open_piles) is None:
        return (), (), None
    seats, values = range(state.seats), range(state.rules.highest + 1)
    known = (frozenset(value for value in values if piles.known(seat) >> value & 1) for seat in seats)
    call = Call(state.turn ^ 2, in_order(piles.call)) if piles.call else None
    return (
        tuple(in_order(piles.pile(seat)) for seat in seats),
        tuple(known) if state.rules.teams else (),
        call,
    )


@dataclass(frozen=True)
class OpenFacts(ABC):
    """The part of a round that lies open to every seat."""

    rules: Rules
    table: Table
    turn: int
    piles: tuple[Cards, ...]  # by side
    last: int | None
    sweeps: tuple[int, ...]
    score: tuple[int, ...]
    carry: tuple[int, int]
    open_piles: OrderedPiles = field(default=(), kw_only=True)
    known: Known = field(default=(), kw_only=True)
    call: Call | None = field(default=None, kw_only=True)

    def side(self, seat: int) -> int:
        return self.rules.core.side(seat)

    @property
    def active_seat(self) -> int:
        """The seat whose turn the players see it as. A capture's turn lasts until its call is over."""
        return self.call.seat if self.call else self.turn

    @property
    def takes_leftovers(self) -> int | None:
        """The seat that gets what lies on the table when the round ends."""
        return self.last

    def stealable(self, seat: int) -> OrderedPiles:
        """By seat, the piles that this seat may steal from, and no cards for the others."""
        return tuple(
            () if self.side(at) == self.side(seat) else pile for at, pile in enumerate(self.open_piles)
        )

    @abstractmethod
    def state(self) -> State: ...

    def legal_moves(self) -> Iterator[Move]:
        """Yields every legal move once. A view has none when it is another seat's turn."""
        return listing.legal_moves(self.state())

    def refusal(self, move: Move) -> Reason | None:
        return legality.refusal(self.state(), move)

    def is_legal(self, move: Move) -> bool:
        return self.refusal(move) is None

    def _state(self, seats: int, stock: bytes, held: int) -> State:
        """Makes a state with empty hands. `held` is how many cards they really have."""
        rules = self.rules.core
        state = new_state(rules, seats, stock)
        state.loose = self.table.loose.mask
        for build in self.table.builds:
            state.stacks = new_stack(build.cards.mask, build.value, build.owner, state.stacks)
            if build.order:
                state.stacks.order = laid_in_order(list(build.order))
        for side, pile in enumerate(self.piles):
            state.add_to_pile(side, pile.mask)
            for _ in range(self.sweeps[side]):
                state.add_sweep(side)
        state.turn = self.turn
        state.last = -1 if self.last is None else self.last
        state.sweeps_open = rules.sweeps and not 0 < rules.sweep_limit <= max(self.score)
        state.cards_carry, state.spades_carry = self.carry
        state.is_opening = held + len(stock) == rules.dealt
        if rules.exact:
            lacking = (rules.target - points for points in self.score)
            state.short_bytes = sum(
                short << 8 * side for side, short in enumerate(lacking) if 1 <= short <= 3
            )
        if state.open_piles is not None:
            self._lay_open(state.open_piles)
        return state

    def _lay_open(self, piles: OpenPiles) -> None:
        for seat, pile in enumerate(self.open_piles):
            piles.set_pile(seat, laid_in_order(list(pile)))
        for seat, values in enumerate(self.known):
            for value in values:
                piles.set_known(seat, value, True)
        if self.call:
            piles.call = laid_in_order(list(self.call.cards))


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
        return -(-self.stock_size // (self.rules.hand_size(len(self.hand_sizes)) * len(self.hand_sizes)))

    def state(self) -> State:
        """Makes a state in which the other hands are empty and the stock's cards are placeholders."""
        state = self._state(len(self.hand_sizes), bytes(self.stock_size), sum(self.hand_sizes))
        state.set_hand(self.seat, self.hand.mask)
        return state

    def is_sweep(self, move: Move) -> bool:
        return self.state().is_sweep(move.used.mask, move.value)

"""All that one seat may know of a game, at one revision."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import chain, pairwise, zip_longest
from typing import overload

from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.moves import SHIYA
from casino_desktop.engine.position import Position
from casino_desktop.engine.round_positions import RoundPositions
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.series import Series
from casino_desktop.engine.view import View


class Phase(Enum):
    PLAY = auto()
    SCORE = auto()  # a round has ended, and the next waits until all are ready
    OVER = auto()


class Presence(Enum):
    """Who is playing a seat just now, at a table with guests."""

    HERE = "here"  # at the host's screen
    CONNECTED = "connected"
    AWAY = "away"
    FREE = "free"
    STAND_IN = "stand-in"  # a computer plays for them
    COMPUTER = "computer"


class Arrival(Enum):
    """What led to a snapshot from the one before it, which tells the table how to animate it."""

    MOVE = auto()  # by the last of its steps
    DEAL = auto()  # a round begins
    JUMP = auto()  # undo, redo, a change of seat
    CUT = auto()  # another game


_Deal = tuple[Cards, ...]  # what each seat received


@dataclass(frozen=True)
class FinishedRound:
    """A round's end and its deals. Every card of it has been played, so none is a secret."""

    end: Position
    deals: Sequence[_Deal]

    @staticmethod
    def of(positions: RoundPositions) -> FinishedRound:
        return FinishedRound(positions[-1], _Deals(positions))


class _Deals(Sequence[_Deal]):
    """A round's deals, worked out when first asked for. Cards drawn one by one count as one long deal."""

    def __init__(self, positions: RoundPositions) -> None:
        self._positions = positions

    def __len__(self) -> int:
        return len(self._all)

    @overload
    def __getitem__(self, index: int) -> _Deal: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[_Deal]: ...

    def __getitem__(self, index: int | slice) -> _Deal | Sequence[_Deal]:
        return self._all[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._all == tuple(other)

    def __hash__(self) -> int:
        return hash(self._all)

    def __repr__(self) -> str:
        return repr(self._all)

    @cached_property
    def _all(self) -> tuple[_Deal, ...]:
        by_seat = []
        for held in zip(*self._positions.hands(), strict=True):
            received = [Cards(new) for before, after in pairwise((0, *held)) if (new := after & ~before)]
            if self._positions[0].rules.core.draw:
                received[1:] = [Cards.of(chain(*received[1:]))]
            by_seat.append(received)
        return tuple(zip_longest(*by_seat, fillvalue=NO_CARDS))


@dataclass(frozen=True)
class Snapshot:
    """What a seat's screen shows. Two games that differ only in hidden cards or seed give equal ones."""

    revision: int
    arrival: Arrival
    phase: Phase
    view: View  # of the round on the table: while a score is shown, the one that has ended
    open_hands: tuple[Cards, ...]  # by seat: its own, open ones, or all where only computers play
    seats: tuple[Seat, ...]
    dealer: int
    plays_open: bool  # the people see each other's cards
    head_start: tuple[int, ...]  # by side, or empty for none
    rounds: tuple[FinishedRound, ...]
    one_round: bool  # a side game, which has no winner
    winner: int | None
    series: Series
    aids: frozenset[str]  # which of hints and undo this seat has used
    can_undo: bool
    can_redo: bool
    call_seconds: float = 0.0  # how long play waits for a call in all, while `view.call` is set

    @property
    def can_move(self) -> bool:
        """Whether this seat's person is to play a card."""
        return self._is_awaited and not self.view.call

    @property
    def can_call(self) -> bool:
        """Whether this seat's person may call shiya just now."""
        return self._is_awaited and self.view.call is not None and self.view.is_legal(SHIYA)

    @property
    def _is_awaited(self) -> bool:
        seat = self.view.seat
        return self.phase is Phase.PLAY and self.view.turn == seat and self.seats[seat].is_person

    @property
    def round_index(self) -> int:
        return len(self.rounds) - (self.phase is not Phase.PLAY)

    @property
    def has_moves(self) -> bool:
        return bool(self.view.steps) or any(finished.end.steps for finished in self.rounds)

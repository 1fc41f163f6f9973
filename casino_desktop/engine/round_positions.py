"""The positions of one round. Those between its first and its last are made only when they are asked for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import overload

from casino_desktop.engine import legality
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.table import Table
from casino_desktop.engine.view import Step


class RoundPositions(Sequence[Position]):
    """A round from its start to `last`, whose steps say what lies between. It never changes."""

    def __init__(self, first: Position, last: Position, known: tuple[Position, ...] = ()) -> None:
        self._first, self._last, self._known = first, last, known

    @staticmethod
    def played(first: Position, moves: Sequence[Move]) -> RoundPositions:
        """Plays moves from a round's start, as far as they are legal. It is quicker than `after` for many."""
        state, steps = first.state(), []
        for move in moves:
            if legality.refusal(state, move):
                break
            steps.append(Step.of(state, move, Table.of(state)))
            state.play(move.card, move.used.mask, move.value)
        return RoundPositions(first, first._taken_from(state, *steps) if steps else first)  # noqa: SLF001

    def after(self, move: Move) -> RoundPositions:
        """The round with one more move. Raises `IllegalMove`."""
        last = self._last.play(move)
        return RoundPositions(self._first, last, self._known and (*self._known, last))

    def before_last_move(self) -> RoundPositions:
        return RoundPositions(self._first, self._all[-2], self._all[:-1])

    def hands(self) -> list[tuple[int, ...]]:
        """The mask of each seat's hand in each position, without making the positions."""
        state, seats = self._first.state(), range(len(self._first.hands))
        held = [tuple(map(state.hand, seats))]
        for step in self._last.steps:
            state.play(step.move.card, step.move.used.mask, step.move.value)
            held.append(tuple(map(state.hand, seats)))
        return held

    def __len__(self) -> int:
        return len(self._last.steps) + 1

    @overload
    def __getitem__(self, index: int) -> Position: ...

    @overload
    def __getitem__(self, index: slice) -> Sequence[Position]: ...

    def __getitem__(self, index: int | slice) -> Position | Sequence[Position]:
        if index == -1:
            return self._last
        return self._first if index == 0 else self._all[index]

    def __iter__(self) -> Iterator[Position]:
        return iter(self._all)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._all == tuple(other)

    @property
    def _all(self) -> tuple[Position, ...]:
        if not self._known:
            moves = [step.move for step in self._last.steps]
            earlier = accumulate(moves[:-1], Position.play, initial=self._first) if moves else ()
            self._known = (*earlier, self._last)
        return self._known

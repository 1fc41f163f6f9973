"""The record of a game: its rules, seats, decks and moves. Saving, undo, replay and review all use it."""

from __future__ import annotations

import os
from dataclasses import dataclass, field, replace

from casino_desktop.engine.cards import Card
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.series import Series

HINT, UNDO = AIDS = ("hint", "undo")


@dataclass
class Record:
    rules: Rules
    seats: tuple[Seat, ...]
    seed: int
    start: Position | None = None
    dealer: int | None = None  # of the first round; None is the last seat, or whoever dealt `start`
    series: Series = field(default_factory=Series)  # as it stood when this game began
    head_start: tuple[int, ...] = ()  # by side, or empty for none
    open_hands: bool = False  # the people at the table see each other's cards; the computers never do
    decks: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # by round, from 0
    moves: list[list[Move]] = field(default_factory=lambda: [[]])  # by round
    aids: set[tuple[int, str]] = field(default_factory=set)  # a seat, and an aid that it has used
    id: str = field(default_factory=lambda: os.urandom(16).hex())  # lets statistics count a game once
    # The turns that had help, as a round and a move, both from 0. Games from before format 4 name none.
    hinted: set[tuple[int, int]] = field(default_factory=set)

    def __post_init__(self) -> None:
        sides = self.rules.sides(len(self.seats))
        if self.start is not None and len(self.start.hands) != len(self.seats):
            raise ValueError("the starting position needs one hand for each seat")
        if self.dealer not in (None, *range(len(self.seats))):
            raise ValueError(f"there is no seat {self.dealer} to deal among {len(self.seats)} players")
        if not all(side in range(sides) for side in self.series.winners):
            raise ValueError("a game of the series was won by a side that is not at the table")
        if not any(self.head_start):
            self.head_start = ()
        elif len(self.head_start) != sides or self.start is not None:
            raise ValueError("a head start needs a figure for each side, and a game that starts with a deal")
        elif not all(points in self.rules.head_starts for points in self.head_start):
            raise ValueError(f"a head start is from 0 to {self.rules.head_starts[-1]} points")

    @property
    def opening_score(self) -> tuple[int, ...] | None:
        """The score before the first round, or None for zeros. In misère a head start goes to the others."""
        if self.rules.core.fewest:
            return tuple(max(self.head_start) - points for points in self.head_start) or None
        return self.head_start or None

    @property
    def turn(self) -> tuple[int, int]:
        """The round and the move that come next, as `hinted` names them."""
        return len(self.moves) - 1, len(self.moves[-1])

    def copy(self) -> Record:
        moves = [list(moves) for moves in self.moves]
        return replace(
            self, decks=dict(self.decks), moves=moves, aids=set(self.aids), hinted=set(self.hinted)
        )

    def begins_with(self, start: Record) -> bool:
        """Whether this record's moves begin with all those of `start`."""
        own, first = ([move for moves in record.moves for move in moves] for record in (self, start))
        return own[: len(first)] == first

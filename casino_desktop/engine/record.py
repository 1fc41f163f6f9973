"""All that a game is made from. Saving, undo, replay and review come from this one record."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from casino_desktop.engine.cards import Card, excerpt
from casino_desktop.engine.rules import Rules

if TYPE_CHECKING:
    from casino_desktop.engine.moves import Move
    from casino_desktop.engine.position import Position

PERSON = "person"
LEVELS = ("beginner", "casual", "strong", "expert")
AIDS = ("hint", "undo")
MAX_NAME_LENGTH = 40


def clean_name(name: str) -> str:
    """A name as typed, less what could not stand on one line of a file."""
    kept = "".join(" " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c for c in name)
    return kept.strip()[:MAX_NAME_LENGTH].strip()


@dataclass(frozen=True)
class Seat:
    """Who sits somewhere: `kind` is `PERSON` or a level. With no name, the window picks one."""

    kind: str = PERSON
    name: str = ""

    def __post_init__(self) -> None:
        if self.kind not in (PERSON, *LEVELS):
            levels = ", ".join(LEVELS)
            raise ValueError(f"a seat holds a {PERSON} or one of {levels}, not {excerpt(self.kind)}")
        object.__setattr__(self, "name", clean_name(self.name))

    @property
    def is_person(self) -> bool:
        return self.kind == PERSON


def people_among(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.is_person]


@dataclass
class Record:
    rules: Rules
    seats: tuple[Seat, ...]
    seed: int
    start: Position | None = None
    decks: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # by round, from 0
    moves: list[list[Move]] = field(default_factory=lambda: [[]])  # by round
    aids: set[str] = field(default_factory=set)
    id: str = field(default_factory=lambda: os.urandom(16).hex())  # lets statistics count a game once

    def __post_init__(self) -> None:
        self.rules.sides(len(self.seats))
        if self.start is not None and len(self.start.hands) != len(self.seats):
            raise ValueError("the starting position needs one hand for each seat")

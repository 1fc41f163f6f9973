"""Last deals with one best move, and the files that they ship in."""

from __future__ import annotations

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from casino_desktop.assets import asset
from casino_desktop.engine import Move, Position
from casino_desktop.engine.rules import Rules

GRADES = ("easy", "medium", "hard")
TOLD_OF_A_PILE = 3  # how many of an open pile's top cards a puzzle names, as the table shows only one
# There is a collection for each of these presets.
FILES = {"classic": "puzzles.json", "norwegian": "norwegian.json", "khasino": "khasino.json"}


@dataclass(frozen=True)
class Puzzle:
    """A last deal with one best move."""

    position: Position
    grade: str
    margins: Mapping[Move, int]  # at the round's end, after each legal move
    line: tuple[Move, ...]  # best play to the round's end

    @property
    def id(self) -> str:
        """A checksum of the position, so that what is stored as solved stays true in a new collection."""
        return f"{zlib.crc32(str(self.position).encode()):08x}"

    @property
    def answer(self) -> Move:
        return self.line[0]

    def cost(self, move: Move) -> int:
        return self.margins[self.answer] - self.margins[move]


class FeaturedPuzzle(Protocol):
    """A puzzle that another feature, such as the daily one, places among the collection's."""

    puzzle: Puzzle

    def title(self) -> str: ...

    def note_solved(self) -> None: ...

    def follow_up(self) -> str:
        """Returns the label of a button to offer once the answer is known, or "" for none."""

    def open_follow_up(self) -> None: ...


def load(preset: str = "classic") -> list[Puzzle]:
    """Reads a preset's collection, which runs from easy to hard."""
    return list(map(_puzzle, _entries(asset("puzzles", FILES[preset]))))


def preset_for(rules: Rules) -> str:
    """Picks the collection for a player's rules by what is hardest to relearn: steals and card values."""
    if rules.family.open_piles:
        return "khasino"
    return "norwegian" if rules["values"] in ("nordic", "either") else "classic"


def load_one(path: Path, number: int) -> Puzzle:
    """Reads a single puzzle from a file. The numbers wrap round, so any will do."""
    entries = _entries(path)
    return _puzzle(entries[number % len(entries)])


def _entries(path: Path) -> list[dict[str, Any]]:
    return list(json.loads(path.read_text(encoding="utf-8")))


def _puzzle(entry: dict[str, Any]) -> Puzzle:
    return Puzzle(
        Position.parse(entry["position"]),
        entry["grade"],
        {Move.parse(move): margin for move, margin in entry["margins"].items()},
        tuple(map(Move.parse, entry["line"].split())),
    )


def write(puzzles: Sequence[Puzzle]) -> str:
    entries = (
        {
            "grade": puzzle.grade,
            "position": str(puzzle.position),
            "line": " ".join(map(str, puzzle.line)),
            "margins": {str(move): margin for move, margin in puzzle.margins.items()},
        }
        for puzzle in puzzles
    )
    return "[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n"

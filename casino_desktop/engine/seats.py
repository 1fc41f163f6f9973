"""Who sits at the table."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from casino_desktop.engine.cards import excerpt

PERSON = "person"
LEVELS = ("beginner", "casual", "strong", "expert")
MAX_NAME_LENGTH = 40


class Occupant(Enum):
    PERSON = auto()
    COMPUTER = auto()


def clean_name(name: str) -> str:
    """Trims a typed name, and replaces the characters that could not stand on one line of a file."""
    kept = "".join(" " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") else c for c in name)
    return kept.strip()[:MAX_NAME_LENGTH].strip()


@dataclass(frozen=True)
class Seat:
    """A person or a computer at the table. An empty name or portrait means the default one."""

    occupant: Occupant = Occupant.PERSON
    name: str = ""
    level: str = ""  # only a computer has one
    portrait: str = ""
    person: str = ""  # the id of someone of the house, which outlasts a change of name

    def __post_init__(self) -> None:
        if self.level not in (("",) if self.is_person else LEVELS):
            levels = ", ".join(LEVELS)
            raise ValueError(f"a seat holds a {PERSON} or one of {levels}, not {excerpt(self.level)}")
        if not re.fullmatch(r"[a-z-]{0,40}", self.portrait):
            raise ValueError(f"{excerpt(self.portrait)} is not the name of a portrait")
        if not re.fullmatch(r"[0-9a-z]{0,32}" if self.is_person else "", self.person):
            raise ValueError(f"{excerpt(self.person)} is not the id of a person in this seat")
        object.__setattr__(self, "name", clean_name(self.name))

    @staticmethod
    def of(kind: str, name: str = "", portrait: str = "", person: str = "") -> Seat:
        """Makes a seat from its `kind`: `PERSON`, or a computer's level."""
        if kind == PERSON:
            return Seat(Occupant.PERSON, name, "", portrait, person)
        return Seat(Occupant.COMPUTER, name, kind, portrait, person)

    @property
    def kind(self) -> str:
        """The one word by which files name a seat: `PERSON`, or a computer's level."""
        return self.level or PERSON

    @property
    def is_person(self) -> bool:
        return self.occupant is Occupant.PERSON


def people_among(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if seat.is_person]


def attended(seats: Sequence[Seat]) -> list[int]:
    """The seats that get snapshots: the people's, or the first seat where only computers play."""
    return people_among(seats) or [0]

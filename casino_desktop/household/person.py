"""The people of the house, and which of them sat where."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, fields

from casino_desktop.engine.seats import PERSON, Seat, people_among
from casino_desktop.storage.formats import convert, parsed

FIRST = "first"  # the id of whoever played before anyone had a name
UNNAMED = "you"
SeatRow = tuple[str, str, str, str]  # a seat in a JSON file: its kind, name, portrait and person


@dataclass(frozen=True)
class PersonalSettings:
    """The settings that each person has for themselves."""

    lights: str = "full"
    hints: bool = True
    tutor: bool = False
    card_memory: bool = False
    ask_before_trail: bool = True
    large_index: bool = False
    large_text: bool = False
    lessons_offered: bool = False


PERSONAL = tuple(field.name for field in fields(PersonalSettings))
# At a shared screen, these are on if they are for anyone who sits there.
OF_THE_SCREEN = ("large_text", "lessons_offered")


@dataclass(frozen=True)
class Person:
    id: str = FIRST
    name: str = ""
    portrait: str = ""
    settings: PersonalSettings = PersonalSettings()
    known_as: str = ""  # the `name_key` of their games from before seats had ids

    @property
    def seat(self) -> Seat:
        return Seat.of(PERSON, self.name, self.portrait, self.id)


def folded(name: str) -> str:
    """Normalises a name's case and accents' encoding, so that two spellings of it compare equal."""
    return unicodedata.normalize("NFC", name).casefold()


def name_key(seats: Sequence[Seat], number: int) -> str:
    """Returns the key that identifies a person in a game whose seats have no ids, in any language."""
    name = folded(seats[number].name)
    if not name:
        return UNNAMED if people_among(seats) == [number] else f"player {number + 1}"
    return {"du": UNNAMED, **{f"spiller {n}": f"player {n}" for n in range(1, 5)}}.get(name, name)


def person_at(seats: Sequence[Seat], number: int, people: Sequence[Person]) -> str | None:
    """Returns the id of the person in a seat, or None for a computer, a guest or their second seat."""
    ids = [_id_at(seats, seat, people) for seat in range(number + 1)]
    return None if ids[-1] in ids[:-1] else ids[-1]


def _id_at(seats: Sequence[Seat], number: int, people: Sequence[Person]) -> str | None:
    seat = seats[number]
    if seat.person or not seat.is_person:
        return seat.person or None
    key = name_key(seats, number)
    known = [person.id for person in people if person.known_as == key]
    named = [person.id for person in people if person.name and folded(person.name) == folded(seat.name)]
    return FIRST if key == UNNAMED else next(iter(known + named), None)


def seat_rows(seats: Sequence[Seat]) -> tuple[SeatRow, ...]:
    return tuple((seat.kind, seat.name, seat.portrait, seat.person) for seat in seats)


def seats_from(rows: Sequence[SeatRow]) -> tuple[Seat, ...]:
    return tuple(parsed(Seat.of, "seats", *row) for row in rows)


def seats_1_to_2(stored: object) -> list[SeatRow]:
    """Pads the seats of a format 1 file, which had only a kind and a name."""
    return [(kind, name, "", "") for kind, name in convert(stored, list[tuple[str, str]], "seats")]

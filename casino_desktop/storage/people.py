"""The people of the house."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_desktop.engine.seats import PERSON, Seat, people_among

FIRST = "first"  # the id of whoever played before anyone had a name


@dataclass(frozen=True)
class Person:
    id: str = FIRST
    name: str = ""
    portrait: str = ""

    @property
    def seat(self) -> Seat:
        return Seat.of(PERSON, self.name, self.portrait, self.id)


def person_at(seats: Sequence[Seat], number: int, people: Sequence[Person]) -> str | None:
    """The id of who sat somewhere. A seat without an id goes by its name, or else by playing alone."""
    seat = seats[number]
    if seat.person or not seat.is_person:
        return seat.person or None
    if seat.name:
        return next((person.id for person in people if person.name.casefold() == seat.name.casefold()), None)
    return FIRST if people_among(seats) == [number] else None

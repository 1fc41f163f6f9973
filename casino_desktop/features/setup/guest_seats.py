"""Marks the seats that wait for a guest, or that one has taken, while a table is being set up."""

from collections.abc import Sequence
from dataclasses import replace

from casino_desktop.engine.seats import Seat

# While a table is laid, these stand where a person's id would. No game is given them.
_OPEN, _ARRIVED = "open", "guest"


def open_seat(seats: Sequence[Seat] = ()) -> Seat:
    """One for whoever comes, which is none of those in `seats`."""
    offers = (Seat(person=f"{_OPEN}{number}") for number in range(len(seats) + 1))
    return next(seat for seat in offers if seat not in seats)


def arrived(seat: Seat, number: int) -> Seat:
    """The guest who has this seat now, wherever they are put next."""
    return replace(seat, person=f"{_ARRIVED}{number}")


def is_open(seat: Seat) -> bool:
    return seat.person.startswith(_OPEN)


def has_arrived(seat: Seat) -> bool:
    return seat.person.startswith(_ARRIVED)


def is_a_guests(seat: Seat) -> bool:
    return is_open(seat) or has_arrived(seat)

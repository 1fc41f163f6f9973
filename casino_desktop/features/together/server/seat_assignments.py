"""Tracks which connection plays which of a table's guest seats."""

from collections.abc import Sequence
from dataclasses import replace

from casino_desktop.engine.seats import MAX_NAME_LENGTH, PERSON, Seat
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable
from casino_desktop.features.together.words import guest_name
from casino_desktop.host.snapshot import Presence


class SeatAssignments:
    def __init__(self, saved_table: SavedTable) -> None:
        self.connections: dict[int, GuestConnection] = {}  # by seat
        self._saved_table = saved_table

    @property
    def guest_seats(self) -> dict[int, GuestSeat]:
        return {guest_seat.seat: guest_seat for guest_seat in self._saved_table.guest_seats}

    @property
    def is_full(self) -> bool:
        return all(guest_seat.token or guest_seat.stand_in for guest_seat in self._saved_table.guest_seats)

    def presence(self, number: int, seat: Seat) -> Presence:
        guest_seat = self.guest_seats.get(number)
        if guest_seat is None:
            return Presence.HERE if seat.is_person else Presence.COMPUTER
        if guest_seat.stand_in:
            return Presence.STAND_IN
        if number in self.connections:
            return Presence.CONNECTED
        return Presence.AWAY if guest_seat.token else Presence.FREE

    def assign(self, connection: GuestConnection, seat: int) -> None:
        """Gives a connection a seat, and closes the one that had it before."""
        self.release(connection)
        if older := self.connections.get(seat):
            # A join that was held up in the network must not make its own sender give up.
            older.turn_away("" if older.run and older.run == connection.run else "replaced")
        self.connections[seat], connection.seat = connection, seat

    def release(self, connection: GuestConnection) -> None:
        if connection.seat is not None:
            del self.connections[connection.seat]
            connection.seat = None

    def rearrange(self, guest_seats: list[GuestSeat]) -> None:
        """Replaces the guest seats. Each connection moves to the seat that now has its token."""
        old, seats = self.guest_seats, {guest_seat.token: guest_seat.seat for guest_seat in guest_seats}
        moved = {seats[old[seat].token]: connection for seat, connection in self.connections.items()}
        self._saved_table.guest_seats = guest_seats
        self.connections.clear()
        for seat, connection in moved.items():
            self.connections[seat], connection.seat = connection, seat


def seat_for(connection: GuestConnection, number: int, seats: Sequence[Seat]) -> Seat:
    """Makes a seat with a guest's name and portrait. A name that is taken gets a number."""
    old, taken = seats[number], {seat.name.casefold() for at, seat in enumerate(seats) if at != number}
    wanted = name = connection.name or old.name or guest_name(number + 1)
    while name.casefold() in taken:
        number += 1
        name = f"{wanted[: MAX_NAME_LENGTH - 2]} {number}"
    if name == old.name:
        return replace(old, portrait=connection.portrait or old.portrait)
    return Seat.of(PERSON, name, connection.portrait)

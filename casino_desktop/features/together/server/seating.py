"""Which connection has which of a table's chairs."""

from collections.abc import Sequence
from dataclasses import replace

from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import MAX_NAME_LENGTH, PERSON, Seat
from casino_desktop.features.together.protocol.lobby_state import Presence
from casino_desktop.features.together.server.guest_connection import Visitor
from casino_desktop.features.together.server.saved_tables import Chair, Sitting
from casino_desktop.features.together.words import guest_name


class Seating:
    def __init__(self, sitting: Sitting) -> None:
        self.visitors: dict[int, Visitor] = {}  # by seat
        self._sitting = sitting
        self._latest: dict[str, Visitor] = {}  # by token, whether or not the line is still up

    def can_all_follow(self, rules: Rules) -> bool:
        tokens = {chair.token for chair in self._sitting.chairs}
        return all(visitor.can_follow(rules) for token, visitor in self._latest.items() if token in tokens)

    @property
    def chairs(self) -> dict[int, Chair]:
        return {chair.seat: chair for chair in self._sitting.chairs}

    @property
    def is_full(self) -> bool:
        return all(chair.token or chair.stand_in for chair in self._sitting.chairs)

    def presence(self, number: int, seat: Seat) -> Presence:
        chair = self.chairs.get(number)
        if chair is None:
            return Presence.HERE if seat.is_person else Presence.COMPUTER
        if chair.stand_in:
            return Presence.STAND_IN
        if number in self.visitors:
            return Presence.CONNECTED
        return Presence.AWAY if chair.token else Presence.FREE

    def sit(self, visitor: Visitor, seat: int) -> None:
        """In place of the seat's older connection."""
        self.rise(visitor)
        if older := self.visitors.get(seat):
            # A join that was held up in the network must not make its own sender give up.
            older.turn_away("" if older.run and older.run == visitor.run else "replaced")
        self.visitors[seat], visitor.seat = visitor, seat
        self._latest[self.chairs[seat].token] = visitor

    def rise(self, visitor: Visitor) -> None:
        if visitor.seat is not None:
            del self.visitors[visitor.seat]
            visitor.seat = None

    def rearrange(self, chairs: list[Chair]) -> None:
        """Each guest follows their token."""
        old, seats = self.chairs, {chair.token: chair.seat for chair in chairs}
        moved = {seats[old[seat].token]: visitor for seat, visitor in self.visitors.items()}
        self._sitting.chairs = chairs
        self.visitors.clear()
        for seat, visitor in moved.items():
            self.visitors[seat], visitor.seat = visitor, seat


def seat_for(visitor: Visitor, number: int, seats: Sequence[Seat]) -> Seat:
    """How a guest appears. No two at a table have the same name."""
    old, taken = seats[number], {seat.name.casefold() for at, seat in enumerate(seats) if at != number}
    wanted = name = visitor.name or old.name or guest_name(number + 1)
    while name.casefold() in taken:
        number += 1
        name = f"{wanted[: MAX_NAME_LENGTH - 2]} {number}"
    if name == old.name:
        return replace(old, portrait=visitor.portrait or old.portrait)
    return Seat.of(PERSON, name, visitor.portrait)

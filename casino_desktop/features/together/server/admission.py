"""Decides who gets a seat: by the link's key, a seat's token, a pairing or the host's yes."""

import hashlib
import hmac
import json
from collections.abc import Callable

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine import savefile
from casino_desktop.features.together.protocol.messages import PROTOCOL, Message, field
from casino_desktop.features.together.server.guess_brake import GuessBrake
from casino_desktop.features.together.server.guest_connection import APP, GuestConnection
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, new_secret

JOIN_SECONDS, KNOCK_SECONDS = 20, 120
MOST_KNOCKS = 4
_PAIRING = "pairing:"


def pairing_of(guest_seat: GuestSeat) -> str:
    """The id of the pairing that a guest came by, if any."""
    return guest_seat.guest_id.removeprefix(_PAIRING) if guest_seat.guest_id.startswith(_PAIRING) else ""


class Admission:
    """`admit` is called with a guest and their chair, and `changed` when the knocks have."""

    def __init__(
        self,
        saved_table: SavedTable,
        clock: Clock,
        takes_knocks: bool,
        admit: Callable[[GuestConnection, GuestSeat], None],
        changed: Callable[[], None],
    ) -> None:
        self.knocks: list[GuestConnection] = []
        self.is_closed = False
        self._saved_table, self._clock, self._takes_knocks = saved_table, clock, takes_knocks
        self._admit, self._changed, self._brake = admit, changed, GuessBrake(clock)
        self._deadlines: dict[GuestConnection, Cancellable] = {}  # of all who are connected and have no seat
        self._queued: dict[
            GuestConnection, tuple[str, str]
        ] = {}  # the key and the token that wait to be tried

    def expect(self, connection: GuestConnection, seconds: float = JOIN_SECONDS) -> None:
        self._stop_expecting(connection)
        if self.is_closed:
            connection.dismiss()
        else:
            self._deadlines[connection] = self._clock.call_later(seconds, lambda: self._time_out(connection))

    def join(self, connection: GuestConnection, message: Message) -> None:
        """Raises `BadMessage`."""
        if message.get("protocol") != PROTOCOL or type(message["protocol"]) is not int:
            connection.refuse("protocol")
            return
        key, token = field(message, "key", str, ""), field(message, "token", str, "")
        link, guest_seats = connection.link, self._saved_table.guest_seats
        connection.introduce(message)
        if connection.client == APP and field(message, "format", int, 0) < savefile.FORMAT:
            connection.refuse("protocol")  # only a copy of the app works anything out from the rules
            return
        connection.guest_id = _PAIRING + link.peer if link.is_paired else _own_id(message.get("id"))
        own = [
            guest_seat
            for guest_seat in guest_seats
            if (_same(token, guest_seat.token) if token else guest_seat.seat == connection.seat)
        ]
        if own:
            self._admit(connection, own[0])
        elif link.is_paired and link.peer in self._saved_table.invited:
            self._seat(connection)
        elif connection in self._queued:
            if self._queued[connection] != (key, token):
                connection.refuse("busy")
        elif key or token or connection not in self.knocks:
            self._queued[connection] = key, token
            if not self._brake.let_try(link.peer, lambda: self._try(connection)):
                del self._queued[connection]
                connection.refuse("busy")

    def answer(self, connection: GuestConnection, yes: bool) -> None:
        if connection in self.knocks:
            self.knocks.remove(connection)
            self.expect(connection)
            if yes:
                self._seat(connection)
            else:
                self._fail(connection, "declined")
            self._changed()

    def leave(self, connection: GuestConnection) -> None:
        """The visitor is no longer at the door: they have a seat, or have gone."""
        self._stop_expecting(connection)
        self._queued.pop(connection, None)
        if connection in self.knocks:
            self.knocks.remove(connection)
            self._brake.note_failure(connection.link.peer)  # or knocking and running could go on all evening
            self._changed()

    def close(self) -> None:
        self.is_closed = True
        self.knocks.clear()
        for connection in list(self._deadlines):
            self.leave(connection)
            connection.dismiss()

    def _try(self, connection: GuestConnection) -> None:
        if connection not in self._queued or self.is_closed:
            return
        key, token = self._queued.pop(connection)
        if token:
            self._fail(connection, "unknown-token")
        elif _same(key, self._saved_table.key):
            self._seat(connection)
        elif key or not self._takes_knocks:
            self._fail(connection, "wrong-key" if key else "no-key")
        elif self._guest_seat_for(connection) is None:
            connection.refuse("full")
        elif len(self.knocks) >= MOST_KNOCKS:
            connection.refuse("busy")
        else:
            self.knocks.append(connection)
            self.expect(connection, KNOCK_SECONDS)
            connection.send({"type": "knocked"})
            self._changed()

    def _seat(self, connection: GuestConnection) -> None:
        guest_seat = self._guest_seat_for(connection)
        if guest_seat is None:
            connection.refuse("full")
            return
        if not guest_seat.token:
            guest_seat.token, guest_seat.guest_id = new_secret(), connection.guest_id
        self._admit(connection, guest_seat)

    def _guest_seat_for(self, connection: GuestConnection) -> GuestSeat | None:
        """Those who are invited, and have not come yet, keep a chair each."""
        guest_seats, link = self._saved_table.guest_seats, connection.link
        own = [guest_seat for guest_seat in guest_seats if _same(connection.guest_id, guest_seat.guest_id)]
        free = [guest_seat for guest_seat in guest_seats if not guest_seat.token]
        awaited = set(self._saved_table.invited) - set(map(pairing_of, guest_seats))
        may_sit = len(free) > len(awaited) or (link.is_paired and link.peer in awaited)
        return next(iter(own + (free if may_sit else [])), None)

    def _fail(self, connection: GuestConnection, reason: str) -> None:
        self._brake.note_failure(connection.link.peer)
        connection.refuse(reason)

    def _stop_expecting(self, connection: GuestConnection) -> None:
        if deadline := self._deadlines.pop(connection, None):
            deadline.cancel()

    def _time_out(self, connection: GuestConnection) -> None:
        knocked = connection in self.knocks
        self.leave(connection)
        connection.turn_away("declined" if knocked else "no-join")


def _own_id(given: object) -> str:
    """Any value will do. It is kept as a digest, which is short whatever was sent."""
    return "" if given in (None, "") else "own:" + hashlib.sha256(json.dumps(given).encode()).hexdigest()[:32]


def _same(given: str, secret: str) -> bool:
    return bool(secret) and hmac.compare_digest(
        given.encode(errors="replace"), secret.encode(errors="replace")
    )

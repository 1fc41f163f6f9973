"""Decides who gets a seat: by the link's key, a seat's token, a pairing or the host's yes."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine import savefile
from casino_desktop.features.together.protocol.messages import PROTOCOL, JoinMessage, Message, parse
from casino_desktop.features.together.server.guest_connection import APP, GuestConnection
from casino_desktop.features.together.server.past_games import PastGames
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, matches, new_secret

JOIN_SECONDS, KNOCK_SECONDS = 20, 120
MAX_KNOCKS = 4
FREE_TRIES, SLOWED_SECONDS, MAX_QUEUED = 3, 1, 10
_FORGIVEN = timedelta(minutes=1)


class _JoinThrottle:
    """Slows an address that has guessed wrong a few times to one try a second, over all its connections."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._failures: dict[str, list[datetime]] = {}
        self._queued = Counter[str]()

    def note_failure(self, peer: str) -> None:
        self._failures = {other: recent for other in self._failures if (recent := self._recent(other))}
        self._failures[peer] = [*self._recent(peer), self._clock.now()][-FREE_TRIES:]

    def schedule(self, peer: str, attempt: Callable[[], None]) -> bool:
        """Runs an attempt now or in its turn. Returns False, and drops it, if too many wait already."""

        def take_turn() -> None:
            self._queued -= Counter([peer])
            attempt()

        if len(self._recent(peer)) < FREE_TRIES:
            attempt()
        elif self._queued[peer] < MAX_QUEUED:
            self._queued[peer] += 1
            self._clock.call_later(self._queued[peer] * SLOWED_SECONDS, take_turn)
        else:
            return False
        return True

    def _recent(self, peer: str) -> list[datetime]:
        return [when for when in self._failures.get(peer, ()) if abs(self._clock.now() - when) < _FORGIVEN]


class Admission:
    """Answers joins. It calls `admit` with a guest and their seat, and `changed` when the knocks change."""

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
        self.past_games: PastGames | None = None
        self._saved_table, self._clock, self._takes_knocks = saved_table, clock, takes_knocks
        self._admit, self._changed, self._throttle = admit, changed, _JoinThrottle(clock)
        self._deadlines: dict[GuestConnection, Cancellable] = {}  # of all who are connected and have no seat
        self._queued: dict[GuestConnection, tuple[str, str]] = {}  # a key and a token, yet to be tried

    def set_deadline(self, connection: GuestConnection, seconds: float = JOIN_SECONDS) -> None:
        """Gives a connection so long to get a seat, and then closes it."""
        self._cancel_deadline(connection)
        if self.is_closed:
            connection.dismiss()
        else:
            self._deadlines[connection] = self._clock.call_later(seconds, lambda: self._time_out(connection))

    def join(self, connection: GuestConnection, message: Message) -> None:
        """Seats a guest, lets them knock or refuses them. Raises `BadMessage`."""
        if message.get("protocol") != PROTOCOL or type(message["protocol"]) is not int:
            connection.refuse("protocol")
            return
        join = parse(message, JoinMessage)
        key, token, link = join.key, join.token, connection.link
        connection.introduce(join)
        if join.client == APP and not (isinstance(join.format, int) and join.format >= savefile.FORMAT):
            connection.refuse("protocol")  # an older copy may not know the rules, which only an app reads
            return
        if self.past_games and self.past_games.answer(connection, join):
            return
        seats, held = self._saved_table.guest_seats, connection.seat
        own = [each for each in seats if (matches(token, each.token) if token else each.seat == held)]
        if own:
            self._admit(connection, own[0])
        elif link.is_paired and link.peer in self._saved_table.invited:
            self._seat(connection)
        elif connection in self._queued:
            if self._queued[connection] != (key, token):
                connection.refuse("busy")
        elif key or token or connection not in self.knocks:
            self._queued[connection] = key, token
            if not self._throttle.schedule(link.peer, lambda: self._try(connection)):
                del self._queued[connection]
                connection.refuse("busy")

    def answer(self, connection: GuestConnection, yes: bool) -> None:
        if connection in self.knocks:
            self.knocks.remove(connection)
            self.set_deadline(connection)
            if yes:
                self._seat(connection)
            else:
                self._fail(connection, "declined")
            self._changed()

    def leave(self, connection: GuestConnection) -> None:
        """Forgets a connection that has got a seat, or has gone."""
        self._cancel_deadline(connection)
        self._queued.pop(connection, None)
        if connection in self.knocks:
            self.knocks.remove(connection)
            # This counts as a failure, or knocking and running could go on all evening.
            self._throttle.note_failure(connection.link.peer)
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
        elif matches(key, self._saved_table.key):
            self._seat(connection)
        elif key or not self._takes_knocks:
            self._fail(connection, "wrong-key" if key else "no-key")
        elif self._guest_seat_for(connection) is None:
            connection.refuse("full")
        elif len(self.knocks) >= MAX_KNOCKS:
            connection.refuse("busy")
        else:
            self.knocks.append(connection)
            self.set_deadline(connection, KNOCK_SECONDS)
            connection.link.send({"type": "knocked"})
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
        """Returns a guest's earlier seat or a free one. A seat is reserved for each who is invited."""
        guest_seats, link = self._saved_table.guest_seats, connection.link
        own = [guest_seat for guest_seat in guest_seats if matches(connection.guest_id, guest_seat.guest_id)]
        free = [guest_seat for guest_seat in guest_seats if not guest_seat.token]
        awaited = set(self._saved_table.invited) - {each.pairing for each in guest_seats}
        may_sit = len(free) > len(awaited) or (link.is_paired and link.peer in awaited)
        return next(iter(own + (free if may_sit else [])), None)

    def _fail(self, connection: GuestConnection, reason: str) -> None:
        self._throttle.note_failure(connection.link.peer)
        connection.refuse(reason)

    def _cancel_deadline(self, connection: GuestConnection) -> None:
        if deadline := self._deadlines.pop(connection, None):
            deadline.cancel()

    def _time_out(self, connection: GuestConnection) -> None:
        knocked = connection in self.knocks
        self.leave(connection)
        connection.turn_away("declined" if knocked else "no-join")

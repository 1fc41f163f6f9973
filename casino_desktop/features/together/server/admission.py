"""Decides who gets a seat: by the link's key, a seat's token, a pairing or the host's yes."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine import savefile
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.protocol.messages import (
    PROTOCOL,
    HeldSeat,
    JoinMessage,
    LookMessage,
    Message,
    TableMessage,
    parse,
)
from casino_desktop.features.together.server.guest_connection import APP, GuestConnection, SeatAssignments
from casino_desktop.features.together.server.past_games import PastGames
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, matches, new_secret
from casino_desktop.players.characters import characters_at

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
        assignments: SeatAssignments,
        seats: Callable[[], Sequence[Seat]],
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
        self._assignments, self._seats = assignments, seats
        self._asked_for: dict[GuestConnection, str] = {}  # the token of the seat that a knock is for
        # A simple bot keeps no token, so after a restart with no host to ask, the key must do.
        self._unclaimed = {each.token for each in saved_table.taken if each.is_bot and not takes_knocks}
        self._deadlines: dict[GuestConnection, Cancellable] = {}  # of all who are connected and have no seat
        self._queued: dict[GuestConnection, tuple[str, str]] = {}  # a key and a token, yet to be tried
        self._looking: set[GuestConnection] = set()  # whose look waits its turn

    def secrets(self) -> list[str]:
        """The key and the tokens that a guest may encrypt their connection under."""
        table, untold = self._saved_table, self.past_games.untold_tokens() if self.past_games else []
        return [table.key, *(each.token for each in table.taken), *untold]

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
        knows_the_rules = isinstance(join.format, int) and join.format >= savefile.FORMAT
        if join.client == APP and (link.is_plain or not knows_the_rules):
            connection.refuse("protocol")  # it is an older copy
            return
        if self.past_games and self.past_games.answer(connection, join):
            return
        seats, held = self._saved_table.guest_seats, connection.seat
        own = [each for each in seats if (matches(token, each.token) if token else each.seat == held)]
        if own:
            self._give(connection, own[0])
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

    def look(self, connection: GuestConnection, look: LookMessage) -> None:
        """Tells a page what a join would meet. With the key, it may stay for as long as it keeps asking."""

        def answer() -> None:
            self._looking.discard(connection)
            if connection not in self._deadlines or connection in self.knocks:
                return
            if matches(look.key, self._saved_table.key):
                self.set_deadline(connection)
                connection.send(self._table_for(connection))
            elif look.key:
                self._fail(connection, "wrong-key")
            elif self._may_knock(connection):
                connection.send(TableMessage(self._guest_seat_for(connection) is not None, has_host=True))
            else:
                connection.refuse("no-key")

        if connection.seat is None and connection not in self._looking:
            connection.identify(look)
            self._looking.add(connection)
            if not self._throttle.schedule(connection.link.peer, answer):
                self._looking.discard(connection)
                connection.refuse("busy")

    def answer(self, connection: GuestConnection, yes: bool) -> None:
        if connection in self.knocks:
            wanted = self._wanted_by(connection)
            self._end_knock(connection)
            self.set_deadline(connection)
            if yes and wanted and not self._own_seats(connection):
                wanted.vacate()  # so that the browser which had it cannot take it back
                self._give(connection, wanted)
            elif yes:
                self._seat(connection)
            else:
                self._fail(connection, "declined")
            self._changed()

    def follow_seats(self) -> None:
        """Keeps each knock pointing at the seat that it is for. If that is gone, it asks for any seat."""
        for connection in self.knocks:
            wanted = self._wanted_by(connection)
            connection.wanted_seat = wanted.seat if wanted else None

    def leave(self, connection: GuestConnection) -> None:
        """Forgets a connection that has got a seat, or has gone."""
        self._cancel_deadline(connection)
        self._queued.pop(connection, None)
        if connection in self.knocks:
            self._end_knock(connection)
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
        elif key and not matches(key, self._saved_table.key):
            self._fail(connection, "wrong-key")
        elif not key and not self._may_knock(connection):
            self._fail(connection, "no-key")
        elif wanted := self._seat_to_ask_for(connection, has_key=bool(key)):
            self._knock(connection, wanted.token)
        elif key:
            self._seat(connection)
        elif self._guest_seat_for(connection) is None:
            connection.refuse("full")
        else:
            self._knock(connection)

    def _may_knock(self, connection: GuestConnection) -> bool:
        """Whether a guest with no key is heard. Through a proxy, that could be anyone in the world."""
        return self._takes_knocks and not connection.link.is_public

    def _knock(self, connection: GuestConnection, wanted_token: str = "") -> None:
        for other in [each for each in self.knocks if matches(connection.guest_id, each.guest_id)]:
            if other is not connection:  # another tab of the same browser
                self._end_knock(other)
                other.turn_away("" if other.run and other.run == connection.run else "replaced")
        if connection not in self.knocks:
            if len(self.knocks) >= MAX_KNOCKS:
                connection.refuse("busy")
                return
            self.knocks.append(connection)
            self._asked_for[connection] = wanted_token
            self.set_deadline(connection, KNOCK_SECONDS)
        connection.link.send({"type": "knocked"})
        self._changed()

    def _end_knock(self, connection: GuestConnection) -> None:
        self.knocks.remove(connection)
        del self._asked_for[connection]
        connection.wanted_seat = None

    def _wanted_by(self, connection: GuestConnection) -> GuestSeat | None:
        return next(
            (each for each in self._saved_table.taken if each.token == self._asked_for[connection]), None
        )

    def _seat(self, connection: GuestConnection) -> None:
        if guest_seat := self._guest_seat_for(connection):
            self._give(connection, guest_seat)
        else:
            connection.refuse("full")

    def _give(self, connection: GuestConnection, guest_seat: GuestSeat) -> None:
        if connection in self.knocks:
            self._end_knock(connection)
        if not guest_seat.token:
            guest_seat.token, guest_seat.guest_id = new_secret(), connection.guest_id
        self._unclaimed.discard(guest_seat.token)
        guest_seat.is_bot = not connection.shows_table
        guest_seat.came_plain |= connection.link.is_plain
        self._admit(connection, guest_seat)

    def _guest_seat_for(self, connection: GuestConnection) -> GuestSeat | None:
        """Returns a guest's earlier seat or a free one. A seat is reserved for each who is invited."""
        guest_seats, link = self._saved_table.guest_seats, connection.link
        free = [guest_seat for guest_seat in guest_seats if not guest_seat.token]
        awaited = set(self._saved_table.invited) - {each.pairing for each in guest_seats}
        may_sit = len(free) > len(awaited) or (link.is_paired and link.peer in awaited)
        bots = [each for each in guest_seats if each.token in self._unclaimed and not connection.shows_table]
        bots.sort(key=lambda each: not self._has_name(each, connection.name))
        return next(iter(self._own_seats(connection) + bots + (free if may_sit else [])), None)

    def _own_seats(self, connection: GuestConnection) -> list[GuestSeat]:
        return [each for each in self._saved_table.taken if matches(connection.guest_id, each.guest_id)]

    def _held_seats(self) -> list[GuestSeat]:
        """The seats that the host may be asked for. A pairing always finds its own."""
        taken = self._saved_table.taken if self._takes_knocks else []
        return [each for each in taken if not each.pairing]

    def _seat_to_ask_for(self, connection: GuestConnection, has_key: bool) -> GuestSeat | None:
        """The seat with a guest's name, if they say that it is theirs or it is likely to be."""
        named = next((each for each in self._held_seats() if self._has_name(each, connection.name)), None)
        if not connection.shows_table or self._own_seats(connection):
            return None
        # Without the key a guest is shown no names, and so cannot say.
        is_likely = self._guest_seat_for(connection) is None or (
            not has_key and named in self._assignments.away
        )
        return named if connection.is_returning or is_likely else None

    def _has_name(self, guest_seat: GuestSeat, name: str) -> bool:
        return self._seats()[guest_seat.seat].name.casefold() == name.casefold()

    def _table_for(self, connection: GuestConnection) -> TableMessage:
        seats, away, faces = self._seats(), self._assignments.away, characters_at(self._seats())
        own = self._own_seats(connection)
        # A free seat may still show whoever left it.
        vacant = {each.seat for each in self._saved_table.guest_seats if not each.token or each in own}
        held = [] if own else self._held_seats()
        return TableMessage(
            has_seat=self._guest_seat_for(connection) is not None,
            has_host=self._takes_knocks,
            faces=[face for number, face in enumerate(faces) if number not in vacant],
            held=[HeldSeat(seats[each.seat].name, faces[each.seat], each in away) for each in held],
        )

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

"""Decides who gets a seat: by the link's key, a seat's token, a pairing or the host's yes."""

import hashlib
import hmac
import json
from collections.abc import Callable

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine.rules import Rules
from casino_desktop.features.together.protocol.messages import PROTOCOL, Message, field
from casino_desktop.features.together.server.guess_brake import GuessBrake
from casino_desktop.features.together.server.guest_connection import Visitor
from casino_desktop.features.together.server.saved_tables import Chair, Sitting, new_secret

JOIN_SECONDS, KNOCK_SECONDS = 20, 120
MOST_KNOCKS = 4
_PAIRING = "pairing:"


def pairing_of(chair: Chair) -> str:
    """The id of the pairing that a guest came by, if any."""
    return chair.guest_id.removeprefix(_PAIRING) if chair.guest_id.startswith(_PAIRING) else ""


class Door:
    """`admit` is called with a guest and their chair, and `changed` when the knocks have."""

    def __init__(
        self,
        sitting: Sitting,
        clock: Clock,
        takes_knocks: bool,
        admit: Callable[[Visitor, Chair], None],
        changed: Callable[[], None],
    ) -> None:
        self.knocks: list[Visitor] = []
        self.is_closed = False
        self.rules = Rules()  # of the game inside
        self._sitting, self._clock, self._takes_knocks = sitting, clock, takes_knocks
        self._admit, self._changed, self._brake = admit, changed, GuessBrake(clock)
        self._deadlines: dict[Visitor, Cancellable] = {}  # of all who are connected and have no seat
        self._queued: dict[Visitor, tuple[str, str]] = {}  # the key and the token that wait to be tried

    def expect(self, visitor: Visitor, seconds: float = JOIN_SECONDS) -> None:
        self._stop_expecting(visitor)
        if self.is_closed:
            visitor.dismiss()
        else:
            self._deadlines[visitor] = self._clock.call_later(seconds, lambda: self._time_out(visitor))

    def join(self, visitor: Visitor, message: Message) -> None:
        """Raises `BadMessage`."""
        if message.get("protocol") != PROTOCOL or type(message["protocol"]) is not int:
            visitor.refuse("protocol")
            return
        key, token = field(message, "key", str, ""), field(message, "token", str, "")
        link, chairs = visitor.link, self._sitting.chairs
        visitor.introduce(message)
        if not visitor.can_follow(self.rules):
            visitor.refuse("protocol")  # before it takes a seat that it could not play
            return
        visitor.guest_id = _PAIRING + link.peer if link.is_paired else _own_id(message.get("id"))
        own = [
            chair for chair in chairs if (_same(token, chair.token) if token else chair.seat == visitor.seat)
        ]
        if own:
            self._admit(visitor, own[0])
        elif link.is_paired and link.peer in self._sitting.invited:
            self._seat(visitor)
        elif visitor in self._queued:
            if self._queued[visitor] != (key, token):
                visitor.refuse("busy")
        elif key or token or visitor not in self.knocks:
            self._queued[visitor] = key, token
            if not self._brake.let_try(link.peer, lambda: self._try(visitor)):
                del self._queued[visitor]
                visitor.refuse("busy")

    def answer(self, visitor: Visitor, yes: bool) -> None:
        if visitor in self.knocks:
            self.knocks.remove(visitor)
            self.expect(visitor)
            if yes:
                self._seat(visitor)
            else:
                self._fail(visitor, "declined")
            self._changed()

    def leave(self, visitor: Visitor) -> None:
        """The visitor is no longer at the door: they have a seat, or have gone."""
        self._stop_expecting(visitor)
        self._queued.pop(visitor, None)
        if visitor in self.knocks:
            self.knocks.remove(visitor)
            self._brake.note_failure(visitor.link.peer)  # or knocking and running could go on all evening
            self._changed()

    def close(self) -> None:
        self.is_closed = True
        self.knocks.clear()
        for visitor in list(self._deadlines):
            self.leave(visitor)
            visitor.dismiss()

    def _try(self, visitor: Visitor) -> None:
        if visitor not in self._queued or self.is_closed:
            return
        key, token = self._queued.pop(visitor)
        if token:
            self._fail(visitor, "unknown-token")
        elif _same(key, self._sitting.key):
            self._seat(visitor)
        elif key or not self._takes_knocks:
            self._fail(visitor, "wrong-key" if key else "no-key")
        elif self._chair_for(visitor) is None:
            visitor.refuse("full")
        elif len(self.knocks) >= MOST_KNOCKS:
            visitor.refuse("busy")
        else:
            self.knocks.append(visitor)
            self.expect(visitor, KNOCK_SECONDS)
            visitor.send({"type": "knocked"})
            self._changed()

    def _seat(self, visitor: Visitor) -> None:
        chair = self._chair_for(visitor)
        if chair is None:
            visitor.refuse("full")
            return
        if not chair.token:
            chair.token, chair.guest_id = new_secret(), visitor.guest_id
        self._admit(visitor, chair)

    def _chair_for(self, visitor: Visitor) -> Chair | None:
        """Those who are invited, and have not come yet, keep a chair each."""
        chairs, link = self._sitting.chairs, visitor.link
        own = [chair for chair in chairs if _same(visitor.guest_id, chair.guest_id)]
        free = [chair for chair in chairs if not chair.token]
        awaited = set(self._sitting.invited) - set(map(pairing_of, chairs))
        may_sit = len(free) > len(awaited) or (link.is_paired and link.peer in awaited)
        return next(iter(own + (free if may_sit else [])), None)

    def _fail(self, visitor: Visitor, reason: str) -> None:
        self._brake.note_failure(visitor.link.peer)
        visitor.refuse(reason)

    def _stop_expecting(self, visitor: Visitor) -> None:
        if deadline := self._deadlines.pop(visitor, None):
            deadline.cancel()

    def _time_out(self, visitor: Visitor) -> None:
        knocked = visitor in self.knocks
        self.leave(visitor)
        visitor.turn_away("declined" if knocked else "no-join")


def _own_id(given: object) -> str:
    """Any value will do. It is kept as a digest, which is short whatever was sent."""
    return "" if given in (None, "") else "own:" + hashlib.sha256(json.dumps(given).encode()).hexdigest()[:32]


def _same(given: str, secret: str) -> bool:
    return bool(secret) and hmac.compare_digest(
        given.encode(errors="replace"), secret.encode(errors="replace")
    )

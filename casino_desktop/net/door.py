"""Decides who gets a seat: by the link's key, a seat's token, a pairing or the host's yes."""

import hmac
import re
from collections.abc import Callable
from datetime import datetime, timedelta

from casino_desktop.clock import Clock
from casino_desktop.engine.seats import clean_name
from casino_desktop.net.messages import PROTOCOL, Message, field
from casino_desktop.net.visitor import Visitor
from casino_desktop.storage.sittings import Chair, Sitting, new_secret
from casino_desktop.text.catalogue import LANGUAGES

JOIN_SECONDS, KNOCK_SECONDS = 20, 120
FREE_TRIES, SLOWED_SECONDS = 3, 1
_LONGEST_QUEUE_SECONDS = 10
_FORGIVEN = timedelta(minutes=1)
_MOST_KNOCKS = 4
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
        self._sitting, self._clock, self._takes_knocks = sitting, clock, takes_knocks
        self._admit, self._changed = admit, changed
        self._failures: dict[str, list[datetime]] = {}  # by address
        self._queued: dict[str, int] = {}

    def expect(self, visitor: Visitor, seconds: float = JOIN_SECONDS) -> None:
        visitor.stop_waiting()
        visitor.waiting = self._clock.call_later(seconds, lambda: self._time_out(visitor))

    def join(self, visitor: Visitor, message: Message) -> None:
        """Raises `BadMessage`."""
        if message.get("protocol") != PROTOCOL or type(message["protocol"]) is not int:
            visitor.refuse("protocol")
            return
        key, token, guest_id = (field(message, name, str, "") for name in ("key", "token", "id"))
        language, portrait = field(message, "language", str, ""), field(message, "portrait", str, "")
        visitor.client, visitor.name = (
            field(message, "client", str, ""),
            clean_name(field(message, "name", str, "")),
        )
        visitor.language = language if language in LANGUAGES else "en"
        visitor.portrait = portrait if re.fullmatch(r"[a-z-]{0,40}", portrait) else ""
        link = visitor.link
        visitor.guest_id = (
            _PAIRING + link.peer if link.is_paired else f"own:{guest_id[:100]}" if guest_id else ""
        )
        own = next(
            (
                chair
                for chair in self._sitting.chairs
                if _same(token, chair.token) or chair.seat == visitor.seat
            ),
            None,
        )
        if own:
            self._seat(visitor, own)
        elif link.is_paired and link.peer in self._sitting.invited:
            self._seat(visitor)
        elif visitor.is_queued or visitor in self.knocks:
            pass  # a repeat of a join that is still to be answered
        elif len(self._recent_failures(link.peer)) < FREE_TRIES:
            self._try(visitor, key, token)
        else:
            self._queue(visitor, key, token)

    def answer(self, visitor: Visitor, yes: bool) -> None:
        if visitor in self.knocks:
            self.leave(visitor)
            if yes:
                self._seat(visitor)
            else:
                self._fail(visitor, "declined")

    def leave(self, visitor: Visitor) -> None:
        visitor.stop_waiting()
        if visitor in self.knocks:
            self.knocks.remove(visitor)
            self._changed()

    def _queue(self, visitor: Visitor, key: str, token: str) -> None:
        """After a few wrong guesses, an address gets one try a second, over all of its connections."""
        peer = visitor.link.peer
        wait = (self._queued.get(peer, 0) + 1) * SLOWED_SECONDS
        if wait > _LONGEST_QUEUE_SECONDS:
            visitor.refuse("busy")
            return

        def look() -> None:
            visitor.is_queued = False
            self._queued[peer] -= 1
            if not visitor.is_gone:
                self._try(visitor, key, token)

        visitor.is_queued, self._queued[peer] = True, self._queued.get(peer, 0) + 1
        self._clock.call_later(wait, look)

    def _try(self, visitor: Visitor, key: str, token: str) -> None:
        if token:
            self._fail(visitor, "unknown-token")
        elif _same(key, self._sitting.key):
            self._seat(visitor)
        elif key or not self._takes_knocks:
            self._fail(visitor, "wrong-key" if key else "no-key")
        elif self._chair_for(visitor) is None:
            visitor.refuse("full")
        elif len(self.knocks) >= _MOST_KNOCKS:
            visitor.refuse("busy")
        else:
            self.knocks.append(visitor)
            self.expect(visitor, KNOCK_SECONDS)
            visitor.send({"type": "knocked"})
            self._changed()

    def _seat(self, visitor: Visitor, chair: Chair | None = None) -> None:
        chair = chair or self._chair_for(visitor)
        if chair is None:
            visitor.refuse("full")
            self.expect(visitor)
            return
        if not chair.token:
            chair.token, chair.guest_id = new_secret(), visitor.guest_id
        self.leave(visitor)
        self._admit(visitor, chair)

    def _chair_for(self, visitor: Visitor) -> Chair | None:
        chairs = self._sitting.chairs
        own = [chair for chair in chairs if _same(visitor.guest_id, chair.guest_id)]
        return next(iter(own + [chair for chair in chairs if not chair.token]), None)

    def _fail(self, visitor: Visitor, reason: str) -> None:
        peer = visitor.link.peer
        self._failures[peer] = [*self._recent_failures(peer), self._clock.now()][-FREE_TRIES:]
        visitor.refuse(reason)
        if visitor.waiting is None:
            self.expect(visitor)

    def _recent_failures(self, peer: str) -> list[datetime]:
        return [when for when in self._failures.get(peer, ()) if self._clock.now() - when < _FORGIVEN]

    def _time_out(self, visitor: Visitor) -> None:
        knocked = visitor in self.knocks
        self.leave(visitor)
        visitor.turn_away("declined" if knocked else "no-join")


def _same(given: str, secret: str) -> bool:
    return bool(secret) and hmac.compare_digest(
        given.encode(errors="replace"), secret.encode(errors="replace")
    )

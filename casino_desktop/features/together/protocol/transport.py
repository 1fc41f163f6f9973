"""Carries messages between a transport and the game, and enforces the limits on their size and rate."""

import asyncio
import contextlib
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Protocol

from websockets.asyncio.client import connect

from casino_desktop.features.together.protocol import messages
from casino_desktop.features.together.protocol.messages import BadMessage, Message, RefusedMessage, as_dict

MESSAGES_A_SECOND, BURST, EARNED_BY_A_CHANGE = 50, 200, 20
SURCHARGES = {"join": 4, "meaning": 1, "look": 1}  # on a crowded table these take milliseconds to answer
_MAX_UNSENT = 3000  # messages that the other end has not taken
_FLUSH_SECONDS = 1
_TOO_FAST = RefusedMessage("too-fast", f"at most {MESSAGES_A_SECOND} messages a second")
QUIET = logging.Logger(__name__, logging.CRITICAL)  # websockets logs every broken request as an error

Outbox = asyncio.Queue[Message | None]  # None closes the connection


class Transport(Protocol):
    """A WebSocket, or a channel through the relay. Both methods raise `ConnectionError` once it is gone."""

    async def receive(self) -> str | bytes: ...

    async def send(self, text: str) -> None: ...


class NoRedirect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Refuses a redirect: the player has chosen this address, and not wherever it points."""
        return exc


class RateLimiter:
    """A token bucket. A quick player is no flood, so each change of the game earns more."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now, self._then, self._left = now, now(), float(BURST)

    def earn(self, messages: float) -> None:
        self._left = min(BURST, self._left + messages)

    def spend(self) -> bool:
        now = self._now()
        self.earn((now - self._then) * MESSAGES_A_SECOND)
        self._then = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class ServiceContext:
    """What a network service is handed, to report its status and to make links with."""

    def __init__(
        self, number: int, emit: Callable[[Message], None], outboxes: dict[int, Outbox], links: Iterator[int]
    ) -> None:
        self._number, self._emit, self._outboxes, self._links = number, emit, outboxes, links
        self.changed: Message = {}  # the arguments that the game has changed since the start
        self._last_change: object = None
        self._askers: deque[asyncio.Future[list[str]]] = deque()

    def report(self, status: str, **details: Any) -> None:
        self._emit({"event": "status", "number": self._number, "content": {"status": status, **details}})

    def report_change(self, status: str, **details: str) -> None:
        """Reports a status only if it differs from the last that was reported this way."""
        if (status, details) != self._last_change:
            self._last_change = status, details
            self.report(status, **details)

    def remember(self, **arguments: Any) -> None:
        """Sets the arguments that this service is started with again, if its process has to be replaced."""
        self._emit({"event": "arguments", "number": self._number, "content": arguments})

    async def secrets(self) -> list[str]:
        """Asks the game for the key and the tokens that a guest may shake hands under just now."""
        answer = asyncio.Future[list[str]]()
        self._askers.append(answer)
        self._emit({"event": "secrets-wanted", "number": self._number})
        return await answer

    def take_secrets(self, secrets: list[str]) -> None:
        if not (answer := self._askers.popleft()).cancelled():
            answer.set_result(secrets)

    async def carry(self, transport: Transport, peer: str, *, from_guest: bool, **facts: object) -> None:
        """Makes a link of a transport, until either end closes it. The caller then closes the transport.

        `facts` are fields of the `Link`, such as `is_paired`.
        """
        link, limiter = next(self._links), RateLimiter()
        outbox = self._outboxes[link] = Outbox()
        self._emit({"event": "opened", "number": self._number, "link": link, "peer": peer, "facts": facts})
        reading = asyncio.create_task(self._read(transport, link, outbox, limiter, from_guest))
        writing = asyncio.create_task(_write(transport, outbox, limiter))
        try:
            await asyncio.wait([reading, writing], return_when=asyncio.FIRST_COMPLETED)
        finally:
            del self._outboxes[link]
            self._emit({"event": "closed", "link": link})
            reading.cancel()
            outbox.put_nowait(None)
            try:
                await asyncio.wait([writing], timeout=_FLUSH_SECONDS)
            finally:
                writing.cancel()

    async def _read(
        self, transport: Transport, link: int, outbox: Outbox, limiter: RateLimiter, from_guest: bool
    ) -> None:
        with contextlib.suppress(ConnectionError):
            while outbox.qsize() < _MAX_UNSENT:
                text = await transport.receive()
                is_allowed = limiter.spend()
                if from_guest and not is_allowed:
                    outbox.put_nowait(as_dict(_TOO_FAST))
                    return
                # A host is slowed, not dropped. Either way the other connections get their turn.
                await asyncio.sleep(0 if is_allowed else 1 / BURST)
                try:
                    message = messages.decode(
                        text, messages.MAX_GUEST_BYTES if from_guest else messages.MAX_HOST_BYTES
                    )
                except BadMessage as error:
                    if not from_guest:
                        return
                    outbox.put_nowait(as_dict(RefusedMessage("bad-message", str(error))))
                    continue
                limiter.earn(-SURCHARGES.get(message["type"], 0))
                if message["type"] == "ping":
                    outbox.put_nowait({"type": "pong"})
                else:
                    self._emit({"event": "message", "link": link, "content": message})


async def _write(transport: Transport, outbox: Outbox, limiter: RateLimiter) -> None:
    revision = None
    with contextlib.suppress(ConnectionError):
        while (message := await outbox.get()) is not None and outbox.qsize() < _MAX_UNSENT:
            if message["type"] == "state" and message["revision"] != revision:
                revision = message["revision"]
                limiter.earn(EARNED_BY_A_CHANGE)
            await transport.send(messages.encode(message))

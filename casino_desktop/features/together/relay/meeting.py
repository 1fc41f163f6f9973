"""The service that finds the other end of a pairing at the relay, again and again."""

import asyncio
import contextlib
import socket
import time

from casino_desktop.features.together.network.wire import Wire
from casino_desktop.features.together.protocol.messages import MOST_FROM_GUEST, MOST_FROM_HOST
from casino_desktop.features.together.relay.channel import Channel
from casino_desktop.features.together.relay.keys import derive
from casino_desktop.features.together.relay.retrying import Backoff, Reporter, cause_of
from casino_desktop.features.together.relay.servers import parse_relay

CONNECT_SECONDS, HANDSHAKE_SECONDS = 7.0, 3.5
FIRST_PAUSE, EAGER_PAUSE, LONGEST_PAUSE = 0.1, 4.0, 30.0
# A waiting connection may send nothing, so one that has died is found only by making another.
EAGER_WAIT, LONGEST_WAIT = 5.0, 60.0
_EAGER_SECONDS = 120  # after the start, and after the other end was last heard
_STEADY_SECONDS = 1.0
_MISHAPS_WORTH_TELLING = 3
_ROLES = ("guest", "host")
# The system probes a waiting connection too. macOS has its own name for the first of these.
_PROBES = {"TCP_KEEPIDLE": 3, "TCP_KEEPALIVE": 3, "TCP_KEEPINTVL": 1, "TCP_KEEPCNT": 3}


async def meet(wire: Wire, relay: str, pairing: str, key: str, end: int, hosting: bool) -> None:
    """Makes a link when it can. Reports `waiting`, `met`, `same-role`, or `unreachable` with a `cause`."""
    try:
        address = parse_relay(relay)
    except ValueError:
        wire.report("unreachable", cause="address")
        return
    await _Meeting(wire, pairing, bytes.fromhex(key), end, hosting).run(*address)


def request(key: bytes, end: int) -> bytes:
    """Each end always has the same side, and the relay never joins a side to itself."""
    token, side = derive(key, "relay token").hex(), derive(key, f"relay side {end}", 8).hex()
    return f"please relay {token} for side {side}\n".encode()


class _Meeting:
    def __init__(self, wire: Wire, pairing: str, key: bytes, end: int, hosting: bool) -> None:
        self._wire, self._report = wire, Reporter(wire)
        self._pairing, self._key, self._end, self._hosting = pairing, key, end, hosting
        self._backoff = Backoff(FIRST_PAUSE)
        self._has_met, self._last_heard = False, time.monotonic()
        self._mishaps = 0  # in a row

    @property
    def _is_eager(self) -> bool:
        return time.monotonic() - self._last_heard < _EAGER_SECONDS

    async def run(self, host: str, port: int) -> None:
        while True:
            longest = EAGER_PAUSE if self._has_met or self._is_eager else LONGEST_PAUSE
            try:
                async with asyncio.timeout(CONNECT_SECONDS):
                    reader, writer = await asyncio.open_connection(host, port, happy_eyeballs_delay=0.25)
            except OSError as error:
                self._report("unreachable", cause=cause_of(error))
            else:
                if await self._use(reader, writer):
                    longest = _STEADY_SECONDS
            await self._backoff.wait(longest)

    async def _use(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> bool:
        """Returns whether the relay did its part."""
        began = time.monotonic()
        try:
            _probe(writer)
            writer.write(request(self._key, self._end))
            if await self._wait_for_other(reader):
                await self._talk(
                    Channel(reader, writer, MOST_FROM_GUEST if self._hosting else MOST_FROM_HOST)
                )
        except (OSError, EOFError):
            # Once is nothing: the relay may have joined us to a connection that the other end has lost.
            self._mishaps += 1
            if self._mishaps >= _MISHAPS_WORTH_TELLING:
                self._report("unreachable", cause="no-answer")
            return False
        finally:
            # Last words are with the system by now, unless the line is dead.
            (writer.transport.abort if writer.transport.get_write_buffer_size() else writer.close)()
        self._mishaps = 0
        if time.monotonic() - began > _STEADY_SECONDS:
            self._backoff.reset()
        return True

    async def _wait_for_other(self, reader: asyncio.StreamReader) -> bool:
        delay = _STEADY_SECONDS if self._mishaps else 0  # a server that hangs up at once is not waited at
        telling = asyncio.get_running_loop().call_later(delay, self._report, "waiting")
        limit = asyncio.timeout(EAGER_WAIT if self._is_eager else LONGEST_WAIT)
        try:
            async with limit:
                if await reader.readexactly(3) != b"ok\n":
                    raise ConnectionError("this is no relay")
        except TimeoutError:
            if limit.expired():
                return False
            raise
        finally:
            telling.cancel()
        return True

    async def _talk(self, channel: Channel) -> None:
        async with asyncio.timeout(HANDSHAKE_SECONDS):
            await channel.shake_hands(self._key, self._end)
            await channel.send(_ROLES[self._hosting])
            role = await channel.receive()
        if role not in _ROLES:
            raise ConnectionError("the other end is neither host nor guest")
        beating = asyncio.create_task(channel.keep_beating())
        try:
            if role == _ROLES[self._hosting]:
                self._report("same-role")
                with contextlib.suppress(ConnectionError):
                    await channel.receive()  # until one of the two gives way
            else:
                self._has_met = True
                self._report("met")
                await self._wire.carry(channel, self._pairing, from_guest=self._hosting, is_paired=True)
        finally:
            beating.cancel()
        self._last_heard = time.monotonic()
        self._report("waiting")


def _probe(writer: asyncio.StreamWriter) -> None:
    line = writer.get_extra_info("socket")
    with contextlib.suppress(OSError):  # an older system has fewer of these
        line.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _PROBES.items():
            if hasattr(socket, name):
                line.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)

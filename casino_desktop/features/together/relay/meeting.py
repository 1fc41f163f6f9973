"""The service that finds the other end of a pairing at the relay, again and again."""

import asyncio
import contextlib
import socket
import time

from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES, MAX_HOST_BYTES
from casino_desktop.features.together.protocol.transport import ServiceContext
from casino_desktop.features.together.relay.channel import NoiseChannel
from casino_desktop.features.together.relay.keys import derive
from casino_desktop.features.together.relay.retrying import Backoff, cause_of
from casino_desktop.features.together.relay.servers import parse_relay

CONNECT_SECONDS, HANDSHAKE_SECONDS = 7.0, 3.5
FIRST_PAUSE, EAGER_PAUSE, LONGEST_PAUSE = 0.1, 4.0, 30.0
# A waiting connection may send nothing, so one that has died is found only by making another.
EAGER_WAIT, LONGEST_WAIT = 5.0, 60.0
_EAGER_SECONDS = 120  # after the start, and after the other end was last heard
_STEADY_SECONDS = 1.0
_FAILURES_TO_REPORT = 3
_ROLES = ("guest", "host")
# The system probes a waiting connection too. macOS has its own name for the first of these.
_KEEPALIVE = {"TCP_KEEPIDLE": 3, "TCP_KEEPALIVE": 3, "TCP_KEEPINTVL": 1, "TCP_KEEPCNT": 3}


async def meet(context: ServiceContext, relay: str, pairing: str, key: str, end: int, hosting: bool) -> None:
    """Makes a link when it can. Reports `waiting`, `met`, `same-role`, or `unreachable` with a `cause`."""
    try:
        address = parse_relay(relay)
    except ValueError:
        context.report("unreachable", cause="address")
        return
    await _Meeting(context, pairing, bytes.fromhex(key), end, hosting).run(*address)


def request(key: bytes, end: int) -> bytes:
    """Returns the line to send the relay. An end always has the same side, so it never meets itself."""
    token, side = derive(key, "relay token").hex(), derive(key, f"relay side {end}", 8).hex()
    return f"please relay {token} for side {side}\n".encode()


class _Meeting:
    def __init__(self, context: ServiceContext, pairing: str, key: bytes, end: int, hosting: bool) -> None:
        self._context, self._report = context, context.report_change
        self._pairing, self._key, self._end, self._hosting = pairing, key, end, hosting
        self._backoff = Backoff(FIRST_PAUSE)
        self._has_met, self._last_heard = False, time.monotonic()
        self._failures = 0  # in a row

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
        """Waits for the other end on one connection, and plays over it. Returns whether the relay worked."""
        began = time.monotonic()
        try:
            _enable_keepalive(writer)
            writer.write(request(self._key, self._end))
            if await self._wait_for_other(reader):
                max_bytes = MAX_GUEST_BYTES if self._hosting else MAX_HOST_BYTES
                await self._talk(NoiseChannel(reader, writer, max_bytes))
        except (OSError, EOFError):
            # Once is nothing: the relay may have joined us to a connection that the other end has lost.
            self._failures += 1
            if self._failures >= _FAILURES_TO_REPORT:
                self._report("unreachable", cause="no-answer")
            return False
        finally:
            # The last messages are with the system by now, unless the connection is dead.
            (writer.transport.abort if writer.transport.get_write_buffer_size() else writer.close)()
        self._failures = 0
        if time.monotonic() - began > _STEADY_SECONDS:
            self._backoff.reset()
        return True

    async def _wait_for_other(self, reader: asyncio.StreamReader) -> bool:
        delay = _STEADY_SECONDS if self._failures else 0  # a server that hangs up at once is not waited at
        reporting = asyncio.get_running_loop().call_later(delay, self._report, "waiting")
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
            reporting.cancel()
        return True

    async def _talk(self, channel: NoiseChannel) -> None:
        async with asyncio.timeout(HANDSHAKE_SECONDS):
            await channel.handshake(self._key, self._end)
            await channel.send(_ROLES[self._hosting])
            role = await channel.receive()
        if role not in _ROLES:
            raise ConnectionError("the other end is neither host nor guest")
        beating = asyncio.create_task(channel.send_heartbeats())
        try:
            if role == _ROLES[self._hosting]:
                self._report("same-role")
                with contextlib.suppress(ConnectionError):
                    await channel.receive()  # until one of the two gives way
            else:
                self._has_met = True
                self._report("met")
                await self._context.carry(channel, self._pairing, from_guest=self._hosting, is_paired=True)
        finally:
            beating.cancel()
        self._last_heard = time.monotonic()
        self._report("waiting")


def _enable_keepalive(writer: asyncio.StreamWriter) -> None:
    sock = writer.get_extra_info("socket")
    with contextlib.suppress(OSError):  # an older system has fewer of these
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _KEEPALIVE.items():
            if hasattr(socket, name):
                sock.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)

"""The service that finds the other end of a pairing at a relay, again and again."""

import asyncio
import contextlib
import time

from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES, MAX_HOST_BYTES
from casino_desktop.features.together.protocol.transport import ServiceContext
from casino_desktop.features.together.relay.channel import NoiseChannel
from casino_desktop.features.together.relay.connections import Dialler
from casino_desktop.features.together.relay.keys import derive
from casino_desktop.features.together.relay.retrying import Backoff, cause_of, most_telling
from casino_desktop.features.together.relay.servers import ServerAddress, parse_relay, parse_relays

HANDSHAKE_SECONDS = 3.5
FIRST_PAUSE, EAGER_PAUSE, LONGEST_PAUSE = 0.1, 4.0, 30.0
# A waiting connection may send nothing, so one that has died is found only by making another.
EAGER_WAIT, LONGEST_WAIT = 5.0, 60.0
_EAGER_SECONDS = 120  # after the start, and after the other end was last heard
_STEADY_SECONDS = 1.0
_FAILURES_TO_REPORT = 3
_ROLES = ("guest", "host")


async def meet(
    context: ServiceContext, relays: list[str], pairing: str, key: str, end: int, hosting: bool
) -> None:
    """Makes a link when it can, through whichever relay the two find each other at first.

    Reports `waiting`, `met` or `same-role`, or if no relay works `unreachable` with `cause` and `ports`.
    """
    try:
        addresses = [parse_relay(each) for each in parse_relays(" ".join(relays))]
    except ValueError:
        context.report("unreachable", cause="address")
        return
    await _Meeting(context, pairing, bytes.fromhex(key), end, hosting, addresses).run()


def request(key: bytes, end: int) -> bytes:
    """Returns the line to send the relay. An end always has the same side, so it never meets itself."""
    token, side = derive(key, "relay token").hex(), derive(key, f"relay side {end}", 8).hex()
    return f"please relay {token} for side {side}\n".encode()


class _Relay:
    """One relay, and how trying it has gone."""

    def __init__(self, address: ServerAddress) -> None:
        self.dialler, self.backoff = Dialler(address), Backoff(FIRST_PAUSE)
        self.failures = 0  # in a row
        self.cause = ""  # of its not working


class _Meeting:
    def __init__(
        self,
        context: ServiceContext,
        pairing: str,
        key: bytes,
        end: int,
        hosting: bool,
        addresses: list[ServerAddress],
    ) -> None:
        self._context, self._report = context, context.report_change
        self._pairing, self._key, self._end, self._hosting = pairing, key, end, hosting
        self._relays = [_Relay(address) for address in addresses]
        self._searches: dict[_Relay, asyncio.Task[None]] = {}
        # The end that begins the handshake does so at one relay at a time, so that both pick the same.
        self._turn = contextlib.nullcontext() if end else asyncio.Lock()
        self._has_met, self._last_heard = False, time.monotonic()

    @property
    def _is_eager(self) -> bool:
        return time.monotonic() - self._last_heard < _EAGER_SECONDS

    async def run(self) -> None:
        while True:
            async with asyncio.TaskGroup() as group:
                self._searches = {relay: group.create_task(self._search(relay)) for relay in self._relays}

    async def _search(self, relay: _Relay) -> None:
        """Tries one relay until the two have met there, and parted again."""
        while relay in self._searches:
            longest = EAGER_PAUSE if self._has_met or self._is_eager else LONGEST_PAUSE
            try:
                async with relay.dialler.streams() as streams:
                    if await self._use(relay, *streams):
                        longest = _STEADY_SECONDS
            except OSError as error:
                self._note(relay, cause_of(error))
            await relay.backoff.wait(longest)

    def _note(self, relay: _Relay, cause: str = "") -> None:
        """Notes that a relay works, or why it does not. One that works is enough."""
        relay.cause = cause
        if not cause:
            self._report("waiting")
        elif all(causes := [each.cause for each in self._relays]):
            ports = dict.fromkeys(str(each.dialler.address.port) for each in self._relays)
            self._report("unreachable", cause=most_telling(causes), ports=", ".join(ports))

    async def _use(self, relay: _Relay, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> bool:
        """Waits for the other end on one connection, and plays over it. Returns whether the relay worked."""
        began = time.monotonic()
        try:
            writer.write(request(self._key, self._end))
            if await self._wait_for_other(relay, reader):
                max_bytes = MAX_GUEST_BYTES if self._hosting else MAX_HOST_BYTES
                await self._talk(relay, NoiseChannel(reader, writer, max_bytes))
        except (OSError, EOFError):
            # Once is nothing: the relay may have joined us to a connection that the other end has lost.
            relay.failures += 1
            if relay.failures >= _FAILURES_TO_REPORT:
                self._note(relay, "no-answer")
            return False
        relay.failures = 0
        if time.monotonic() - began > _STEADY_SECONDS:
            relay.backoff.reset()
        return True

    async def _wait_for_other(self, relay: _Relay, reader: asyncio.StreamReader) -> bool:
        delay = _STEADY_SECONDS if relay.failures else 0  # a server that hangs up at once is not waited at
        reporting = asyncio.get_running_loop().call_later(delay, self._note_waiting, relay)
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

    def _note_waiting(self, relay: _Relay) -> None:
        if relay in self._searches:  # or the two have met at another this very moment
            self._note(relay)

    async def _talk(self, relay: _Relay, channel: NoiseChannel) -> None:
        async with self._turn, asyncio.timeout(HANDSHAKE_SECONDS):
            await channel.handshake(self._key, self._end)
            await channel.send(_ROLES[self._hosting])
            role = await channel.receive()
            if role not in _ROLES:
                raise ConnectionError("the other end is neither host nor guest")
            del self._searches[relay]
            while self._searches:
                self._searches.popitem()[1].cancel()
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
        self._note(relay)

"""Opens connections to the mailbox and the relay, over TCP or a WebSocket."""

import asyncio
import contextlib
import socket
from collections.abc import AsyncIterator

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from casino_desktop.features.together.protocol.certificates import tls_context
from casino_desktop.features.together.protocol.transport import QUIET, NoRedirect
from casino_desktop.features.together.relay.servers import ServerAddress

ANSWER_SECONDS, GOODBYE_SECONDS = 8, 0.5
CONNECT_SECONDS = 7.0  # to a relay
_LONGEST_PIECE = 2**20  # a relay passes on whatever it has read at once
# The system probes a waiting connection too. macOS has its own name for the first of these.
_KEEPALIVE = {"TCP_KEEPIDLE": 3, "TCP_KEEPALIVE": 3, "TCP_KEEPINTVL": 1, "TCP_KEEPCNT": 3}

Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Dialler:
    """Connects to one server, as often as it is asked to."""

    def __init__(self, address: ServerAddress) -> None:
        self.address = address
        self._tls = tls_context() if address.url.startswith("wss:") else None  # which is slow to make

    def websocket(self, max_bytes: int) -> NoRedirect:
        return NoRedirect(
            self.address.url,
            ssl=self._tls,
            proxy=None,
            compression=None,
            user_agent_header=None,
            max_size=max_bytes,
            open_timeout=ANSWER_SECONDS,
            ping_interval=5,
            ping_timeout=ANSWER_SECONDS,
            close_timeout=GOODBYE_SECONDS,
            logger=QUIET,
        )

    def streams(self) -> contextlib.AbstractAsyncContextManager[Streams]:
        """Connects to a relay of either kind, as a stream of bytes. Raises `OSError` if it cannot."""
        return self._over_websocket() if self.address.url else self._over_tcp()

    @contextlib.asynccontextmanager
    async def _over_tcp(self) -> AsyncIterator[Streams]:
        host, port, _ = self.address
        async with asyncio.timeout(CONNECT_SECONDS):
            reader, writer = await asyncio.open_connection(host, port, happy_eyeballs_delay=0.25)
        try:
            _enable_keepalive(writer)
            yield reader, writer
        finally:
            _hang_up(writer)

    @contextlib.asynccontextmanager
    async def _over_websocket(self) -> AsyncIterator[Streams]:
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                websocket = await self.websocket(_LONGEST_PIECE)
        except (EOFError, WebSocketException) as error:
            raise ConnectionError(str(error)) from None
        # A pair of sockets gives real streams, which hold back a sender who is too quick.
        near, far = socket.socketpair()
        passing_on = asyncio.create_task(_pass_on(far, websocket))
        try:
            reader, writer = await asyncio.open_connection(sock=near)
            try:
                yield reader, writer
            finally:
                _hang_up(writer)
                await asyncio.wait([passing_on], timeout=2 * GOODBYE_SECONDS)  # for the last words
        finally:
            passing_on.cancel()
            websocket.transport.abort()


async def _pass_on(sock: socket.socket, websocket: ClientConnection) -> None:
    """Carries bytes both ways between a socket and a WebSocket, until either closes."""
    reader, writer = await asyncio.open_connection(sock=sock)

    async def inward() -> None:
        with contextlib.suppress(OSError, WebSocketException):
            while True:
                writer.write(await websocket.recv(decode=False))
                await writer.drain()
        writer.close()

    receiving = asyncio.create_task(inward())
    try:
        with contextlib.suppress(OSError, WebSocketException):
            while piece := await reader.read(_LONGEST_PIECE):
                await websocket.send(piece)
        await websocket.close()
    finally:
        receiving.cancel()
        writer.close()


def _hang_up(writer: asyncio.StreamWriter) -> None:
    # The last messages are with the system by now, unless the connection is dead.
    (writer.transport.abort if writer.transport.get_write_buffer_size() else writer.close)()


def _enable_keepalive(writer: asyncio.StreamWriter) -> None:
    sock = writer.get_extra_info("socket")
    with contextlib.suppress(OSError):  # an older system has fewer of these
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for name, value in _KEEPALIVE.items():
            if hasattr(socket, name):
                sock.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)

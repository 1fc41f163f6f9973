"""Both ends of a table on the local network: the host's web server, and a guest's connection to it."""

import asyncio
import contextlib
from collections import Counter
from http import HTTPStatus
from socket import AF_INET
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response

from casino_desktop.features.together.phone.page_files import page_file
from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES, MAX_HOST_BYTES
from casino_desktop.features.together.protocol.transport import QUIET, NoRedirect, RateLimiter, ServiceContext

MAX_CONNECTIONS, MAX_PER_ADDRESS = 96, 32
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0
# A locked phone's socket dies in silence, and Safari breaks on compression.
SETTINGS: dict[str, Any] = {
    "ping_interval": 2,
    "ping_timeout": 5,
    "open_timeout": 5,
    "close_timeout": 1,
    "compression": None,
    # A ping waits behind a full buffer without a deadline, so one who never reads would never be dropped.
    "write_limit": 2**26,
}


class _Transport:
    def __init__(self, socket: Connection) -> None:
        self._socket = socket

    async def receive(self) -> str | bytes:
        try:
            return await self._socket.recv()
        except ConnectionClosed as error:
            raise ConnectionError(str(error)) from None

    async def send(self, text: str) -> None:
        try:
            await self._socket.send(text)
        except ConnectionClosed as error:
            raise ConnectionError(str(error)) from None


async def dial(context: ServiceContext, address: str) -> None:
    """Connects to a table, and again after each cut. Reports `unreachable` with a `cause` when it cannot."""
    url, pause = f"ws://{address}/table", _FIRST_PAUSE
    while True:
        try:
            async with NoRedirect(url, max_size=MAX_HOST_BYTES, proxy=None, **SETTINGS) as socket:
                began = asyncio.get_running_loop().time()
                await context.carry(_Transport(socket), address, from_guest=False)
                if asyncio.get_running_loop().time() - began > _LONGEST_PAUSE:
                    pause = _FIRST_PAUSE
        except (OSError, EOFError, ValueError, WebSocketException) as error:
            context.report("unreachable", cause=str(error))
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


async def listen(context: ServiceContext, address: str, ports: list[int]) -> None:
    """Serves the phone's page and the table's WebSocket on the first free port.

    Reports `listening` with its `port`, or `failed` with a `cause`.
    """
    connected = Counter[str]()

    class Counted(ServerConnection):
        """Counts connections from their first packet, so that those which never speak cannot pile up."""

        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            self.peer = (transport.get_extra_info("peername") or [""])[0]
            self._frames = RateLimiter()
            connected[self.peer] += 1
            if connected[self.peer] > MAX_PER_ADDRESS or connected.total() > MAX_CONNECTIONS:
                transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            connected[self.peer] -= 1
            if not connected[self.peer]:
                del connected[self.peer]
            super().connection_lost(exc)

        def process_event(self, event: Any) -> None:
            # Pings and fragments never become messages, so they need a limit of their own.
            is_extra = isinstance(event, Frame) and event.opcode not in (Opcode.TEXT, Opcode.BINARY)
            if is_extra and not self._frames.spend():
                self.transport.abort()
            else:
                super().process_event(event)

    async def handle(socket: ServerConnection) -> None:
        assert isinstance(socket, Counted)
        await context.carry(_Transport(socket), socket.peer, from_guest=True)

    options: dict[str, Any] = {"process_request": _answer, "create_connection": Counted, "logger": QUIET}
    options |= {"max_size": MAX_GUEST_BYTES, "server_header": None, "family": AF_INET, **SETTINGS}
    for port in ports:
        try:
            server = await serve(handle, address, port, **options)
            break
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or str(error)
    else:
        context.report("failed", cause=cause)
        return
    try:
        port = next(iter(server.sockets)).getsockname()[1]
        context.remember(ports=[port, *ports])
        context.report("listening", port=port)
        await asyncio.Future()
    finally:
        server.server.close()  # at once, since the next table may want the port
        server.close()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 2)


def _answer(socket: ServerConnection, request: Request) -> Response | None:
    """Answers an HTTP request, or returns None to let the WebSocket's handshake go on."""
    path, hosts = request.path.partition("?")[0], request.headers.get_all("Host")
    host = hosts[0] if len(hosts) == 1 and _is_host_name(hosts[0]) else ""
    if path == "/table":
        # Browsers always send an origin, and only our own page's is welcome. Other programs send none.
        origins = request.headers.get_all("Origin")
        is_ours = all(host and origin.lower() == f"http://{host.lower()}" for origin in origins)
        return None if is_ours else _response(HTTPStatus.FORBIDDEN, host)
    found = page_file(path)
    return _response(HTTPStatus.OK, host, *found[:2]) if found else _response(HTTPStatus.NOT_FOUND, host)


def _is_host_name(host: str) -> bool:
    return all(sign.isascii() and (sign.isalnum() or sign in ".:-[]") for sign in host)


def _response(status: HTTPStatus, host: str, kind: str = "text/plain", body: bytes = b"") -> Response:
    body = body or status.phrase.encode()
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-cache",
        # Older Safaris do not count a WebSocket to the same address as 'self'.
        "Content-Security-Policy": _POLICY.format(socket=f" ws://{host}" if host else ""),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    }
    return Response(status.value, status.phrase, Headers(headers), body)

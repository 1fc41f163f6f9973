"""Serves the phone's page and the table's WebSocket on one port."""

import asyncio
import contextlib
import logging
from collections import Counter
from http import HTTPStatus
from socket import AF_INET
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.datastructures import Headers
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response

from casino_desktop.features.together.network.web_socket import SETTINGS, WebSocket
from casino_desktop.features.together.network.wire import Allowance, Wire
from casino_desktop.features.together.phone.page_files import page_file
from casino_desktop.features.together.protocol.messages import MOST_FROM_GUEST

MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 96, 32
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
# The library logs every stranger's broken request as an error.
_QUIET = logging.Logger(__name__, logging.CRITICAL)


async def listen(wire: Wire, address: str, ports: list[int]) -> None:
    """Takes the first free port. Reports `listening` with its `port`, or `failed` with a `cause`."""
    connected = Counter[str]()

    class Counted(ServerConnection):
        """Counts from the first packet, so that connections which never speak cannot pile up."""

        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            self.peer = (transport.get_extra_info("peername") or [""])[0]
            self._frames = Allowance()
            connected[self.peer] += 1
            if connected[self.peer] > MOST_FROM_ONE_ADDRESS or connected.total() > MOST_CONNECTIONS:
                transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            connected[self.peer] -= 1
            if not connected[self.peer]:
                del connected[self.peer]
            super().connection_lost(exc)

        def process_event(self, event: Any) -> None:
            """Pings and fragments never become messages, so they need a limit of their own."""
            is_extra = isinstance(event, Frame) and event.opcode not in (Opcode.TEXT, Opcode.BINARY)
            if is_extra and not self._frames.spend():
                self.transport.abort()
            else:
                super().process_event(event)

    async def seat(socket: ServerConnection) -> None:
        assert isinstance(socket, Counted)
        await wire.carry(WebSocket(socket), socket.peer, from_guest=True)

    async def bind(port: int) -> Server:
        options = {"process_request": _answer, "create_connection": Counted, "logger": _QUIET, **SETTINGS}
        return await serve(
            seat, address, port, max_size=MOST_FROM_GUEST, server_header=None, family=AF_INET, **options
        )

    for port in ports:
        try:
            server = await bind(port)
            break
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or str(error)
    else:
        wire.report("failed", cause=cause)
        return
    try:
        port = next(iter(server.sockets)).getsockname()[1]
        wire.remember(ports=[port, *ports])
        wire.report("listening", port=port)
        await asyncio.Future()
    finally:
        server.server.close()  # at once, since the next table may want the port
        server.close()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), 2)


def _answer(socket: ServerConnection, request: Request) -> Response | None:
    """None lets the WebSocket's handshake go on."""
    path, hosts = request.path.partition("?")[0], request.headers.get_all("Host")
    host = hosts[0] if len(hosts) == 1 and _is_plain(hosts[0]) else ""
    if path == "/table":
        # Browsers always send an origin, and only our own page's is welcome. Other programs send none.
        is_ours = all(
            host and origin.lower() == f"http://{host.lower()}"
            for origin in request.headers.get_all("Origin")
        )
        return None if is_ours else _response(HTTPStatus.FORBIDDEN, host)
    found = page_file(path)
    return _response(HTTPStatus.OK, host, *found) if found else _response(HTTPStatus.NOT_FOUND, host)


def _is_plain(host: str) -> bool:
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

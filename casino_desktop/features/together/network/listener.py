"""The service that listens for guests: it serves the phone's page, and takes the table's WebSockets."""

import asyncio
import contextlib
from functools import partial
from http import HTTPStatus
from itertools import count
from socket import AF_INET
from typing import Any

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response

from casino_desktop.features.together.network import web_requests
from casino_desktop.features.together.network.websocket import SETTINGS, PlainTransport, accept
from casino_desktop.features.together.protocol.encryption import OVERHEAD
from casino_desktop.features.together.protocol.handshake import SUBPROTOCOL
from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES
from casino_desktop.features.together.protocol.transport import QUIET, RateLimiter, ServiceContext

MAX_CONNECTIONS, MAX_PER_ADDRESS = 96, 32
MAX_WITH_A_PROXY = 200  # it asks for all of a page's files at once. A Mac allows a process 256 open files.
DOWNLOAD_SECONDS, CHECK_SECONDS = 120.0, 0.5


async def listen(context: ServiceContext, address: str, ports: list[int], public_url: str = "") -> None:
    """Listens on the first free port. Reports `listening` with its `port`, or `failed` with a `cause`.

    `public_url` may be changed while it runs.
    """
    listener, servers = _Listener(context, public_url), list[Server]()
    try:
        while True:
            servers.append(server := await listener.open(address, ports))
            port = next(iter(server.sockets)).getsockname()[1]
            ports = list(dict.fromkeys([port, *ports]))
            context.remember(ports=ports)
            context.report("listening", port=port)
            # On Windows, asyncio closes the socket in silence if one caller resets while being accepted.
            while any(each.fileno() != -1 for each in server.sockets):
                await asyncio.sleep(CHECK_SECONDS)
    except (OSError, UnicodeError) as error:
        context.report("failed", cause=getattr(error, "strerror", None) or str(error))
    finally:
        for caller in listener.callers:
            if not caller.wants_socket:
                caller.transport.abort()
        for server in servers:
            server.server.close()  # at once, since the next table may want the port
            server.close()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(2):
                for server in servers:
                    await server.wait_closed()


class _Listener:
    def __init__(self, context: ServiceContext, public_url: str) -> None:
        self.callers: set[_Caller] = set()
        self._context, self._first_url, self._unnamed = context, public_url, count(1)

    @property
    def public_url(self) -> str:
        return str(self._context.changed.get("public_url", self._first_url))

    async def open(self, address: str, ports: list[int]) -> Server:
        options: dict[str, Any] = SETTINGS | {
            "create_connection": lambda *arguments, **more: _Caller(self, *arguments, **more),
            "process_request": self._answer,
            "open_timeout": None,  # it would cut a slow download off. Each caller has a deadline of its own.
            "select_subprotocol": lambda _, offered: SUBPROTOCOL if SUBPROTOCOL in offered else None,
            "max_size": MAX_GUEST_BYTES + OVERHEAD,
            "server_header": None,
            "logger": QUIET,
            "family": AF_INET,
        }
        for port in ports[:-1]:
            with contextlib.suppress(OSError):
                return await serve(self._carry, address, port, **options)
        return await serve(self._carry, address, ports[-1], **options)

    def has_room(self, caller: "_Caller") -> bool:
        """With a proxy in front, one address is many guests, and only a request tells them apart."""
        if self.public_url:
            return len(self.callers) <= MAX_WITH_A_PROXY
        from_there = sum(each.peer == caller.peer for each in self.callers)
        return from_there <= MAX_PER_ADDRESS and len(self.callers) <= MAX_CONNECTIONS

    async def _answer(self, caller: "_Caller", request: Request) -> Response | None:
        response = web_requests.answer(request, self.public_url) or self._take_socket(caller, request)
        if response:
            # The library would give it only the moment that it allows a WebSocket for closing.
            caller.set_deadline(DOWNLOAD_SECONDS)
            caller.transport.write(response.serialize())
            caller.transport.close()
            await caller.wait_closed()
        return response

    def _take_socket(self, caller: "_Caller", request: Request) -> Response | None:
        # A proxy on this computer may give no sign of itself.
        is_local = caller.peer == caller.local_address[0]
        caller.is_public = web_requests.is_proxied(request, self.public_url)
        if self.public_url and (caller.is_public or is_local):
            name = web_requests.forwarded_for(request) or f"guest {next(self._unnamed)}"
            caller.is_public, caller.peer = True, f"{name} through {caller.peer}"
        if sum(each.wants_socket and each.peer == caller.peer for each in self.callers) >= MAX_PER_ADDRESS:
            return web_requests.response(HTTPStatus.TOO_MANY_REQUESTS)
        caller.wants_socket = True
        return None

    async def _carry(self, caller: ServerConnection) -> None:
        assert isinstance(caller, _Caller)
        caller.set_deadline(None)
        carry = partial(self._context.carry, peer=caller.peer, from_guest=True, is_public=caller.is_public)
        if caller.subprotocol is None:
            await carry(PlainTransport(caller), is_plain=True)
            return
        with contextlib.suppress(ConnectionError, TimeoutError):
            transport = await accept(caller, self._context)
            await carry(transport, binding=transport.binding)


class _Caller(ServerConnection):
    """A connection that counts from its first packet, so that those which never speak cannot pile up."""

    def __init__(self, listener: _Listener, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.peer, self.is_public, self.wants_socket = "", False, False
        self._listener, self._frames = listener, RateLimiter()
        self._deadline: asyncio.TimerHandle | None = None

    def set_deadline(self, seconds: float | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(seconds, self.transport.abort) if seconds else None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.peer = (transport.get_extra_info("peername") or [""])[0]
        self.set_deadline(SETTINGS["open_timeout"])
        self._listener.callers.add(self)
        if not self._listener.has_room(self):
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.set_deadline(None)
        self._listener.callers.discard(self)
        super().connection_lost(exc)

    def process_event(self, event: Any) -> None:
        # Pings and fragments never become messages, so they need a limit of their own.
        is_extra = isinstance(event, Frame) and event.opcode not in (Opcode.TEXT, Opcode.BINARY)
        if is_extra and not self._frames.spend():
            self.transport.abort()
        else:
            super().process_event(event)

"""A table's WebSocket: its settings, its plain frames, and the service by which a guest connects."""

import asyncio
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed, WebSocketException

from casino_desktop.features.together.network.certificates import tls_context
from casino_desktop.features.together.protocol.messages import MAX_HOST_BYTES
from casino_desktop.features.together.protocol.transport import NoRedirect, ServiceContext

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


class PlainTransport:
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
    origin = address if address.startswith("https://") else f"http://{address}"
    url, pause = f"{origin.replace('http', 'ws', 1)}/table", _FIRST_PAUSE
    options: dict[str, Any] = SETTINGS | ({"ssl": tls_context()} if origin == address else {})
    while True:
        try:
            async with NoRedirect(url, max_size=MAX_HOST_BYTES, proxy=None, **options) as socket:
                began = asyncio.get_running_loop().time()
                await context.carry(PlainTransport(socket), address, from_guest=False)
                if asyncio.get_running_loop().time() - began > _LONGEST_PAUSE:
                    pause = _FIRST_PAUSE
        except (OSError, EOFError, ValueError, WebSocketException) as error:
            context.report("unreachable", cause=str(error))
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)

"""A WebSocket as a connection, and the settings that both of its ends share."""

from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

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


class WebSocket:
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

"""Keeps a connection to another copy's table on the local network."""

import asyncio

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from casino_desktop.features.together.network.web_socket import SETTINGS, WebSocket
from casino_desktop.features.together.network.wire import Wire
from casino_desktop.features.together.protocol.messages import MOST_FROM_HOST

_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """A host may not send its guest on to another address."""
        return exc


async def dial(wire: Wire, address: str) -> None:
    """Makes a link whenever it can. Reports `unreachable` with a `cause` whenever it cannot."""
    pause = _FIRST_PAUSE
    while True:
        try:
            async with _Direct(
                f"ws://{address}/table", max_size=MOST_FROM_HOST, proxy=None, **SETTINGS
            ) as socket:
                began = asyncio.get_running_loop().time()
                await wire.carry(WebSocket(socket), address, from_guest=False)
                if asyncio.get_running_loop().time() - began > _LONGEST_PAUSE:
                    pause = _FIRST_PAUSE
        except (OSError, EOFError, ValueError, WebSocketException) as error:
            wire.report("unreachable", cause=str(error))
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)

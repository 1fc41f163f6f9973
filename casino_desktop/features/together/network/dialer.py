"""The service by which a copy of the app connects to a table, in the room or behind an HTTPS address."""

import asyncio
from typing import Any

from websockets.exceptions import WebSocketException

from casino_desktop.features.together.network.websocket import SETTINGS, GuestTransport
from casino_desktop.features.together.protocol.certificates import tls_context
from casino_desktop.features.together.protocol.encryption import OVERHEAD, PIECE
from casino_desktop.features.together.protocol.handshake import SUBPROTOCOL
from casino_desktop.features.together.protocol.transport import NoRedirect, ServiceContext
from casino_desktop.features.together.relay.retrying import cause_of

_FIRST_PAUSE, _LONGEST_PAUSE = 0.1, 2.0


async def dial(context: ServiceContext, address: str) -> None:
    """Connects to a table, and again after each cut. Reports `unreachable` with a `cause` when it cannot.

    It reports `old-host`, and ends with nothing sent, if the table cannot encrypt.
    """
    origin = address if address.startswith("https://") else f"http://{address}"
    url, pause = f"{origin.replace('http', 'ws', 1)}/table", _FIRST_PAUSE
    options: dict[str, Any] = SETTINGS | {"subprotocols": [SUBPROTOCOL], "max_size": PIECE + OVERHEAD}
    if origin == address:
        options["ssl"] = tls_context()
    while True:
        try:
            async with NoRedirect(url, proxy=None, **options) as socket:
                if socket.subprotocol != SUBPROTOCOL:
                    break
                began = asyncio.get_running_loop().time()
                await context.carry(GuestTransport(socket), address, from_guest=False)
                if asyncio.get_running_loop().time() - began > _LONGEST_PAUSE:
                    pause = _FIRST_PAUSE
        except (OSError, EOFError, ValueError, WebSocketException) as error:
            context.report("unreachable", cause=cause_of(error))
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)
    context.report("old-host")

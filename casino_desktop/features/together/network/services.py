"""All that the app can do on the network. Each runs until it is stopped, and reports through its wire."""

from collections.abc import Awaitable, Callable
from typing import Any

from casino_desktop.features.together.network.dialer import dial
from casino_desktop.features.together.network.web_server import listen
from casino_desktop.features.together.network.wire import Wire

# Those for far away are loaded when first used, so that a table in one room needs no cryptography.


async def _offer_code(wire: Wire, **arguments: Any) -> None:
    from casino_desktop.features.together.relay.pairing import offer_code

    await offer_code(wire, **arguments)


async def _accept_code(wire: Wire, **arguments: Any) -> None:
    from casino_desktop.features.together.relay.pairing import accept_code

    await accept_code(wire, **arguments)


async def _meet(wire: Wire, **arguments: Any) -> None:
    from casino_desktop.features.together.relay.meeting import meet

    await meet(wire, **arguments)


SERVICES: dict[str, Callable[..., Awaitable[None]]] = {
    "listen": listen,
    "dial": dial,
    "offer-code": _offer_code,
    "accept-code": _accept_code,
    "meet": _meet,
}

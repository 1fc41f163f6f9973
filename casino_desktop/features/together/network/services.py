"""Lists all that the app can do on the network. A service is a coroutine that runs until it is stopped."""

from collections.abc import Awaitable, Callable

from casino_desktop.features.together.network.websocket import dial, listen


def service_named(name: str) -> Callable[..., Awaitable[None]]:
    # The relay's are loaded when first used, so that a table in one room needs no cryptography.
    if name == "meet":
        from casino_desktop.features.together.relay.meeting import meet

        return meet
    if name in ("offer-code", "accept-code"):
        from casino_desktop.features.together.relay.pairing import pair

        return pair
    local: dict[str, Callable[..., Awaitable[None]]] = {"listen": listen, "dial": dial}
    return local[name]

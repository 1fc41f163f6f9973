"""All that the app can do on the network. Each runs until it is stopped, and reports through its wire."""

from collections.abc import Awaitable, Callable

from casino_desktop.net.dialer import dial
from casino_desktop.net.server import listen

SERVICES: dict[str, Callable[..., Awaitable[None]]] = {"listen": listen, "dial": dial}

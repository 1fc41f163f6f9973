"""The two servers that far-away play goes through, and what their addresses may look like."""

import ipaddress
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

MOST_ADDRESSES = 4  # of mailboxes, and of relays
_USUAL_PORTS = {"ws": 80, "wss": 443}
_LABEL = r"[A-Za-z0-9_](?:[A-Za-z0-9_-]{0,61}[A-Za-z0-9_])?"
_HOST = rf"(?P<host>{_LABEL}(?:\.{_LABEL}){{0,9}}|\[[0-9A-Fa-f:.]{{2,45}}\])"
_PORT = r"(?P<port>[0-9]{1,5})"
_WEBSOCKET = re.compile(rf"(?P<scheme>wss?)://{_HOST}(?::{_PORT})?(?:/[A-Za-z0-9._~/-]{{0,200}})?")
_TCP = re.compile(rf"(?:(?P<scheme>tcp):)?{_HOST}:{_PORT}")


@dataclass(frozen=True)
class Servers:
    mailboxes: tuple[str, ...]  # tried in order
    relays: tuple[str, ...]  # all waited at, since the other home may reach only one of them

    @property
    def hosts(self) -> list[str]:
        """The host names to show, each only once."""
        named = (_WEBSOCKET.match(each) or _TCP.match(each) for each in (*self.mailboxes, *self.relays))
        return list(dict.fromkeys(found["host"] for found in named if found))

    def overridden(self) -> "Servers":
        """Applies the environment's servers. A mistake there fails later, and never leads to another one."""
        mailboxes, relays = os.environ.get("CASINO_DESKTOP_MAILBOX"), os.environ.get("CASINO_DESKTOP_RELAY")
        return Servers(
            _split(mailboxes) if mailboxes else self.mailboxes, _split(relays) if relays else self.relays
        )


class ServerAddress(NamedTuple):
    host: str
    port: int
    url: str = ""  # if it is a WebSocket's


USUAL = Servers(("wss://relay.magic-wormhole.io/v1",), ("transit.magic-wormhole.io:4001",))


def parse_mailboxes(text: str) -> tuple[str, ...]:
    """Parses addresses with spaces or commas between them. Raises `ValueError`."""
    return _parse_all(text, parse_mailbox)


def parse_relays(text: str) -> tuple[str, ...]:
    """Parses addresses with spaces or commas between them. Raises `ValueError`."""
    return _parse_all(text, parse_relay)


def parse_mailbox(address: str) -> ServerAddress:
    """Parses one mailbox's address. Raises `ValueError`."""
    return _address(_WEBSOCKET.fullmatch(address), "ws://HOST:PORT/PATH or wss://HOST/PATH")


def parse_relay(address: str) -> ServerAddress:
    """Parses one relay's address. Raises `ValueError`."""
    return _address(_WEBSOCKET.fullmatch(address) or _TCP.fullmatch(address), "HOST:PORT or wss://HOST/PATH")


def _split(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text.replace(",", " ").split()))


def _parse_all(text: str, parse: Callable[[str], ServerAddress]) -> tuple[str, ...]:
    addresses = _split(text)
    if not 0 < len(addresses) <= MOST_ADDRESSES:
        raise ValueError(f"there must be from 1 to {MOST_ADDRESSES} addresses")
    for address in addresses:
        parse(address)
    return addresses


def _address(found: re.Match[str] | None, form: str) -> ServerAddress:
    if not found or not 0 < (port := int(found["port"] or _USUAL_PORTS[found["scheme"]])) < 2**16:
        raise ValueError(f"an address has the form {form}")
    host = found["host"]
    host = str(ipaddress.IPv6Address(host[1:-1])) if host.startswith("[") else host
    return ServerAddress(host, port, found[0] if found["scheme"] in _USUAL_PORTS else "")

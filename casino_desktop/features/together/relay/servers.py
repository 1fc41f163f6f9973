"""The two servers that far-away play goes through, and what their addresses may look like."""

import ipaddress
import os
import re
from dataclasses import dataclass

MOST_MAILBOXES = 4
_LABEL = r"[A-Za-z0-9_](?:[A-Za-z0-9_-]{0,61}[A-Za-z0-9_])?"
_HOST = rf"(?P<host>{_LABEL}(?:\.{_LABEL}){{0,9}}|\[[0-9A-Fa-f:.]{{2,45}}\])"
_PORT = r"(?P<port>[0-9]{1,5})"
_MAILBOX = re.compile(rf"wss?://{_HOST}(?::{_PORT})?(?:/[A-Za-z0-9._~/-]{{0,200}})?")
_RELAY = re.compile(rf"(?:tcp:)?{_HOST}:{_PORT}")


@dataclass(frozen=True)
class Servers:
    mailboxes: tuple[str, ...]  # tried in order
    relay: str

    @property
    def hosts(self) -> list[str]:
        """The host names to show, each only once."""
        named = (_MAILBOX.match(each) or _RELAY.match(each) for each in (*self.mailboxes, self.relay))
        return list(dict.fromkeys(found["host"] for found in named if found))

    def overridden(self) -> "Servers":
        """Applies the environment's servers. A mistake there fails later, and never leads to another one."""
        mailboxes, relay = os.environ.get("CASINO_DESKTOP_MAILBOX"), os.environ.get("CASINO_DESKTOP_RELAY")
        return Servers(_split(mailboxes) if mailboxes else self.mailboxes, relay or self.relay)


USUAL = Servers(
    ("wss://relay.magic-wormhole.io/v1", "ws://relay.magic-wormhole.io:4000/v1"),
    "transit.magic-wormhole.io:4001",
)


def parse_mailboxes(text: str) -> tuple[str, ...]:
    """Parses addresses with spaces or commas between them. Raises `ValueError`."""
    addresses = _split(text)
    if not 0 < len(addresses) <= MOST_MAILBOXES:
        raise ValueError(f"there must be from 1 to {MOST_MAILBOXES} mailboxes")
    for address in addresses:
        mailbox_host(address)
    return addresses


def mailbox_host(address: str) -> str:
    """Returns the host in a mailbox's address. Raises `ValueError`."""
    return _host_and_port(_MAILBOX, address, "ws://HOST:PORT/PATH or wss://HOST/PATH")[0]


def parse_relay(address: str) -> tuple[str, int]:
    """Returns the host and the port in a relay's address. Raises `ValueError`."""
    return _host_and_port(_RELAY, address, "HOST:PORT")


def _split(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _host_and_port(pattern: re.Pattern[str], address: str, form: str) -> tuple[str, int]:
    found = pattern.fullmatch(address)
    if not found or not 0 < (port := int(found["port"] or 443)) < 2**16:
        raise ValueError(f"an address has the form {form}")
    host = found["host"]
    return (str(ipaddress.IPv6Address(host[1:-1])) if host.startswith("[") else host), port

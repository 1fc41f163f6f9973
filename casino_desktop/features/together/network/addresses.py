"""Finds the addresses that guests can reach this computer by, and reads and writes the link to a table."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from casino_desktop.features.together.network.public_url import HTTPS_PORT, https_origin, parse_public_url

USUAL_PORT, ANY_PORT = 8021, 0
EVERYWHERE = "0.0.0.0"
# Windows describes an adapter in words, and the other systems give it a short name.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|feth|ham|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|vnic|wg|zt)|docker|hyper-v|parallels"
    r"|vbox|virbr|virtual|vmnet|vmware|wsl|anyconnect|fortinet|hamachi|juniper|mullvad|nordlynx|proton"
    r"|tailscale|tunnel|vpn|warp|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
_PHYSICAL = re.compile(r"^(en|eth|wl)|802\.11|ethernet|gbe|wi-?fi|wireless|wlan", re.IGNORECASE)
_HOMES = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_KEY = r"[\w-]{0,200}"
_LINK = re.compile(
    rf"(?:http://)?([a-z0-9][a-z0-9.-]{{0,252}})(?::([0-9]{{1,5}}))?/?(?:#({_KEY}))?", re.I | re.A
)


class TableLink(NamedTuple):
    host: str
    port: int
    key: str = ""  # without one, a guest must knock
    is_https: bool = False

    @staticmethod
    def parse(text: str) -> "TableLink":
        """Reads a whole link, or an address as it is typed. Raises `ValueError`."""
        url, _, key = text.strip().partition("#")
        if url.lower().startswith("https://") and re.fullmatch(_KEY, key, re.A):
            origin = urlsplit(parse_public_url(url))
            return TableLink(origin.hostname or "", origin.port or HTTPS_PORT, key, is_https=True)
        found = _LINK.fullmatch(text.strip())
        if not found or not 0 < int(found[2] or USUAL_PORT) < 2**16:
            raise ValueError("it is not the address of a table")
        return TableLink(found[1], int(found[2] or USUAL_PORT), found[3] or "")

    @property
    def address(self) -> str:
        """What a guest's copy dials, and remembers the table by."""
        return https_origin(self.host, self.port) if self.is_https else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        origin = self.address if self.is_https else f"http://{self.address}"
        return f"{origin}/" + (f"#{self.key}" if self.key else "")


def ports_to_try(last: int, asked: int | None = None) -> list[int]:
    """Returns the port that is asked for, or else last time's and then any, so that old links hold."""
    return [asked] if asked else [last or (USUAL_PORT if asked is None else ANY_PORT), ANY_PORT]


def own_addresses() -> list[str]:
    """Returns this computer's IPv4 addresses, the likeliest first. It sends nothing."""
    adapters = [(adapter.nice_name, ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    return ranked([(name, ip) for name, ip in adapters if isinstance(ip, str)])


def ranked(adapters: list[tuple[str, str]]) -> list[str]:
    """Sorts addresses: the Wi-Fi's or the cable's before a VPN's or a virtual machine's. Loopback if none."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, bool, bool, int]:
        name, address = adapter[0], IPv4Address(adapter[1])
        home = next((index for index, network in enumerate(_HOMES) if address in network), len(_HOMES))
        # A tunnel can be given any name, so one that is not known comes after the known kinds.
        return address.is_link_local, bool(_VIRTUAL.search(name)), not _PHYSICAL.search(name), home

    outward = [adapter for adapter in adapters if not IPv4Address(adapter[1]).is_loopback]
    return list(dict.fromkeys(address for _, address in sorted(outward, key=rank))) or ["127.0.0.1"]

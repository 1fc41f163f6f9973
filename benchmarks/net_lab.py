"""Two homes behind routers that randomise ports, and a server between them, in Linux network namespaces.

It needs root, iproute2 and nftables. Nothing in it is linked to the machine's own network.
"""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

SERVER = "10.91.0.1"
HOMES = (1, 2)
_labs = count()


class Lab:
    """Its places are `server`, and `home1`, `router1` and so on."""

    def __init__(self) -> None:
        self._prefix = f"casino-{os.getpid()}-{next(_labs)}"
        self._made: list[str] = []
        self._outside = {home: 1 + home for home in HOMES}  # the last part of each router's address

    def inside(self, place: str) -> list[str]:
        """What to put before a command, to run it there."""
        return ["ip", "netns", "exec", f"{self._prefix}-{place}"]

    def cut(self, home: int) -> None:
        """Packets vanish, and nobody is told."""
        self._run(f"router{home}", "nft add rule ip router outage drop")

    def mend(self, home: int) -> None:
        self._run(f"router{home}", "nft flush chain ip router outage")

    def renumber(self, home: int) -> None:
        """The router gets another address, which ends every connection through it in silence."""
        self._outside[home] = (self._outside[home] + len(HOMES) - 2) % 200 + 2
        self._run(
            f"router{home}", "ip addr flush dev wan", f"ip addr add 10.91.0.{self._outside[home]}/24 dev wan"
        )

    def build(self) -> None:
        self._add("server")
        self._run(
            "server", "ip link add name internet up type bridge", f"ip addr add {SERVER}/24 dev internet"
        )
        for home in HOMES:
            self._add(f"router{home}")
            self._add(f"home{home}")
            self._run(
                f"router{home}",
                f"ip link add name wan up type veth peer name line{home} netns {self._prefix}-server",
                f"ip link add name lan up type veth peer name eth0 netns {self._prefix}-home{home}",
                f"ip addr add 10.91.0.{self._outside[home]}/24 dev wan",
                "ip addr add 192.168.1.1/24 dev lan",
                "sysctl -qw net.ipv4.ip_forward=1",
                "nft add table ip router",
                "nft add chain ip router outage { type filter hook forward priority 0 ; }",
                "nft add chain ip router outward { type nat hook postrouting priority 100 ; }",
                "nft add rule ip router outward oifname wan masquerade fully-random",
            )
            self._run("server", f"ip link set line{home} master internet up")
            self._run(
                f"home{home}",
                "ip addr add 192.168.1.2/24 dev eth0",
                "ip link set eth0 up",
                "ip route add default via 192.168.1.1",
            )

    def remove(self) -> None:
        while self._made:
            subprocess.run(["ip", "netns", "del", self._made.pop()], check=False)

    def _add(self, place: str) -> None:
        subprocess.run(["ip", "netns", "add", f"{self._prefix}-{place}"], check=True)
        self._made.append(f"{self._prefix}-{place}")
        self._run(place, "ip link set lo up")

    def _run(self, place: str, *commands: str) -> None:
        for command in commands:
            subprocess.run([*self.inside(place), *command.split()], check=True)


@contextmanager
def lab() -> Iterator[Lab]:
    made = Lab()
    try:
        made.build()
        yield made
    finally:
        made.remove()

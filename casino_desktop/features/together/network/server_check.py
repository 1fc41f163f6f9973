"""`--check-servers`: pairs with itself at a mailbox and meets itself at a relay, as two copies would."""

import asyncio
from collections.abc import Callable

from casino_desktop.features.together.network.links import Network, Payload
from casino_desktop.features.together.network.loop_clock import LoopClock
from casino_desktop.features.together.network.network_process import NetworkProcess

_PATIENCE_SECONDS = 30
_CAUSES = {
    "address": "that is not such a server's address",
    "certificate": "its certificate is not trusted",
    "no-answer": "it does not answer",
    "offline": "its name is unknown, or there is no network",
    "refused": "it refused",
}


class _Failed(Exception):
    pass


def check_servers(mailbox: str, relay: str, say: Callable[[str], object]) -> bool:
    """Says a line about each server, and returns whether both work. A failed mailbox ends the check."""
    return asyncio.run(_check(mailbox, relay, say))


async def _check(mailbox: str, relay: str, say: Callable[[str], object]) -> bool:
    process = NetworkProcess(LoopClock())
    check, server = _ServerCheck(process.network), f"The mailbox {mailbox}"
    try:
        pairings = await check.pair(mailbox)
        say(f"{server} works.")
        server = f"The relay {relay}"
        await check.meet(relay, pairings)
        say(f"{server} works.")
    except _Failed as failure:
        say(f"{server} cannot be used: {failure}.")
        return False
    finally:
        process.close()
    return True


class _ServerCheck:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._statuses = asyncio.Queue[Payload]()

    async def pair(self, mailbox: str) -> list[Payload]:
        nobody = {"mailboxes": [mailbox], "name": "", "portrait": ""}
        self._start("offer-code", nobody)
        self._start("accept-code", {**nobody, "code": (await self._next("code"))["code"]})
        return [await self._next("paired"), await self._next("paired")]

    async def meet(self, relay: str, pairings: list[Payload]) -> None:
        for pairing in pairings:
            own = {"pairing": pairing["id"], "key": pairing["key"], "end": pairing["end"]}
            self._start("meet", {**own, "relay": relay, "hosting": not pairing["end"]})
        for _ in pairings:
            await self._next("linked")

    def _start(self, service: str, arguments: Payload) -> None:
        put = self._statuses.put_nowait
        self._network.start(service, arguments, put, lambda link: put({"status": "linked"}))

    async def _next(self, wanted: str) -> Payload:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while (note := await self._statuses.get())["status"] != wanted:
                    if note["status"] not in ("found", "waiting", "met"):
                        cause: str = note.get("cause") or note["status"]
                        raise _Failed(_CAUSES.get(cause, cause))
        except TimeoutError:
            raise _Failed(_CAUSES["no-answer"]) from None
        return note

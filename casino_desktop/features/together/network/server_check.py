"""`--check-servers`: pairs with itself at a mailbox and meets itself at a relay, as two copies would."""

import asyncio
from collections.abc import Callable

from casino_desktop.features.together.network.links import Payload
from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.features.together.network.services import LoopClock

_PATIENCE_SECONDS = 30
_CAUSES = {
    "address": "that is not such a server's address",
    "certificate": "its certificate is not trusted",
    "no-answer": "it does not answer",
    "offline": "its name is unknown, or there is no network",
    "refused": "it refuses",
}


class _Failed(Exception):
    pass


def check_servers(mailbox: str, relay: str, say: Callable[[str], object]) -> bool:
    """Says a line about each server, and returns whether both work. A failed mailbox ends the check."""
    return asyncio.run(_check(mailbox, relay, say))


async def _check(mailbox: str, relay: str, say: Callable[[str], object]) -> bool:
    process, statuses = NetworkProcess(LoopClock()), asyncio.Queue[Payload]()
    server, nobody = f"The mailbox {mailbox}", {"mailboxes": [mailbox], "name": "", "portrait": ""}

    def start(service: str, **arguments: object) -> None:
        put = statuses.put_nowait
        process.network.start(service, arguments, put, lambda link: put({"status": "linked"}))

    def quote(notice: str) -> None:
        say(f'{server} says: "{notice}"')

    try:
        start("offer-code", **nobody)
        start("accept-code", **nobody, code=(await _next(statuses, "code", quote))["code"])
        ends = [await _next(statuses, "paired"), await _next(statuses, "paired")]
        say(f"{server} works.")
        server = f"The relay {relay}"
        for own in ends:
            end = own["end"]
            start("meet", relays=[relay], pairing=own["id"], key=own["key"], end=end, hosting=not end)
        for _ in ends:
            await _next(statuses, "linked")
        say(f"{server} works.")
    except _Failed as failure:
        say(f"{server} cannot be used: {failure}.")
        return False
    finally:
        process.close()
    return True


async def _next(
    statuses: asyncio.Queue[Payload], wanted: str, quote: Callable[[str], object] | None = None
) -> Payload:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while (note := await statuses.get())["status"] != wanted:
                if quote and note.get("notice"):
                    quote(note["notice"])
                if note["status"] not in ("notice", "found", "waiting", "met"):
                    cause: str = note.get("cause") or note["status"]
                    port = f" on port {note['ports']}" if cause == "no-answer" and "ports" in note else ""
                    raise _Failed(_CAUSES.get(cause, cause) + port)
    except TimeoutError:
        raise _Failed(_CAUSES["no-answer"]) from None
    return note

"""Runs the network's services in an asyncio loop, on the orders of a `Network`."""

import asyncio
import logging
from collections.abc import Callable
from itertools import count

from casino_desktop.features.together.network.links import Note
from casino_desktop.features.together.network.services import SERVICES
from casino_desktop.features.together.network.wire import Outbox, Wire


class Switchboard:
    def __init__(self, emit: Callable[[Note], None]) -> None:
        self._emit = emit
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._outboxes: dict[int, Outbox] = {}
        self._links = count(1)

    def obey(self, order: Note) -> None:
        outbox = self._outboxes.get(order.get("link", 0))
        match order["order"]:
            case "start":
                started = self._tasks[order["number"]] = asyncio.create_task(self._run(order))
                started.add_done_callback(lambda _: self._tasks.pop(order["number"]))
            case "stop" if task := self._tasks.get(order["number"]):
                task.cancel()
            case "send" if outbox:
                outbox.put_nowait(order["content"])
            case "close" if outbox:
                outbox.put_nowait(None)

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, order: Note) -> None:
        wire = Wire(order["number"], self._emit, self._outboxes, self._links)
        try:
            await SERVICES[order["service"]](wire, **order["arguments"])
        except Exception as error:
            logging.getLogger(__name__).exception("The service %s failed", order["service"])
            wire.report("failed", cause=str(error))
        self._emit({"event": "ended", "number": order["number"]})

"""Runs the network's services in an asyncio loop. A service is a coroutine that runs until it is stopped."""

import asyncio
import contextlib
import json
import logging
import os
import signal
import threading
from collections.abc import Awaitable, Callable
from datetime import datetime
from itertools import count
from typing import Any

from casino_desktop.clock import Cancellable, local_time
from casino_desktop.features.together.network.dialer import dial
from casino_desktop.features.together.network.links import Payload
from casino_desktop.features.together.network.listener import listen
from casino_desktop.features.together.protocol.transport import Outbox, ServiceContext


class LoopClock:
    """A `Clock` for a program that runs an asyncio loop."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()

    def now(self) -> datetime:
        return local_time()

    def call_later(self, seconds: float, action: Callable[[], object]) -> Cancellable:
        return self._loop.call_later(seconds, action)

    def call_soon_threadsafe(self, action: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(action)


class ServiceRunner:
    """Carries out the orders of a `Network`, and calls `emit` with each event for it."""

    def __init__(self, emit: Callable[[Payload], None]) -> None:
        self._emit = emit
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._contexts: dict[int, ServiceContext] = {}
        self._outboxes: dict[int, Outbox] = {}
        self._links = count(1)

    def handle_order(self, order: Payload) -> None:
        number, outbox = order.get("number", 0), self._outboxes.get(order.get("link", 0))
        match order["order"]:
            case "start":
                self._contexts[number] = ServiceContext(number, self._emit, self._outboxes, self._links)
                started = self._tasks[number] = asyncio.create_task(self._run(order))
                started.add_done_callback(lambda _: (self._tasks.pop(number), self._contexts.pop(number)))
            case "stop" if task := self._tasks.get(number):
                task.cancel()
            case "change" if context := self._contexts.get(number):
                context.changed |= order["arguments"]
            case "secrets" if context := self._contexts.get(number):
                context.take_secrets(order["content"])
            case "send" if outbox:
                outbox.put_nowait(order["content"])
            case "close" if outbox:
                outbox.put_nowait(None)

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _run(self, order: Payload) -> None:
        context = self._contexts[order["number"]]
        try:
            await service_named(order["service"])(context, **order["arguments"])
        except Exception as error:
            logging.getLogger(__name__).exception("The service %s failed", order["service"])
            context.report("failed", cause=str(error))
        self._emit({"event": "ended", "number": order["number"]})


def run_on_pipe(pipe: Any) -> None:
    """Runs the network's process: takes orders from a pipe and sends events back, until the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    asyncio.run(_run_on_pipe(pipe))


async def _run_on_pipe(pipe: Any) -> None:
    loop, done = asyncio.get_running_loop(), asyncio.Event()

    def emit(event: Payload) -> None:
        with contextlib.suppress(OSError):
            pipe.send_bytes(json.dumps(event).encode())

    def take_orders() -> None:
        try:
            while order := json.loads(pipe.recv_bytes()):
                loop.call_soon_threadsafe(runner.handle_order, order)
        except (EOFError, OSError):
            os._exit(0)  # the app was killed, and its next start needs the port
        loop.call_soon_threadsafe(done.set)

    runner = ServiceRunner(emit)
    threading.Thread(target=take_orders, daemon=True).start()
    await done.wait()
    await runner.close()


def service_named(name: str) -> Callable[..., Awaitable[None]]:
    # The relay's are loaded when first used, since a table in one room needs none of their libraries.
    if name == "meet":
        from casino_desktop.features.together.relay.meeting import meet

        return meet
    if name in ("offer-code", "accept-code"):
        from casino_desktop.features.together.relay.pairing import pair

        return pair
    local: dict[str, Callable[..., Awaitable[None]]] = {"listen": listen, "dial": dial}
    return local[name]

"""Runs the network's services in a process of its own, so that no traffic can make a drag stutter."""

import contextlib
import json
import logging
import threading
from collections.abc import Callable
from multiprocessing.connection import wait
from queue import SimpleQueue
from typing import Any

from casino_desktop.clock import Clock
from casino_desktop.features.together.network.links import Network, Payload
from casino_desktop.host.spawning import spawn

_RESTART_SECONDS = 0.5
_MAX_UNDELIVERED = 64


class NetworkProcess:
    """Starts the process with the first order, and replaces it if it dies. Only JSON crosses the pipe."""

    def __init__(self, clock: Clock) -> None:
        self.network = Network(self._order)
        self._clock = clock
        self._orders: SimpleQueue[Payload | None] | None = None
        self._process: Any = None

    def close(self) -> None:
        """Ends the process. What has been sent is still delivered."""
        if self._orders:
            self._orders.put(None)
            self._orders = None
        if self._process:
            self._process.join(1)
            self._kill()

    def _order(self, order: Payload) -> None:
        if self._orders is None and order["order"] == "start":
            self._start()
        if self._orders:
            self._orders.put(order)

    def _start(self) -> None:
        orders = self._orders = SimpleQueue()
        try:
            self._process, pipe = spawn(_serve)
        except OSError as error:
            logging.getLogger(__name__).warning("The network's process could not be started: %s", error)
            self._replace(orders)
            return
        slots = threading.Semaphore(_MAX_UNDELIVERED)

        def deliver(event: Payload) -> None:
            slots.release()
            if orders is self._orders:
                self.network.deliver(event)

        def receive(event: Payload) -> None:
            slots.acquire()
            self._clock.call_soon_threadsafe(lambda: deliver(event))

        def lost() -> None:
            orders.put(None)
            self._clock.call_soon_threadsafe(lambda: self._replace(orders))

        threading.Thread(target=_send, args=(orders, pipe), daemon=True).start()
        arguments = pipe, self._process.sentinel, receive, lost
        threading.Thread(target=_receive, args=arguments, daemon=True).start()

    def _kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._process = None

    def _replace(self, orders: object) -> None:
        def restart() -> None:
            if orders is self._orders:
                self._kill()
                self._orders = None
                self.network.restart()

        self._clock.call_later(_RESTART_SECONDS, restart)


def _send(orders: SimpleQueue[Payload | None], pipe: Any) -> None:
    with contextlib.suppress(OSError):
        while order := orders.get():
            pipe.send_bytes(json.dumps(order).encode())
        pipe.send_bytes(b"null")


def _receive(pipe: Any, sentinel: int, receive: Callable[[Payload], None], lost: Callable[[], None]) -> None:
    with contextlib.suppress(EOFError, OSError):
        while pipe in wait([pipe, sentinel]):
            receive(json.loads(pipe.recv_bytes()))
    lost()


def _serve(pipe: Any) -> None:
    from casino_desktop.features.together.network.services import run_on_pipe

    run_on_pipe(pipe)

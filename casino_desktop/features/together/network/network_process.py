"""Runs the switchboard in a process of its own, so that no traffic can make a drag stutter."""

import contextlib
import json
import logging
import threading
from collections.abc import Callable
from multiprocessing.connection import wait
from queue import SimpleQueue
from typing import Any

from casino_desktop.clock import Clock
from casino_desktop.features.together.network.links import Network, Note
from casino_desktop.host.spawning import spawn

_RESTART_SECONDS = 0.5
_MOST_UNDELIVERED = 64


class NetworkProcess:
    """The process starts with the first order, and is replaced if it dies. Only JSON crosses the pipe."""

    def __init__(self, clock: Clock) -> None:
        self.network = Network(self._order)
        self._clock = clock
        self._orders: SimpleQueue[Note | None] | None = None
        self._process: Any = None

    def close(self) -> None:
        """What has been sent is still delivered."""
        if self._orders:
            self._orders.put(None)
            self._orders = None
        if self._process:
            self._process.join(1)
            self._reap()

    def _order(self, order: Note) -> None:
        if self._orders is None and order["order"] == "start":
            self._begin()
        if self._orders:
            self._orders.put(order)

    def _begin(self) -> None:
        orders = self._orders = SimpleQueue()
        try:
            self._process, pipe = spawn(_serve)
        except OSError as error:
            logging.getLogger(__name__).warning("The network's process could not be started: %s", error)
            self._replace(orders)
            return
        room = threading.Semaphore(_MOST_UNDELIVERED)

        def deliver(event: Note) -> None:
            room.release()
            if orders is self._orders:
                self.network.deliver(event)

        def hear(event: Note) -> None:
            room.acquire()
            self._clock.call_soon_threadsafe(lambda: deliver(event))

        def lost() -> None:
            orders.put(None)
            self._clock.call_soon_threadsafe(lambda: self._replace(orders))

        threading.Thread(target=_send, args=(orders, pipe), daemon=True).start()
        threading.Thread(
            target=_receive, args=(pipe, self._process.sentinel, hear, lost), daemon=True
        ).start()

    def _reap(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._process = None

    def _replace(self, orders: object) -> None:
        def start_anew() -> None:
            if orders is self._orders:
                self._reap()
                self._orders = None
                self.network.start_anew()

        self._clock.call_later(_RESTART_SECONDS, start_anew)


def _send(orders: SimpleQueue[Note | None], pipe: Any) -> None:
    with contextlib.suppress(OSError):
        while order := orders.get():
            pipe.send_bytes(json.dumps(order).encode())
        pipe.send_bytes(b"null")


def _receive(pipe: Any, sentinel: int, hear: Callable[[Note], None], lost: Callable[[], None]) -> None:
    with contextlib.suppress(EOFError, OSError):
        while pipe in wait([pipe, sentinel]):
            hear(json.loads(pipe.recv_bytes()))
    lost()


def _serve(pipe: Any) -> None:
    from casino_desktop.features.together.network.pipe_switchboard import run

    run(pipe)

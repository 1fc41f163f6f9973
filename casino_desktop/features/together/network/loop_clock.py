"""A `Clock` for a program that runs an asyncio loop."""

import asyncio
import contextlib
from collections.abc import Callable
from datetime import datetime

from casino_desktop.clock import Cancellable, local_time


class LoopClock:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()

    def now(self) -> datetime:
        return local_time()

    def call_later(self, seconds: float, action: Callable[[], object]) -> Cancellable:
        return self._loop.call_later(seconds, action)

    def call_soon_threadsafe(self, action: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(action)

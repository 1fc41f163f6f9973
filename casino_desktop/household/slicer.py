"""Does long work between the window's events."""

import time
from collections.abc import Callable
from functools import partial

from casino_desktop.clock import Cancellable, Clock, Timer
from casino_desktop.engine.sliced import Sliced

_SLICE_SECONDS = 0.008
_FIRST_SLICE_STEPS = 30  # however long they take, so that a game of a usual length opens at once


class Slicer:
    """Runs `Sliced` jobs. Each gets a few milliseconds at a time."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timers: list[Timer] = []

    @property
    def is_busy(self) -> bool:
        return any(timer.is_running for timer in self._timers)

    def start(self, work: Sliced[object]) -> Cancellable | None:
        """Starts a job, and returns what cancels it. A short one is done at once, and gives None."""
        if _advance(work, lambda steps: steps >= _FIRST_SLICE_STEPS):
            return None
        timer = Timer(self._clock)
        self._timers = [*(each for each in self._timers if each.is_running), timer]
        timer.start(0, partial(self._go_on, work, timer))
        return timer

    def close(self) -> None:
        for timer in self._timers:
            timer.cancel()

    def _go_on(self, work: Sliced[object], timer: Timer) -> None:
        end = time.monotonic() + _SLICE_SECONDS
        if not _advance(work, lambda _: time.monotonic() >= end):
            timer.start(0, partial(self._go_on, work, timer))


def _advance(work: Sliced[object], is_enough: Callable[[int], bool]) -> bool:
    """Works until so many steps are enough. Returns whether the job is done."""
    return not any(is_enough(steps) for steps, _ in enumerate(work, 1))

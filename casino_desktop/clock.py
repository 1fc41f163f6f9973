"""The interface to time, and a restartable timer. Tests pass in a clock that they advance by hand."""

import contextlib
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol


class Cancellable(Protocol):
    """A delayed call or a job that can be called off. Cancelling it once it is done does nothing."""

    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> datetime:
        """The local time, with its offset."""

    def call_later(self, seconds: float, action: Callable[[], object]) -> Cancellable: ...

    def call_soon_threadsafe(self, action: Callable[[], object]) -> None:
        """Queues an action, from any thread, to run on the thread that runs the game."""


class Timer:
    """Holds one pending action: a delayed call, or a job such as a search. Starting one cancels the last."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pending: Cancellable | None = None

    @property
    def is_running(self) -> bool:
        """Whether a delayed call is yet to be made, or a job has been held and not cancelled."""
        return self._pending is not None

    def start(self, seconds: float, action: Callable[[], object]) -> None:
        def ring() -> None:
            self._pending = None
            action()

        self.hold(self._clock.call_later(seconds, ring))

    def hold(self, job: Cancellable) -> None:
        """Takes over a job that has just been started, and cancels the one before."""
        self.cancel()
        self._pending = job

    def cancel(self) -> None:
        pending, self._pending = self._pending, None
        if pending:
            pending.cancel()


def local_time() -> datetime:
    now = datetime.now(UTC)
    with contextlib.suppress(OSError):  # Windows knows no local time around 1970
        return now.astimezone()
    return now

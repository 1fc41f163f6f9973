"""Time, as the host and the store are handed it. Tests hand them a clock that they wind themselves."""

import contextlib
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Protocol


class Cancellable(Protocol):
    """Something that is yet to happen. Cancelling it afterwards does nothing."""

    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> datetime:
        """The local time, with its offset."""

    def call_later(self, seconds: float, action: Callable[[], object]) -> Cancellable: ...

    def call_soon_threadsafe(self, action: Callable[[], object]) -> None:
        """Hands an action from any thread to the one that runs the game."""


def local_time() -> datetime:
    now = datetime.now(UTC)
    with contextlib.suppress(OSError):  # Windows knows no local time around 1970
        return now.astimezone()
    return now

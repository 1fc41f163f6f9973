"""Moves from other screens that wait for this table to finish showing the one before."""

from collections import deque
from collections.abc import Callable

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.host.snapshot import Snapshot

_MOST_WAITING = 2  # any more are shown at once, so that a slow table never falls far behind

_Snapshots = dict[int, Snapshot]  # by seat


class Backlog:
    def __init__(
        self, clock: Clock, busy_seconds: Callable[[], float], show: Callable[[_Snapshots], None]
    ) -> None:
        self.waiting: deque[_Snapshots] = deque()
        self._clock, self._busy_seconds, self._show = clock, busy_seconds, show
        self._alarm: Cancellable | None = None

    def add(self, snapshots: _Snapshots) -> None:
        self.waiting.append(snapshots)
        self._go_on()

    def flush(self) -> None:
        self._go_on(most=0)

    def _go_on(self, most: int = _MOST_WAITING) -> None:
        while self.waiting and (len(self.waiting) > most or not self._busy_seconds()):
            self._show(self.waiting.popleft())
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._clock.call_later(self._busy_seconds(), self._show_next) if self.waiting else None

    def _show_next(self) -> None:
        self._go_on(most=len(self.waiting) - 1)

"""A host's snapshots, handed on no faster than the table can show them."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine.seats import people_among
from casino_desktop.features.together.words import guest_name
from casino_desktop.host.snapshot import Arrival, Snapshot
from casino_desktop.host.table_host import TableHost

_MOST_WAITING = 2  # any more are shown at once, so that a slow table never falls far behind

_Snapshots = dict[int, Snapshot]  # by seat


class SnapshotFeed:
    """`show` is called with an arrival, or with None when the cards are as they were."""

    def __init__(
        self,
        host: TableHost,
        is_shared: bool,
        clock: Clock,
        busy_seconds: Callable[[], float],
        show: Callable[[Arrival | None], None],
    ) -> None:
        self._host, self._is_shared, self._clock = host, is_shared, clock
        self._busy_seconds, self._show = busy_seconds, show
        self._seat = host.attended[0]
        self._waiting: deque[_Snapshots] = deque()  # moves that were made at other screens
        self._alarm: Cancellable | None = None
        self.shown = self._read()

    def follow(self) -> None:
        """Call it after each change of the host."""
        snapshots, waiting = self._read(), self._waiting
        last, now = (waiting[-1] if waiting else self.shown)[self._seat], snapshots[self._seat]
        if waiting and now.view == last.view:
            waiting[-1] = {seat: replace(each, arrival=last.arrival) for seat, each in snapshots.items()}
        elif (
            self._is_shared and _is_next(last, now) and now.view.steps[-1].seat not in self._host.played_here
        ):
            waiting.append(snapshots)
            self._go_on(_MOST_WAITING)
        else:
            self.flush()
            self._take(snapshots)

    def flush(self) -> None:
        self._go_on(0)

    def read_anew(self) -> None:
        self.flush()
        self.shown = self._read()

    def _read(self) -> _Snapshots:
        snapshots = {seat: self._host.snapshot(seat) for seat in self._host.attended}
        return (
            snapshots if self._host.played_here else {seat: _named(each) for seat, each in snapshots.items()}
        )

    def _go_on(self, most: int) -> None:
        waiting = self._waiting
        while waiting and (len(waiting) > most or not self._busy_seconds()):
            self._take(waiting.popleft())
        if self._alarm:
            self._alarm.cancel()
        if waiting:
            self._alarm = self._clock.call_later(self._busy_seconds(), lambda: self._go_on(len(waiting) - 1))

    def _take(self, snapshots: _Snapshots) -> None:
        before, now, self.shown = self.shown[self._seat], snapshots[self._seat], snapshots
        if now.view == before.view if self._is_shared else now.revision == before.revision:
            self._show(None)
        elif now.arrival is Arrival.MOVE and not _is_next(before, now):
            self._show(Arrival.JUMP)
        else:
            self._show(now.arrival)


def _is_next(before: Snapshot, now: Snapshot) -> bool:
    steps = now.view.steps
    return now.arrival is Arrival.MOVE and bool(steps) and steps[:-1] == before.view.steps


def _named(snapshot: Snapshot) -> Snapshot:
    """A lone person with no name would be called "You"."""
    seats = snapshot.seats
    if len(people := people_among(seats)) != 1 or seats[people[0]].name:
        return snapshot
    named = [replace(seat, name=guest_name(people[0] + 1)) if seat.is_person else seat for seat in seats]
    return replace(snapshot, seats=tuple(named))

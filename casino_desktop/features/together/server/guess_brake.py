"""Slows an address that keeps guessing at the door."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime, timedelta

from casino_desktop.clock import Clock

FREE_TRIES, SLOWED_SECONDS, LONGEST_QUEUE = 3, 1, 10
FORGIVEN = timedelta(minutes=1)


class GuessBrake:
    """After a few wrong guesses, an address gets one try a second, over all of its connections."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._failures: dict[str, list[datetime]] = {}
        self._queued = Counter[str]()

    def note_failure(self, peer: str) -> None:
        self._failures = {other: recent for other in self._failures if (recent := self._recent(other))}
        self._failures[peer] = [*self._recent(peer), self._clock.now()][-FREE_TRIES:]

    def let_try(self, peer: str, attempt: Callable[[], None]) -> bool:
        """Now or later. Returns False, and drops the attempt, if too many wait already."""

        def take_turn() -> None:
            self._queued -= Counter([peer])
            attempt()

        if len(self._recent(peer)) < FREE_TRIES:
            attempt()
        elif self._queued[peer] < LONGEST_QUEUE:
            self._queued[peer] += 1
            self._clock.call_later(self._queued[peer] * SLOWED_SECONDS, take_turn)
        else:
            return False
        return True

    def _recent(self, peer: str) -> list[datetime]:
        return [when for when in self._failures.get(peer, ()) if abs(self._clock.now() - when) < FORGIVEN]

"""How today stands for the person playing. The home asks at launch, so this reads one file."""

from collections.abc import Callable, Collection
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from casino_desktop.clock import Clock, Timer
from casino_desktop.features.daily.days import Days
from casino_desktop.household.services import Services

# A timer stands still while the machine sleeps, and knows nothing of a clock that is put right.
# So the date is looked at this often.
_LOOK_SECONDS = 5


class Today(NamedTuple):
    deal_done: bool
    puzzle_done: bool
    streak: int


def today(services: Services) -> Today:
    person, day = services.preferences.now.person.id, services.clock.now().date()
    days = Days(services.store)
    return Today(*days.done_by(person, day), _streak(lambda each: any(days.done_by(person, each)), day))


def streak(played: Collection[date], day: date) -> int:
    """Counts the days played in a row up to `day`, which breaks nothing if it is not yet played."""
    return _streak(played.__contains__, day)


def _streak(is_played: Callable[[date], bool], day: date) -> int:
    back = map(date.fromordinal, range(day.toordinal() - (not is_played(day)), 0, -1))
    return sum(1 for _ in takewhile(is_played, back))


def best_streak(played: Collection[date]) -> int:
    runs: dict[int, int] = {}
    for number in sorted(day.toordinal() for day in played):
        runs[number] = runs.get(number - 1, 0) + 1
    return max(runs.values(), default=0)


class DateWatch:
    """Calls `changed` when the date changes, as long as it is active."""

    def __init__(self, clock: Clock, changed: Callable[[], object]) -> None:
        self._clock, self._changed = clock, changed
        self._alarm = Timer(clock)
        self.today = clock.now().date()

    def set_active(self, active: bool) -> None:
        self._alarm.cancel()
        if active:
            self._alarm.start(_LOOK_SECONDS, lambda: self.set_active(True))
            if (day := self._clock.now().date()) != self.today:
                self.today = day
                self._changed()

"""The calendar of daily deals and puzzles, for the person playing."""

from dataclasses import dataclass
from datetime import date, timedelta

from PySide6.QtCore import QObject, Signal

from casino_desktop.engine.cards import Cards
from casino_desktop.engine.seats import Seat
from casino_desktop.features.daily import deal as daily
from casino_desktop.features.daily.controllers.daily_puzzle import of_the_day
from casino_desktop.features.daily.days import Days
from casino_desktop.features.daily.diary import DealResult, Diary, Points
from casino_desktop.features.daily.today import DateWatch, best_streak, streak
from casino_desktop.household.services import Services

_FIRST_DAY = date(2026, 1, 1)


@dataclass(frozen=True)
class Day:
    date: date
    is_today: bool
    is_open: bool  # it has come
    is_begun: bool  # its deal
    result: DealResult | None
    master: Points | None
    puzzle_done: bool
    has_star: bool


class Calendar(QObject):
    """Holds the chosen day, whose month is the one shown, and tells what was done on each day."""

    page_turned = Signal()  # to another month, or to another date at midnight
    day_chosen = Signal()

    def __init__(self, services: Services, days: Days) -> None:
        super().__init__()
        self.preferences, self._days = services.preferences, days
        self._watch = DateWatch(services.clock, self._on_new_date)
        self.chosen = self.today = self._watch.today

    def streaks(self) -> tuple[int, int]:
        """Counts the days in a row that are played up to today, and the most there have ever been."""
        return streak(self._played, self.today), best_streak(self._played)

    @property
    def clock_is_behind(self) -> bool:
        """Whether most of the days played are yet to come. A few only mean that it once was ahead."""
        played = self._played
        ahead = sum((day - self.today).days > 1 for day in played)  # one is allowed, for a journey westward
        return ahead > max(1, len(played) // 2)

    def month(self) -> list[Day]:
        first = self.chosen.replace(day=1)
        dates = (first + timedelta(number) for number in range(31))
        return [self.day(each) for each in dates if each.month == first.month]

    def day(self, when: date) -> Day:
        days, person = self._days, self.preferences.now.person.id
        game = None if (person, when) in self._diary.deals else days.deal_file(person, when).latest
        if game:
            days.note_deal(person, when)  # the diary may have been lost
        diary = self._diary
        return Day(
            when,
            is_today=when == self.today,
            is_open=when <= self.today,
            is_begun=bool(game and game.move_count),
            result=diary.deals.get((person, when)),
            master=diary.masters.get(when),
            puzzle_done=(person, when) in diary.puzzles,
            has_star=diary.has_star(person, when),
        )

    def deals_hand(self) -> Cards:
        """Returns the first hand that the player is dealt on the chosen day."""
        return daily.deal(daily.seed_of(self.chosen, self._diary), Seat()).position.hands[daily.PLAYER]

    def puzzles_hand(self) -> Cards:
        position = of_the_day(self.chosen).position
        return position.hands[position.turn]

    def choose(self, when: date) -> None:
        """Selects a day, or the nearest one that can be played."""
        before, self.chosen = self.chosen, self._playable(when)
        (self.day_chosen if _same_month(before, self.chosen) else self.page_turned).emit()

    def can_turn(self, months: int) -> bool:
        return not _same_month(self._playable(_months_from(self.chosen, months)), self.chosen)

    def turn(self, months: int) -> None:
        if self.can_turn(months):
            self.choose(_months_from(self.chosen, months))

    def set_active(self, active: bool) -> None:
        self._watch.set_active(active)
        if active:
            self._days.catch_up()

    @property
    def _diary(self) -> Diary:
        return self._days.diary_of(self.preferences.now.person.id)

    @property
    def _played(self) -> set[date]:
        return self._diary.days_of(self.preferences.now.person.id)

    def _playable(self, when: date) -> date:
        earliest = min(_FIRST_DAY, self.today, *self._played).replace(day=1)
        return min(max(when, earliest), self.today)

    def _on_new_date(self) -> None:
        was_on_today, self.today = self.chosen == self.today, self._watch.today
        self.chosen = self.today if was_on_today else self._playable(self.chosen)
        self.page_turned.emit()


def _same_month(one: date, other: date) -> bool:
    return (one.year, one.month) == (other.year, other.month)


def _months_from(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    later = date(year, month + 1, 1) + timedelta(day.day - 1)
    return later if later.day == day.day else later - timedelta(later.day)

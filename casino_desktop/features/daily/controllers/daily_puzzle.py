"""Each day's puzzle, as it is handed to the practice feature to be played."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from casino_desktop.assets import asset
from casino_desktop.clock import Clock
from casino_desktop.features.daily.days import Days
from casino_desktop.features.daily.diary import Diary
from casino_desktop.features.practice.puzzles import Puzzle, load_one

translate = QCoreApplication.translate

_DAY_AND_MONTH = re.compile(r"\bd\b[^dMy]*MMMM|MMMM[^dMy]*\bd\b")  # in the letters of Qt's date formats


def of_the_day(day: date) -> Puzzle:
    """Returns a day's puzzle, from a list that stays the same whatever becomes of the collection."""
    return load_one(asset("daily", "puzzles.json"), day.toordinal())


@dataclass
class DailyPuzzle:
    """A `FeaturedPuzzle` that counts for one person's day, and leads on to that day's deal."""

    day: date
    person: str
    days: Days
    clock: Clock
    open_deal: Callable[[date], object]

    def __post_init__(self) -> None:
        self.puzzle = of_the_day(self.day)

    def title(self) -> str:
        if self.day == self.clock.now().date():
            return translate("DailyPuzzle", "Today's puzzle")
        whole = QLocale().dateFormat(QLocale.FormatType.LongFormat)
        without_year = match.group() if (match := _DAY_AND_MONTH.search(whole)) else whole
        day = QLocale().toString(QDate(self.day.year, self.day.month, self.day.day), without_year)
        return translate("DailyPuzzle", "Puzzle for {date}").format(date=day)

    def note_solved(self) -> None:
        self.days.note(Diary(puzzles=frozenset([(self.person, self.day)])))

    def follow_up(self) -> str:
        is_played = (self.person, self.day) in self.days.diary_of(self.person).deals
        return "" if is_played else translate("DailyPuzzle", "Play the deal")

    def open_follow_up(self) -> None:
        self.open_deal(self.day)

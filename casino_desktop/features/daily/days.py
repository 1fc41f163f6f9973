"""What each person has done on each day of the calendar."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct

from casino_desktop.engine.game import Game
from casino_desktop.household.game_files import SideGameFile, SideGameFiles
from casino_desktop.household.person import FIRST
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Count, json_format
from casino_desktop.storage.store import File, FileKind, Store

Points = tuple[int, ...]  # the player's, and the opponent's
PersonsDay = tuple[str, date]
_StoredPoints = Annotated[tuple[Count, ...], Meta(min_length=2, max_length=2)]
_MAX_BYTES = 20_000_000  # a large family's lifetime


@dataclass(frozen=True)
class DealResult:
    points: Points
    aided: bool = False


@dataclass(frozen=True)
class Diary:
    """Each person's daily results and solved puzzles, and the expert's score for each day."""

    deals: Mapping[PersonsDay, DealResult] = field(default_factory=dict)
    puzzles: frozenset[PersonsDay] = frozenset()
    masters: Mapping[date, Points] = field(default_factory=dict)  # the same for the whole house

    def plus(self, later: "Diary") -> "Diary":
        """Merges in a later diary. A result that is already known stays as it is."""
        deals, masters = {**later.deals, **self.deals}, {**later.masters, **self.masters}
        return Diary(deals, self.puzzles | later.puzzles, masters)

    def days_of(self, person: str) -> set[date]:
        """Returns the days whose deal a person has finished, or whose puzzle they have solved."""
        return {day for who, day in (*self.deals, *self.puzzles) if who == person}


class _PersonsDays(Struct):
    deals: dict[date, _StoredPoints]
    aided: list[date]
    puzzles: list[date]


class _DaysFile(Struct):
    people: dict[str, _PersonsDays]
    masters: dict[date, _StoredPoints]


def _load(stored: _DaysFile) -> Diary:
    deals, puzzles = dict[PersonsDay, DealResult](), set[PersonsDay]()
    for person, own in stored.people.items():
        aided = set(own.aided)
        deals |= {(person, day): DealResult(points, day in aided) for day, points in own.deals.items()}
        puzzles |= {(person, day) for day in own.puzzles}
    return Diary(deals, frozenset(puzzles), stored.masters)


def _dump(diary: Diary) -> _DaysFile:
    people: dict[str, _PersonsDays] = {}
    for person, day in sorted({*diary.deals, *diary.puzzles}):
        own = people.setdefault(person, _PersonsDays({}, [], []))
        if result := diary.deals.get((person, day)):
            own.deals[day] = result.points
            own.aided += [day] * result.aided
        if (person, day) in diary.puzzles:
            own.puzzles.append(day)
    return _DaysFile(people, dict(sorted(diary.masters.items())))


FORMAT = json_format(_DaysFile, _load, _dump, max_bytes=_MAX_BYTES)


class Days:
    """Loads and saves the diary and the daily games. What could not be written stays in memory."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(data_folder() / "days.json", FORMAT, FileKind.PUZZLES)
        self._games = SideGameFiles(store)
        self.diary = Diary()
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in what another running copy has stored."""
        self.diary = (self._store.load(self._file) or Diary()).plus(self.diary)

    def note(self, news: Diary) -> None:
        before, self.diary = self.diary, self.diary.plus(news)
        if self.diary != before:
            self._store.change(self._file, lambda stored: (stored or Diary()).plus(self.diary))

    def deal_file(self, person: str, day: date) -> SideGameFile:
        return self._games.of_the_day(f"{day}" if person == FIRST else f"person-{person}/{day}")

    def master_file(self, day: date) -> SideGameFile:
        return self._games.of_the_day(f"{day}-expert")

    def note_deal(self, person: str, day: date, game: Game) -> None:
        if game.rounds:
            self.note(Diary({(person, day): DealResult(game.rounds[0], bool(game.record.aids))}))


@dataclass(frozen=True)
class DealSaver:
    """Saves a daily game for its host, and its result for the calendar."""

    days: Days
    person: str
    day: date

    def save(self, game: Game) -> None:
        self.days.deal_file(self.person, self.day).save(game)
        self.days.note_deal(self.person, self.day, game)

    def finish(self, game: Game, when: datetime) -> None:
        """Does nothing, since a daily deal does not count in the statistics."""

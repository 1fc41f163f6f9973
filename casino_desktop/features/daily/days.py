"""What each person has done on each day of the calendar."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime

from casino_desktop.engine.game import Game
from casino_desktop.household.game_files import SideGameFile, SideGameFiles
from casino_desktop.household.person import FIRST
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Fields, Format, items, json_format, parsed, typed
from casino_desktop.storage.store import File, FileKind, Store

Points = tuple[int, ...]  # the player's, and the opponent's
PersonsDay = tuple[str, date]
_MAX_BYTES = 20_000_000  # a large family's lifetime


@dataclass(frozen=True)
class DealResult:
    points: Points
    aided: bool = False


@dataclass(frozen=True)
class Diary:
    deals: Mapping[PersonsDay, DealResult] = field(default_factory=dict)
    puzzles: frozenset[PersonsDay] = frozenset()
    masters: Mapping[date, Points] = field(default_factory=dict)  # the same for the whole house

    def plus(self, later: Diary) -> Diary:
        """A result that is known stays as it is."""
        deals, masters = {**later.deals, **self.deals}, {**later.masters, **self.masters}
        return Diary(deals, self.puzzles | later.puzzles, masters)

    def days_of(self, person: str) -> set[date]:
        """The days whose deal they have finished, or whose puzzle they have solved."""
        return {day for who, day in (*self.deals, *self.puzzles) if who == person}


def _day(text: str, key: str) -> date:
    return parsed(date.fromisoformat, key, text)


def _points_by_day(fields: Fields, key: str) -> dict[date, Points]:
    return {
        _day(day, key): items(pair, int, key, 2) for day, pair in typed(fields.get(key), dict, key).items()
    }


def _from_fields(fields: Fields) -> Diary:
    deals, puzzles = {}, set[PersonsDay]()
    for person, own in typed(fields.get("people"), dict, "people").items():
        aided, solved = (
            {_day(day, key) for day in items(typed(own, dict, "people").get(key), str, key)}
            for key in ("aided", "puzzles")
        )
        puzzles |= {(person, day) for day in solved}
        for day, points in _points_by_day(own, "deals").items():
            deals[person, day] = DealResult(points, day in aided)
    return Diary(deals, frozenset(puzzles), _points_by_day(fields, "masters"))


def _to_fields(diary: Diary) -> Fields:
    people: Fields = {}
    for person, day in sorted({*diary.deals, *diary.puzzles}):
        own = people.setdefault(person, {"deals": {}, "aided": [], "puzzles": []})
        if result := diary.deals.get((person, day)):
            own["deals"][str(day)] = result.points
            own["aided"] += [str(day)] * result.aided
        if (person, day) in diary.puzzles:
            own["puzzles"].append(str(day))
    return {"people": people, "masters": {str(day): points for day, points in sorted(diary.masters.items())}}


FORMAT: Format[Diary] = json_format(_from_fields, _to_fields, max_bytes=_MAX_BYTES)


class Days:
    """The diary, and the daily games. What the disk had no room for is still here to go on with."""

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
    """Keeps a daily game for its host, and its result for the calendar."""

    days: Days
    person: str
    day: date

    def save(self, game: Game) -> None:
        self.days.deal_file(self.person, self.day).save(game)
        self.days.note_deal(self.person, self.day, game)

    def finish(self, game: Game, when: datetime) -> None:
        """A daily deal does not count in the statistics."""

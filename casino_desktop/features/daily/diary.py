"""What people have done on the days of the calendar, and how `days.json` holds it.

A month is one line of text, with a word for each day: "24=7-4 25=2-9*". So a large family's years are read
and written in a few milliseconds, and only the person playing has their words turned into values.
"""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from casino_desktop.storage.formats import Count, Fields, Format, as_is, convert, json_format

Points = tuple[int, ...]  # the player's, and the opponent's
PersonsDay = tuple[str, date]

# From this day on a deal is chosen among candidates, and a star must be earned without help.
CHOSEN_FROM = date(2027, 2, 1)

_MAX_BYTES = 20_000_000  # twelve people who play every day add 65,000 a year
_AIDED = "*"
_Month = Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{2}$")]
_Dates = Annotated[str, Meta(pattern=r"^(?:[0-9]{2}(?: |$))*$")]
_Scores = Annotated[str, Meta(pattern=r"^(?:[0-9]{2}=[0-9]{1,19}-[0-9]{1,19}\*?(?: |$))*$")]


@dataclass(frozen=True)
class DealResult:
    points: Points
    aided: bool = False


@dataclass(frozen=True)
class Diary:
    """People's daily results and solved puzzles, and the expert's score for each day."""

    deals: Mapping[PersonsDay, DealResult] = field(default_factory=dict)
    puzzles: frozenset[PersonsDay] = frozenset()
    masters: Mapping[date, Points] = field(default_factory=dict)  # the same for the whole house
    unchosen: frozenset[date] = frozenset()  # days since `CHOSEN_FROM` that an older release has dealt here

    def days_of(self, person: str) -> set[date]:
        """Returns the days whose deal a person has finished, or whose puzzle they have solved."""
        return {day for who, day in (*self.deals, *self.puzzles) if who == person}

    def is_chosen(self, day: date) -> bool:
        """Whether a day has a chosen deal and the stricter star, and not those of the first release."""
        return day >= CHOSEN_FROM and day not in self.unchosen

    def has_star(self, person: str, day: date) -> bool:
        result, master = self.deals.get((person, day)), self.masters.get(day)
        if not (result and master) or lead_over(result.points, master) < 0:
            return False
        # Even a chosen deal can go badly for the expert, and laying every card down must never be enough.
        return not self.is_chosen(day) or (result.points[0] > 0 and not result.aided)


def lead_over(points: Points, masters: Points) -> int:
    """Returns how much better one result of a deal is than another."""
    return points[0] - points[1] - (masters[0] - masters[1])


class _PersonsMonths(Struct):
    deals: dict[_Month, _Scores] = {}
    puzzles: dict[_Month, _Dates] = {}


class DaysFile(Struct):
    """The whole house's diary, as it is stored."""

    people: dict[str, _PersonsMonths]
    masters: dict[_Month, _Scores]
    unchosen: dict[_Month, _Dates]

    @staticmethod
    def of(diary: Diary) -> "DaysFile":
        deals: dict[str, list[tuple[date, str]]] = {
            person: [] for person, _ in (*diary.deals, *diary.puzzles)
        }
        puzzles: dict[str, list[tuple[date, str]]] = {person: [] for person in deals}
        for (person, day), result in diary.deals.items():
            deals[person].append((day, _word(result)))
        for person, day in diary.puzzles:
            puzzles[person].append((day, ""))
        return DaysFile(
            {who: _PersonsMonths(_months(deals[who]), _months(puzzles[who])) for who in sorted(deals)},
            _months((day, _word(DealResult(points))) for day, points in diary.masters.items()),
            _months((day, "") for day in diary.unchosen),
        )

    def diary_of(self, person: str) -> Diary:
        """Returns one person's days, with what holds for the whole house."""
        own = self.people.get(person, _PersonsMonths())
        return Diary(
            {(person, day): _result(word) for day, word in _days(own.deals)},
            frozenset((person, day) for day, _ in _days(own.puzzles)),
            {day: _result(word).points for day, word in _days(self.masters)},
            frozenset(day for day, _ in _days(self.unchosen)),
        )

    def done_by(self, person: str, day: date) -> tuple[bool, bool]:
        """Whether a person has finished a day's deal, and solved its puzzle. No other day is decoded."""
        if (own := self.people.get(person)) is None:
            return False, False
        month, _, number = day.isoformat().rpartition("-")
        return f" {number}=" in f" {own.deals.get(month, '')}", number in own.puzzles.get(month, "")

    def plus(self, later: "DaysFile") -> "DaysFile":
        """Merges in a later diary. A result that is already known stays as it is."""
        people = dict(self.people)
        for person, news in later.people.items():
            own = people.get(person, _PersonsMonths())
            people[person] = _PersonsMonths(
                _merged(own.deals, news.deals), _merged(own.puzzles, news.puzzles)
            )
        masters, unchosen = _merged(self.masters, later.masters), _merged(self.unchosen, later.unchosen)
        return DaysFile(dict(sorted(people.items())), masters, unchosen)


NO_DAYS = DaysFile({}, {}, {})


def _word(result: DealResult) -> str:
    return "={}-{}".format(*result.points) + _AIDED * result.aided


def _result(word: str) -> DealResult:
    own, other = word.strip("=" + _AIDED).split("-")
    return DealResult((int(own), int(other)), word.endswith(_AIDED))


def _months(days: Iterable[tuple[date, str]]) -> dict[str, str]:
    months: dict[str, list[str]] = {}
    for day, word in sorted(days):
        month, _, number = day.isoformat().rpartition("-")
        months.setdefault(month, []).append(number + word)
    return {month: " ".join(words) for month, words in months.items()}


def _days(months: Mapping[str, str]) -> Iterator[tuple[date, str]]:
    for month, words in months.items():
        for word in words.split():
            with contextlib.suppress(ValueError):  # a date that does not exist costs only its own day
                yield date.fromisoformat(f"{month}-{word[:2]}"), word[2:]


def _merged(known: dict[str, str], later: dict[str, str]) -> dict[str, str]:
    merged = dict(known)
    for month, words in later.items():
        if words != known.get(month):
            by_day = {word[:2]: word for word in f"{words} {known.get(month, '')}".split()}
            merged[month] = " ".join(sorted(by_day.values()))
    return dict(sorted(merged.items()))


_FirstPoints = Annotated[tuple[Count, ...], Meta(min_length=2, max_length=2)]


class _FirstPerson(Struct):
    deals: dict[date, _FirstPoints]
    aided: set[date]
    puzzles: list[date]


class _FirstFormat(Struct):
    people: dict[str, _FirstPerson]
    masters: dict[date, _FirstPoints]


def _from_first_format(fields: Fields) -> Fields:
    """Packs the days into months. Those that were dealt keep their cards and their stars."""
    stored: _FirstFormat = convert(fields, _FirstFormat)
    deals, puzzles = dict[PersonsDay, DealResult](), set[PersonsDay]()
    for person, own in stored.people.items():
        deals |= {(person, day): DealResult(points, day in own.aided) for day, points in own.deals.items()}
        puzzles |= {(person, day) for day in own.puzzles}
    dealt = {*stored.masters, *(day for _, day in deals)}
    diary = Diary(
        deals, frozenset(puzzles), stored.masters, frozenset(day for day in dealt if day >= CHOSEN_FROM)
    )
    return dict(msgspec.to_builtins(DaysFile.of(diary)))


FORMAT: Format[DaysFile] = json_format(DaysFile, as_is, as_is, [_from_first_format], _MAX_BYTES)

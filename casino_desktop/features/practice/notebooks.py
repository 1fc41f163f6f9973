"""Each person's notebook of mistakes, in a file of their own. `docs/file-format.md` describes it."""

from collections.abc import Callable
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from casino_desktop.engine.moves import Move
from casino_desktop.features.practice.mistakes import Mistake, Notebook, NotedRound, Recall, RoundKey
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import (
    Count,
    Fields,
    Timestamp,
    as_is,
    check,
    convert,
    json_format,
    parsed,
)
from casino_desktop.storage.store import File, FileKind, Store

_MAX_BYTES = 1_000_000  # more than twice a full notebook in which every move is a mistake
# The habits that format 1 named, each with the nearest idea.
_IDEAS_OF_FORMAT_1 = {
    "exposing-points": "keep-points",
    "stranding-points": "bring-home",
    "leaving-points": "take-points",
    "building-into-a-steal": "safe-build",
    "building-too-readily": "take-now",
    "missing-builds": "gather",
    "taking-too-soon": "can-wait",
    "taking-too-little": "take-more",
    "careless-trails": "leave-less",
    "opening-sweeps": "leave-no-sweep",
    "losing-the-last-capture": "last-capture",
    "not-counting": "known-hand",
    "collecting-points": "avoid-points",
    "collecting-cards": "avoid-cards",
    "capturing-last": "avoid-last-capture",
}


class _StoredMistake(Struct, omit_defaults=True):
    move: Count
    played: str
    best: str
    cost: Annotated[float, Meta(gt=0, lt=1e6)]
    idea: str | None = None
    tried: date | None = None
    due: date | None = None
    streak: Count = 0


class _StoredRound(Struct):
    id: str
    round: Count
    when: Timestamp
    points: tuple[Count, ...]
    game: str
    mistakes: list[_StoredMistake]


class _NotebookFile(Struct):
    rounds: list[_StoredRound]


def _load_mistake(stored: _StoredMistake, key: RoundKey) -> Mistake:
    check(stored.tried or not stored.due, "tried")
    played, best = parsed(Move.parse, "played", stored.played), parsed(Move.parse, "best", stored.best)
    recall = Recall(stored.tried, stored.due, stored.streak)
    return Mistake(key, stored.move, played, best, stored.cost, stored.idea, recall)


def _load_round(stored: _StoredRound) -> NotedRound:
    key = RoundKey(stored.id, stored.round)
    mistakes = tuple(_load_mistake(mistake, key) for mistake in stored.mistakes)
    return NotedRound(key, stored.when, stored.points, stored.game, mistakes)


def _dump_round(noted: NotedRound) -> _StoredRound:
    mistakes = [
        _StoredMistake(one.index, str(one.played), str(one.best), one.cost, one.idea, **vars(one.recall))
        for one in noted.mistakes
    ]
    return _StoredRound(*noted.key, noted.when, noted.points, noted.saved_game, mistakes)


def _habits_to_ideas(fields: Fields) -> Fields:
    rounds = convert(fields.get("rounds"), list[Fields], "rounds")
    for stored in rounds:
        stored["mistakes"] = convert(stored.get("mistakes"), list[Fields], "mistakes")
        for mistake in stored["mistakes"]:
            if habit := convert(mistake.pop("habit", None), str | None, "habit"):
                check(habit in _IDEAS_OF_FORMAT_1, "habit")
                mistake["idea"] = _IDEAS_OF_FORMAT_1[habit]
    return {"rounds": rounds}


FORMAT = json_format(
    _NotebookFile,
    lambda stored: Notebook(tuple(map(_load_round, stored.rounds))),
    lambda notebook: _NotebookFile(list(map(_dump_round, notebook.rounds))),
    [_habits_to_ideas, as_is],  # format 3 only added the new games, with their moves and ideas
    max_bytes=_MAX_BYTES,
)


class Notebooks:
    """Loads and saves each person's notebook, by their id. What could not be written stays in memory."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: dict[str, Notebook] = {}

    def of(self, person: str) -> Notebook:
        if person not in self._known:
            self._known[person] = self._store.load(_file(person)) or Notebook()
        return self._known[person]

    def catch_up(self, person: str) -> None:
        """Takes in what another running copy has stored."""
        if FileKind.PUZZLES not in self._store.unsaved and (stored := self._store.load(_file(person))):
            self._known[person] = stored

    def change(self, person: str, edit: Callable[[Notebook], Notebook]) -> None:
        self._known[person] = edit(self.of(person))
        self._store.change(_file(person), lambda stored: edit(stored or Notebook()))


def _file(person: str) -> File[Notebook]:
    return File(data_folder() / "mistakes" / f"person-{person}.json", FORMAT, FileKind.PUZZLES)

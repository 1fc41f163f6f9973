"""Each person's notebook of mistakes, in a file of their own. `docs/file-format.md` describes it."""

from collections.abc import Callable
from datetime import date, datetime

from casino_desktop.engine.moves import Move
from casino_desktop.features.practice.mistakes import Habit, Mistake, Notebook, NotedRound, Recall, RoundKey
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Fields, Format, items, json_format, parsed, require, typed
from casino_desktop.storage.store import File, FileKind, Store

_MAX_BYTES = 1_000_000  # more than twice a full notebook in which every move is a mistake
_LARGEST_COST = 10**6


def _day(fields: Fields, key: str) -> date | None:
    return parsed(date.fromisoformat, key, typed(fields[key], str, key)) if key in fields else None


def _mistake(fields: Fields, key: RoundKey) -> Mistake:
    played, best = (
        parsed(Move.parse, name, typed(fields.get(name), str, name)) for name in ("played", "best")
    )
    cost = typed(fields.get("cost"), float, "cost")
    require(0 < cost < _LARGEST_COST, "cost")
    habit = parsed(Habit, "habit", fields["habit"]) if "habit" in fields else None
    recall = Recall(_day(fields, "tried"), _day(fields, "due"), typed(fields.get("streak", 0), int, "streak"))
    require(recall.tried or not recall.due, "tried")
    return Mistake(key, typed(fields.get("move"), int, "move"), played, best, cost, habit, recall)


def _round(fields: Fields) -> NotedRound:
    key = RoundKey(typed(fields.get("id"), str, "id"), typed(fields.get("round"), int, "round"))
    when = parsed(datetime.fromisoformat, "when", typed(fields.get("when"), str, "when"))
    require(when.tzinfo, "when")
    mistakes = tuple(_mistake(each, key) for each in items(fields.get("mistakes"), dict, "mistakes"))
    points = items(fields.get("points"), int, "points")
    return NotedRound(key, when, points, typed(fields.get("game"), str, "game"), mistakes)


def _from_fields(fields: Fields) -> Notebook:
    return Notebook(tuple(map(_round, items(fields.get("rounds"), dict, "rounds"))))


def _mistake_fields(mistake: Mistake) -> Fields:
    recall = mistake.recall
    optional = {
        "habit": mistake.habit and mistake.habit.value,
        "tried": recall.tried and str(recall.tried),
        "due": recall.due and str(recall.due),
        "streak": recall.streak,
    }
    moves = {"move": mistake.index, "played": str(mistake.played), "best": str(mistake.best)}
    return moves | {"cost": float(mistake.cost)} | {key: value for key, value in optional.items() if value}


def _round_fields(noted: NotedRound) -> Fields:
    return {
        "id": noted.key.game_id,
        "round": noted.key.number,
        "when": noted.when.isoformat(),
        "points": noted.points,
        "game": noted.saved_game,
        "mistakes": list(map(_mistake_fields, noted.mistakes)),
    }


def _to_fields(notebook: Notebook) -> Fields:
    return {"rounds": list(map(_round_fields, notebook.rounds))}


FORMAT: Format[Notebook] = json_format(_from_fields, _to_fields, max_bytes=_MAX_BYTES)


class Notebooks:
    """By the person's id. What the disk had no room for is still here to go on with."""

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

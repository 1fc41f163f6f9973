"""Which puzzles each person has solved, and which lessons they have passed."""

from casino_desktop.household.person import FIRST
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Fields, Format, items, json_format, typed
from casino_desktop.storage.store import File, FileKind, Store

Solved = dict[str, set[str]]  # the puzzles' ids, by the person's


def _give_to_the_first_person(fields: Fields) -> Fields:
    return {"solved": {FIRST: fields.get("solved")}}


def _from_fields(fields: Fields) -> Solved:
    solved = typed(fields.get("solved"), dict, "solved")
    return {person: set(items(ids, str, "solved")) for person, ids in solved.items()}


def _to_fields(solved: Solved) -> Fields:
    return {"solved": {person: sorted(ids) for person, ids in sorted(solved.items())}}


FORMAT: Format[Solved] = json_format(_from_fields, _to_fields, [_give_to_the_first_person])


class SolvedPuzzles:
    def __init__(self, store: Store, person: str = FIRST) -> None:
        self._store, self._person = store, person
        self._file = File(data_folder() / "puzzles.json", FORMAT, FileKind.PUZZLES)
        self.ids = (store.load(self._file) or {}).get(person, set())

    def add(self, puzzle_id: str) -> None:
        self.ids.add(puzzle_id)
        self._store.change(self._file, lambda stored: self._added_to(stored or {}))

    def _added_to(self, stored: Solved) -> Solved:
        return stored | {self._person: self.ids | stored.get(self._person, set())}

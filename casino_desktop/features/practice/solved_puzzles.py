"""Which puzzles each person has solved, and which lessons they have passed."""

from msgspec import Struct

from casino_desktop.household.person import FIRST
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Format, json_format
from casino_desktop.storage.store import File, FileKind, Store

Solved = dict[str, set[str]]  # the puzzles' ids, by the person's


class _PuzzlesFile(Struct):
    solved: dict[str, list[str]]


FORMAT: Format[Solved] = json_format(
    _PuzzlesFile,
    lambda stored: {person: set(ids) for person, ids in stored.solved.items()},
    lambda solved: _PuzzlesFile({person: sorted(ids) for person, ids in sorted(solved.items())}),
    [lambda fields: {"solved": {FIRST: fields.get("solved")}}],  # format 1 knew only one person
)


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

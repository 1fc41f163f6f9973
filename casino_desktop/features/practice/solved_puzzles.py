"""Which puzzles each person has solved or seen the answer to, and which lessons they have passed."""

from datetime import date

from msgspec import Struct

from casino_desktop.household.person import FIRST
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Format, as_is, json_format
from casino_desktop.storage.store import File, FileKind, Store


class _PuzzlesFile(Struct):
    solved: dict[str, list[str]]  # the puzzles' ids, by the person's
    shown: dict[str, dict[str, date]]  # the day on which each person last saw each answer


FORMAT: Format[_PuzzlesFile] = json_format(
    _PuzzlesFile,
    as_is,
    as_is,
    [
        lambda fields: {"solved": {FIRST: fields.get("solved")}},  # format 1 knew only one person
        lambda fields: fields | {"shown": {}},
    ],
    max_bytes=2_000_000,
)


class SolvedPuzzles:
    def __init__(self, store: Store, person: str = FIRST) -> None:
        self._store, self._person = store, person
        self._file = File(data_folder() / "puzzles.json", FORMAT, FileKind.PUZZLES)
        self.ids: set[str] = set()
        self._shown: dict[str, date] = {}
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in what another page, or another running copy, has stored."""
        if stored := self._store.load(self._file):
            self.ids.update(stored.solved.get(self._person, ()))
            self._shown = stored.shown.get(self._person, {}) | self._shown

    def add(self, puzzle_id: str) -> None:
        self.ids.add(puzzle_id)
        self._store.change(self._file, self._added_to)

    def note_shown(self, puzzle_id: str, day: date) -> None:
        self._shown[puzzle_id] = day
        self._store.change(self._file, self._added_to)

    def was_shown(self, puzzle_id: str, day: date) -> bool:
        """Whether the answer was shown on this day. On any other, the puzzle can be solved again."""
        return self._shown.get(puzzle_id) == day

    def _added_to(self, stored: _PuzzlesFile | None) -> _PuzzlesFile:
        person, stored = self._person, stored or _PuzzlesFile({}, {})
        solved = stored.solved | {person: sorted(self.ids.union(stored.solved.get(person, ())))}
        shown = {person: stored.shown.get(person, {}) | self._shown} if self._shown else {}
        return _PuzzlesFile(dict(sorted(solved.items())), stored.shown | shown)

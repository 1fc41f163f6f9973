"""Which puzzles have been solved."""

from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Format, items, json_format
from casino_desktop.storage.store import File, Store, Subject

FORMAT: Format[set[str]] = json_format(
    lambda fields: set(items(fields.get("solved"), str, "solved")), lambda ids: {"solved": sorted(ids)}
)


class SolvedPuzzles:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._file = File(data_folder() / "puzzles.json", FORMAT, Subject.PUZZLES)
        self.ids = store.load(self._file) or set()

    def add(self, puzzle_id: str) -> None:
        self.ids.add(puzzle_id)
        self._store.change(self._file, lambda stored: self.ids | (stored or set()))

"""Which puzzles have been solved, and the file that keeps it."""

import json
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from casino_desktop.engine.files import write_atomically
from casino_desktop.storage.folders import data_folder, set_aside
from casino_desktop.storage.formats import stored_fields

FORMAT = 1
MAX_BYTES = 200_000


def parse(data: bytes) -> set[str]:
    """Raises `ValueError`, naming the cause."""
    stored = stored_fields(data, FORMAT, MAX_BYTES)
    solved = stored.get("solved")
    if not isinstance(solved, list) or not all(isinstance(each, str) for each in solved):
        raise ValueError("the file has no list of solved puzzles")
    return set(solved)


class Solved(QObject):
    was_damaged = Signal(Path, str)  # where the file went, and why
    failed = Signal(OSError)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.ids: set[str] = set()
        self._path = data_folder() / "puzzles.json"

    def load(self) -> None:
        try:
            self._read()
        except OSError as error:
            self.failed.emit(error)

    def add(self, puzzle_id: str) -> None:
        self.ids.add(puzzle_id)
        try:
            self._read()  # another running copy may have added some
            self._path.parent.mkdir(parents=True, exist_ok=True)
            stored = {"format": FORMAT, "solved": sorted(self.ids)}
            write_atomically(self._path, json.dumps(stored, indent=1) + "\n")
        except OSError as error:
            self.failed.emit(error)

    def _read(self) -> None:
        if not self._path.exists():
            return
        with self._path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        try:
            self.ids |= parse(data)
        except ValueError as error:
            self.was_damaged.emit(set_aside(self._path), str(error))

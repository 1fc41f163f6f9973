"""Keeps finished games and what their reviews found, in a file for each game."""

import contextlib
import errno
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QLockFile, QObject, Signal

from casino_desktop.engine import Game, savefile
from casino_desktop.engine.files import BadFile, Fault, write_atomically
from casino_desktop.engine.record import Record
from casino_desktop.engine.seats import people_among
from casino_desktop.storage import results_format
from casino_desktop.storage.folders import data_folder, set_aside
from casino_desktop.storage.results_format import NewerFile, Result, RoundCosts, parse_costs, parse_game

_FILE_NAME = re.compile(r"[0-9a-f]{32}\.json")
_LOCK_WAIT_MS = 1000
_Content = TypeVar("_Content")
_Parse = Callable[[bytes, str], _Content]


class Trouble(Enum):
    DAMAGED = auto()  # and now set aside
    NEWER = auto()
    UNREADABLE = auto()


@dataclass
class History:
    results: list[Result] = field(default_factory=list)  # the oldest first
    troubles: dict[Path, Trouble] = field(default_factory=dict)  # the files that this reading left out
    set_aside: int = 0  # damaged files from before
    unsaved: bool = False  # whether something still waits to be written


class Results(QObject):
    """It touches the disk only when asked. What cannot be written is tried again at each later call."""

    save_failed = Signal(Path, Exception)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = data_folder() / "statistics"
        self._waiting: list[tuple[Path, Callable[[Path], None]]] = []

    def add(self, game: Game) -> None:
        """Counts a won game. Another ending of the same game replaces the first, and keeps its marks."""
        result = Result.of(game, datetime.now().astimezone())
        if any(seat.is_person for seat in result.seats):
            record = game.record  # copied, since the game may be undone before a second try
            record = replace(record, moves=[list(moves) for moves in record.moves], decks=dict(record.decks))
            self._save(self._path("games", result.id), partial(_write_game, result, record))

    def note_costs(self, game_id: str, round_index: int, costs: RoundCosts) -> None:
        """Keeps a round's review, in place of any earlier one. It counts once its game is finished."""
        self._save(self._path("costs", game_id), partial(_write_costs, round_index, dict(costs)))

    def read(self) -> History:
        self._write_waiting()
        history = History(unsaved=bool(self._waiting))
        costs = dict(self._read_all("costs", parse_costs, history))
        for game_id, (result, _) in self._read_all("games", parse_game, history):
            history.results.append(replace(result, costs=costs.get(game_id, {})))
        history.results.sort(key=lambda result: (result.finished, result.id))
        return history

    def game(self, game_id: str) -> Game:
        """Raises `OSError`, `NewerFile` or `ValueError`, and leaves the file as it is."""
        _, saved_game = _read(self._path("games", game_id), parse_game)
        return Game(_record(saved_game))

    def _path(self, kind: str, game_id: str) -> Path:
        if not _FILE_NAME.fullmatch(f"{game_id}.json"):
            raise ValueError(f"{game_id!r} is not a game's id")
        return self.folder / kind / f"{game_id}.json"

    def _save(self, path: Path, write: Callable[[Path], None]) -> None:
        self._waiting.append((path, write))
        if error := self._write_waiting().get(path):
            self.save_failed.emit(path, error)

    def _write_waiting(self) -> dict[Path, Exception]:
        errors: dict[Path, Exception] = {}
        waiting, self._waiting = self._waiting, []
        for path, write in waiting:
            try:
                if path not in errors:  # changes to one file are made in their order
                    with _locked(path):
                        write(path)
            except (OSError, ValueError, NewerFile) as error:
                errors[path] = error
            if isinstance(errors.get(path), OSError):
                self._waiting.append((path, write))
        return errors

    def _read_all(
        self, kind: str, parse: _Parse[_Content], history: History
    ) -> Iterator[tuple[str, _Content]]:
        try:
            paths = list((self.folder / kind).iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError:
            history.troubles[self.folder / kind] = Trouble.UNREADABLE
            return
        for path in paths:
            if not _FILE_NAME.fullmatch(path.name):
                history.set_aside += "-damaged-" in path.name
                continue
            try:
                try:
                    yield path.stem, _read(path, parse)
                except ValueError:
                    history.troubles[set_aside(path)] = Trouble.DAMAGED
            except NewerFile:
                history.troubles[path] = Trouble.NEWER
            except OSError:
                history.troubles[path] = Trouble.UNREADABLE


def _write_game(result: Result, record: Record, path: Path) -> None:
    if stored := _read_to_replace(path, parse_game):
        earlier, saved_game = stored
        aids = result.aids | earlier.aids
        try:
            if _record(saved_game).moves != record.moves:
                aids |= {"undo"}  # going back to a saved game takes moves back too
        except ValueError:
            set_aside(path)
        result = replace(result, finished=earlier.finished, aids=aids)
    text = results_format.write_game(
        result,
        savefile.write(
            replace(record, aids={(seat, aid) for seat in people_among(record.seats) for aid in result.aids})
        ),
    )
    write_atomically(path, text)


def _write_costs(round_index: int, costs: RoundCosts, path: Path) -> None:
    stored = _read_to_replace(path, parse_costs) or {}
    write_atomically(path, results_format.write_costs(path.stem, stored | {round_index: costs}))


def _record(saved_game: str) -> Record:
    try:
        return savefile.parse(saved_game)
    except BadFile as error:
        if error.fault is Fault.NEWER:
            raise NewerFile from None
        raise


def _read(path: Path, parse: _Parse[_Content]) -> _Content:
    with path.open("rb") as file:
        size = min(os.fstat(file.fileno()).st_size, results_format.MAX_BYTES)
        return parse(file.read(size + 1), path.stem)


def _read_to_replace(path: Path, parse: _Parse[_Content]) -> _Content | None:
    try:
        return _read(path, parse)
    except FileNotFoundError:
        return None
    except ValueError:
        set_aside(path)
        return None


@contextlib.contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keeps another running copy from writing between our reading and our writing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(path.with_suffix(".lock")))
    # Where no lock can be made no file can be written either, and the writing names the cause.
    if not lock.tryLock(_LOCK_WAIT_MS) and lock.error() == QLockFile.LockError.LockFailedError:
        raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), str(path))
    try:
        yield
    finally:
        lock.unlock()

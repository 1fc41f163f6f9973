"""Keeps games safe: the autosave, games that were put aside, and the list of recent files."""

import contextlib
import time
from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from casino_desktop.engine import Game
from casino_desktop.storage.folders import data_folder, set_aside, unused_path
from casino_desktop.storage.settings import Preferences

SUFFIX = ".casino"
_MOST_RECENT = 10
_LOCK_WRITING_SECONDS = 0.2


class Keeper(QObject):
    autosave_failed = Signal(Exception)  # once, until an autosave works again

    def __init__(self, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._lock: QLockFile | None = None
        self._failing = False
        self.path = self._claim_autosave()
        self.damaged: tuple[Path, Exception] | None = None  # where an unreadable autosave is now, and why
        self._kept: Game | None = None  # the game that the autosave holds
        self._read_autosave()

    @property
    def resumable(self) -> Game | None:
        return self._kept if self._kept and self._kept.winner is None else None

    @property
    def is_failing(self) -> bool:
        return self._failing

    @property
    def recent(self) -> list[Path]:
        return [Path(path) for path in self._preferences.now.recent]

    @property
    def unfinished_folder(self) -> Path:
        return data_folder() / "unfinished"

    def autosave(self, game: Game) -> None:
        """Writes the game in progress. An unfinished game that it replaces joins the recent ones first."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            old = self.resumable
            if old and old is not game and old.record != game.record:
                self._put_aside(old)
            self._kept = game
            game.save(self.path)
        except (OSError, ValueError) as error:
            if not self._failing:
                self._failing = True
                self.autosave_failed.emit(error)
        else:
            self._failing = False

    def save(self, game: Game, path: Path) -> None:
        game.save(path)
        self._remember(path)

    def open(self, path: Path) -> Game:
        game = Game.load(path)
        self._remember(path)
        return game

    def owns(self, path: Path) -> bool:
        """Whether the app keeps this file for itself, so that Save should ask for another name."""
        return path.absolute() == self.path or path.absolute().parent == self.unfinished_folder

    def forget(self, path: Path) -> None:
        self._preferences.update(recent=tuple(str(other) for other in self.recent if other != path))

    def adopt_orphans(self) -> None:
        """Lists the games that other copies of the app left in their own autosaves."""
        for path in data_folder().glob(f"autosave-[0-9]*{SUFFIX}"):
            lock = _lock_for(path)
            if path != self.path and _take(lock):
                with contextlib.suppress(OSError, ValueError):
                    if (game := Game.load(path)).winner is None:
                        self._put_aside(game)
                    path.unlink()
                lock.unlock()

    def close(self) -> None:
        if self._lock:
            self._lock.unlock()

    def _put_aside(self, game: Game) -> None:
        self.unfinished_folder.mkdir(exist_ok=True)
        # Deals that nobody touched share one place, or they would crowd out the games that matter.
        untouched = self.unfinished_folder / f"untouched{SUFFIX}"
        self.save(game, unused_path(self.unfinished_folder, "game", SUFFIX) if game.move_count else untouched)

    def _remember(self, path: Path) -> None:
        path = path.absolute()
        if path != self.path:
            paths = [path, *(other for other in self.recent if other != path)]
            self._preferences.update(recent=tuple(map(str, paths[:_MOST_RECENT])))

    def _claim_autosave(self) -> Path:
        with contextlib.suppress(OSError):
            data_folder().mkdir(parents=True, exist_ok=True)
        for number in count(1):
            path = data_folder() / f"autosave{f'-{number}' if number > 1 else ''}{SUFFIX}"
            self._lock = _lock_for(path)
            # Where no lock can be made no game can be saved either, and the first autosave says so.
            if _take(self._lock) or self._lock.error() != QLockFile.LockError.LockFailedError:
                break
        return path

    def _read_autosave(self) -> None:
        try:
            self._kept = Game.load(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return
        except (OSError, ValueError) as error:
            try:
                self.damaged = set_aside(self.path), error
            except OSError:
                self.damaged = self.path, error
                self.path = unused_path(data_folder(), "autosave", SUFFIX)


def _take(lock: QLockFile) -> bool:
    # A power cut can leave a lock empty, and Qt never finds such a one stale.
    with contextlib.suppress(OSError):
        left = Path(lock.fileName()).stat()
        if not left.st_size and time.time() - left.st_mtime > _LOCK_WRITING_SECONDS:
            lock.removeStaleLockFile()
    return lock.tryLock(0)


def _lock_for(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # a lock is stale when its process has gone, and never by age
    return lock

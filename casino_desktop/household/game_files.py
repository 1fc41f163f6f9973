"""The store's format for saved games, and the files of side games: daily deals, replays and retries."""

import contextlib
from datetime import datetime
from functools import cache
from pathlib import Path

from casino_desktop.engine import savefile
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import Record
from casino_desktop.storage.folders import data_folder, newest_first
from casino_desktop.storage.formats import Format
from casino_desktop.storage.store import File, FileKind, Store

SUFFIX = ".casino"
_MOST_TRIES = 20

_FORMAT: Format[Game] = Format(
    lambda data: Game(savefile.parse_utf8(data)), lambda game: savefile.write(game.record), savefile.MAX_BYTES
)


def game_file(path: Path) -> File[Game]:
    return File(path, _FORMAT, FileKind.GAME)


class SideGameFile:
    """Saves one side game. If two copies play it at once, the one that has come further is saved."""

    def __init__(self, store: Store, path: Path) -> None:
        self._store, self._file = store, File(path, _FORMAT, FileKind.SIDE_GAME)
        self.latest = store.load(self._file)
        self._own: list[Record] = [self.latest.record.copy()] if self.latest else []

    def save(self, game: Game) -> None:
        def further(stored: Game | None) -> Game:
            if stored and stored.record not in self._own and stored.move_count > game.move_count:
                return stored
            self._own.append(game.record.copy())
            return game

        self.latest = game
        self._store.change(self._file, further)

    def finish(self, game: Game, when: datetime) -> None:
        """Does nothing, since a side game does not count in the statistics."""


class SideGameFiles:
    """Opens the files of side games, each only once, so that a game outlasts a failed write."""

    def __init__(self, store: Store) -> None:
        self._open = cache(lambda path: SideGameFile(store, path))

    def of_the_day(self, name: str) -> SideGameFile:
        return self._open(data_folder() / "daily" / f"{name}{SUFFIX}")

    def for_retry(self, name: str) -> SideGameFile:
        """Opens the file of a replay or of a retry from a review, and deletes all but the latest few."""
        path = data_folder() / "tries" / f"{name}{SUFFIX}"
        with contextlib.suppress(OSError):
            for old in newest_first(set(path.parent.glob(f"*{SUFFIX}")) - {path})[_MOST_TRIES:]:
                old.unlink()
        return self._open(path)

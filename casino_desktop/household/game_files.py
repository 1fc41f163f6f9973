"""The store's format for saved games, and the files of side games: daily deals, replays and retries."""

import contextlib
from datetime import datetime
from functools import cache, partial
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

    def __init__(self, store: Store, path: Path, ends_once: bool = False) -> None:
        """With `ends_once`, a finished round is never replaced by other moves."""
        self._store, self._file = store, File(path, _FORMAT, FileKind.SIDE_GAME)
        self._ends_once = ends_once
        self.latest: Game | None = None
        self._own: list[Record] = []  # what this copy has seen in the file, and so may go back from
        self.catch_up()

    def catch_up(self) -> None:
        """Takes in the file's game, to be played on, if another copy has come further with it."""
        stored = self._store.load(self._file)
        if stored and (self.latest is None or self._outranks(stored, self.latest)):
            self.latest = stored
        if stored and self.latest and stored.record == self.latest.record:
            self._own.append(stored.record.copy())

    def save(self, game: Game) -> None:
        def further(stored: Game | None) -> Game:
            if stored and self._outranks(stored, game):
                self.latest = stored
                return stored
            self._own.append(game.record.copy())
            return game

        self.latest = game
        self._store.change(self._file, further)

    def finish(self, game: Game, when: datetime) -> None:
        """Does nothing, since a side game does not count in the statistics."""

    def _outranks(self, stored: Game, game: Game) -> bool:
        if self._ends_once and stored.rounds:
            return stored.record.moves[0] != game.record.moves[0]
        return stored.record not in self._own and stored.move_count > game.move_count


class SideGameFiles:
    """Opens the files of side games, each only once, so that a game outlasts a failed write."""

    def __init__(self, store: Store) -> None:
        self._open = cache(partial(SideGameFile, store))

    def of_the_day(self, name: str) -> SideGameFile:
        return self._open(data_folder() / "daily" / f"{name}{SUFFIX}", ends_once=True)

    def for_retry(self, name: str) -> SideGameFile:
        """Opens the file of a replay or of a retry from a review, and deletes all but the latest few."""
        path = data_folder() / "tries" / f"{name}{SUFFIX}"
        with contextlib.suppress(OSError):
            for old in newest_first(set(path.parent.glob(f"*{SUFFIX}")) - {path})[_MOST_TRIES:]:
                old.unlink()
        return self._open(path)

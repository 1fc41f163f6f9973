"""Keeps the game in progress. Each running copy has an autosave of its own."""

import contextlib
import os
from datetime import datetime
from itertools import count
from pathlib import Path

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import Record
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.game_files import SUFFIX, game_file
from casino_desktop.storage.locks import Busy, lock
from casino_desktop.storage.results import Results
from casino_desktop.storage.store import Store
from casino_desktop.storage.unfinished import Unfinished


class Autosave:
    def __init__(self, store: Store, results: Results, unfinished: Unfinished) -> None:
        self._store, self._results, self._unfinished = store, results, unfinished
        self._lock = contextlib.ExitStack()
        self._game: Game | None = None
        self._taken_up: Record | None = None  # its put-aside file goes once the autosave is written
        self.path = next(filter(self._claim, map(_slot, count(1))))

    @property
    def resumable(self) -> Game | None:
        return self._game if self._game and self._game.winner is None else None

    def would_displace(self, game: Game) -> bool:
        """Whether there is an unfinished game, with something in it that this one lacks."""
        old = self.resumable
        return old is not None and old is not game and not old.record.leads_to(game.record)

    def keep(self, game: Game) -> None:
        """An unfinished game that this one replaces is put aside first."""
        displaces, waiting = self.would_displace(game), self._unfinished.waiting
        if game is not self._game:
            waiting[:] = [other for other in waiting if not other.record.leads_to(game.record)]
            waiting += [self._game] if self._game and displaces else []
            self._game, self._taken_up = game, game.record.copy() if game.move_count else None
        self._store.replace(game_file(self.path), lambda: self._write(game), tell_again=displaces)

    def finish(self, game: Game, when: datetime) -> None:
        self._results.add(game, when)

    def adopt_orphans(self) -> None:
        """Puts aside the games that other copies of the app left in their own autosaves."""
        for path in set(data_folder().glob(f"autosave-[0-9]*{SUFFIX}")) - {self.path}:
            with contextlib.suppress(OSError, BadFile), lock(path):
                if (game := game_file(path).read()) and game.winner is None:
                    self._unfinished.write(game)
                path.unlink()

    def close(self) -> None:
        self._lock.close()

    def _write(self, game: Game) -> None:
        self._unfinished.write_waiting()
        game_file(self.path).write(game)
        if self._taken_up:
            self._unfinished.remove_earlier_states(self._taken_up)
            self._taken_up = None

    def _claim(self, path: Path) -> bool:
        """Fails if another copy has this autosave, or if it holds what must not be written over."""
        try:
            self._lock = lock(path)
            self._game = self._store.load_to_replace(game_file(path))
        except Busy:
            return False
        except (OSError, BadFile):
            self.close()
            return not os.path.lexists(path)  # a folder that cannot be read has no better place
        return True


def _slot(number: int) -> Path:
    return data_folder() / (f"autosave-{number}{SUFFIX}" if number > 1 else f"autosave{SUFFIX}")

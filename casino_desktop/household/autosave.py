"""Saves the game in progress. Each running copy has an autosave of its own."""

import contextlib
import os
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import Record
from casino_desktop.engine.rule_changes import RematchRules, rematch, unchanged
from casino_desktop.household.game_files import SUFFIX, game_file
from casino_desktop.household.results import Results
from casino_desktop.household.unfinished import UnfinishedGames
from casino_desktop.storage.folders import data_folder, modified
from casino_desktop.storage.store import Busy, Store, lock


class Autosave:
    def __init__(
        self,
        store: Store,
        results: Results,
        unfinished: UnfinishedGames,
        rematch_rules: RematchRules = unchanged,
    ) -> None:
        self._rematch_rules = rematch_rules
        self._store, self._results, self._unfinished = store, results, unfinished
        self._lock = contextlib.ExitStack()
        self._game: Game | None = None
        self._next: Game | None = None  # of the series, made once so that it keeps its deal
        self._resumed: Record | None = None  # its put-aside file goes once the autosave is written
        self.path = next(filter(self._claim, map(_slot, count(1))))
        won = self._game if self._game and self._game.winner is not None else None
        self._won_earlier = (won, modified(self.path)) if won else None
        self._opened_finished = False  # such a game is only looked at, and is not the player's result

    @property
    def resumable(self) -> Game | None:
        """The game in progress, or the next one of a series that was left between two games."""
        if self._game is None or self._game.winner is None:
            return self._game
        is_current = self._next and self._next.record.rules == self._rematch_rules(self._game.record.rules)
        if not (is_current or self._opened_finished):
            self._next = _next_of_series(self._game, self._rematch_rules)
        return self._next

    def would_displace(self, game: Game) -> bool:
        """Whether saving this game would put aside an unfinished one that holds something this one lacks."""
        old = self.resumable
        if old is None or game is old or game is self._game:
            return False
        if old is self._next:  # the host makes a rematch of its own, with another id
            ours, theirs = old.record, game.record
            return (ours.series, ours.seats, ours.rules) != (theirs.series, theirs.seats, theirs.rules)
        return not old.record.leads_to(game.record)

    def save(self, game: Game) -> None:
        """Saves a game, after putting aside any unfinished game that it replaces."""
        old, displaces, waiting = self.resumable, self.would_displace(game), self._unfinished.waiting
        self._next = None
        if game is not self._game:
            waiting[:] = [other for other in waiting if not other.record.leads_to(game.record)]
            waiting += [old] if old and displaces else []
            self._game, self._resumed = game, game.record.copy()
            self._opened_finished = game.winner is not None
        self._opened_finished &= game.winner is not None
        self._store.replace(game_file(self.path), lambda: self._write(game), report_again=displaces)

    def finish(self, game: Game, when: datetime) -> None:
        self._results.add(game, when)

    def tidy_up(self) -> None:
        """Records results that earlier runs could not write, and puts aside the games of closed copies."""
        if self._won_earlier:
            self._count_once(*self._won_earlier)
        for path in set(data_folder().glob(f"autosave-[0-9]*{SUFFIX}")) - {self.path}:
            with contextlib.suppress(OSError, BadFile), lock(path):
                if (game := game_file(path).read()) and game.winner is None:
                    self._unfinished.write(game)
                elif game:
                    self._count_once(game, modified(path))
                    if following := _next_of_series(game, self._rematch_rules):
                        self._unfinished.write(following)
                path.unlink()

    def close(self) -> None:
        self._lock.close()

    def _write(self, game: Game) -> None:
        self._unfinished.write_waiting()
        if self._opened_finished:
            self.path.unlink(missing_ok=True)
        else:
            game_file(self.path).write(game)
        if self._resumed and (any(self._resumed.moves) or self._resumed.series.winners):
            self._unfinished.remove_earlier_states(self._resumed)
        self._resumed = None

    def _count_once(self, game: Game, timestamp: float) -> None:
        if not self._results.has(game.record.id):
            self._results.add(game, datetime.fromtimestamp(max(0, timestamp), UTC))

    def _claim(self, path: Path) -> bool:
        """Locks and loads an autosave. Returns False if another copy has it, or it must not be replaced."""
        try:
            self._lock = lock(path)
            self._game = self._store.load_to_replace(game_file(path))
        except Busy:
            return False
        except (OSError, BadFile):
            self.close()
            return not os.path.lexists(path)  # a folder that cannot be read has no better place
        return True


def _next_of_series(game: Game, rules: RematchRules) -> Game | None:
    is_between = game.winner is not None and game.series.best_of and game.series.winner is None
    return rematch(game, rules) if is_between else None


def _slot(number: int) -> Path:
    return data_folder() / (f"autosave-{number}{SUFFIX}" if number > 1 else f"autosave{SUFFIX}")

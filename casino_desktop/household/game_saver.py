"""Saves the game in progress into the library, as a new branch if that would overwrite another."""

import contextlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine import savefile
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import UNDO, Record
from casino_desktop.engine.seats import people_among
from casino_desktop.household.game_files import SUFFIX, game_file
from casino_desktop.household.game_folders import branch_key
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.results_format import FinishedGame, Result
from casino_desktop.storage.folders import data_folder, modified, newest_first
from casino_desktop.storage.store import Busy, Store, lock

_MOST_AT_ONCE = 40  # loose files that a launch waits for


class GameSaver:
    """The `GameStore` of one running copy. It also copies the game in progress to that copy's autosave.

    Going back, by an old save, a second copy or an undo after the end, makes a branch that is marked as an
    undo. Of a game's branches, the first to end is the one that counts.
    """

    def __init__(self, library: GameLibrary, store: Store, clock: Clock, spared: Path | None = None) -> None:
        """`spared` is a file that must never be moved or written."""
        self.game: Game | None = None  # the one in progress
        self.key = ""  # of the branch that it is saved as, once it has one
        self._library, self._folders, self._store, self._clock = library, library.folders, store, clock
        self._spared = spared and spared.resolve()
        self._last: Record | None = None  # the game when it was opened, or last saved
        self._stamp = ""  # of its file then
        self._is_looked_at = False  # it was opened finished, and so is nobody's result here
        self._autosave: Path | None = None
        self._next_loose_file = Timer(clock)
        self._lock = contextlib.ExitStack()

    def save(self, game: Game) -> None:
        with self._writing():
            if game is not self.game:
                self._open(game)
            self._is_looked_at &= game.winner is not None
            if self._is_looked_at:
                return
            if game.winner is None:
                self._save_unfinished(game)
            self._last = game.record.copy()
        self._write_autosave(game)

    def finish(self, game: Game, when: datetime) -> None:
        with self._writing():
            if game is self.game:
                self._follow(game)
            self._add_finished(game, when, self.key if game is self.game else "")
        if game is self.game:
            self.key = ""

    def finish_joined(self, game: Game, when: datetime) -> None:
        """Stores a game that ended at another computer's table, which also deals any next one."""
        with self._writing():
            self._add_finished(game, when, is_ours=False)

    def take_in_loose_files(self) -> None:
        """Adds to the library the games in autosaves and in `unfinished/`, where it lacks them.

        If there are many, it goes on between the window's events. The files in `unfinished/` stay as they
        are, since `--serve` may be given their names.
        """
        folder = data_folder()
        put_aside = [
            path
            for path in (folder / "unfinished").glob(f"*{SUFFIX}")
            if "-damaged-" not in path.name and not self._library.has_seen(path)
        ]
        others = [path for path in folder.glob(f"autosave-*{SUFFIX}") if _is_slot(path)]
        paths = [_slot(1), *newest_first(put_aside + others)]
        if len(paths) > _MOST_AT_ONCE and not self._spared:  # a served file's latest state is wanted at once
            self._take_in_later(paths)
        else:
            for path in reversed(paths):
                self._take_in_and_tidy(path)

    def close(self) -> None:
        self._next_loose_file.cancel()
        self._lock.close()

    def _take_in_later(self, paths: list[Path]) -> None:
        def take_in_the_oldest() -> None:
            self._take_in_and_tidy(paths.pop())
            self._take_in_later(paths)

        if paths:
            self._next_loose_file.start(0, take_in_the_oldest)
        else:
            self._library.tell_listeners()

    def _take_in_and_tidy(self, path: Path) -> None:
        """Takes a file in, and deletes it if it is the autosave of a second copy that has quit."""
        is_in = self._take_in(path) and not self._folders.is_behind
        is_spare = path.parent == data_folder() and path not in (_slot(1), self._autosave)
        if is_in and is_spare and path.resolve() != self._spared:
            with contextlib.suppress(OSError), lock(path):
                path.unlink()

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        with contextlib.ExitStack() as held:
            with contextlib.suppress(Busy):  # a copy that hangs must not stop this one from saving
                held.enter_context(lock(data_folder() / "games", 1))
            held.enter_context(self._library.writing())
            yield

    def _open(self, game: Game) -> None:
        self.game, self._last, self.key = game, game.record.copy(), ""
        self._is_looked_at = game.winner is not None
        if game.winner is None:
            self.key = self._continued(game.record, self._library.branches(game.record.id))
            self._stamp = self._stamp_of(self.key)
            self._drop_untouched(game)

    def _continued(self, record: Record, branches: Sequence[GameEntry]) -> str:
        """The key of the unfinished branch that a record goes on from, if any. The record takes its aids."""
        for entry in sorted(branches, key=lambda entry: (-entry.moves, entry.is_undo)):
            stored = self._record(entry.key) if entry.state is GameState.UNFINISHED else None
            if stored and record.begins_with(stored):
                record.aids |= stored.aids
                return entry.key
        return ""

    def _follow(self, game: Game) -> bool:
        """Finds the branch to save as, and marks any going back. Returns whether the game has moved."""
        assert self._last is not None
        record, branches = game.record, self._library.branches(game.record.id)
        has_moved = record.moves != self._last.moves
        if self.key and self._stamp_of(self.key) != self._stamp:  # another copy has saved it
            self.key = self._continued(self._last, [each for each in branches if each.key == self.key])
        others = [each for each in branches if each.key != self.key and each.moves]
        if has_moved and others and (not self.key or max(each.moves for each in others) >= game.move_count):
            record.aids |= {(seat, UNDO) for seat in people_among(record.seats)}
        return has_moved or not others

    def _save_unfinished(self, game: Game) -> None:
        if self._follow(game) or self.key:
            self.key = self.key or self._free_key(game.record.id)
            self._write_unfinished(self.key, game, self._clock.now())
            self._stamp = self._stamp_of(self.key)

    def _write_unfinished(self, key: str, game: Game, when: datetime, is_latest: bool = True) -> None:
        self._bring_back(key)
        self._folders.write_unfinished(key, game.record.copy(), when)
        place = self._library.index.next_place(when) if is_latest else 0
        self._library.put(self._folders.of_unfinished(key, game, when), place)

    def _add_finished(self, game: Game, when: datetime, key: str = "", is_ours: bool = True) -> None:
        """Records an ending, unless it is stored already, and deals the next game of its series."""
        record, branches = game.record, self._library.branches(game.record.id)
        ended = [each for each in branches if each.state is GameState.FINISHED]
        away = (each.key for each in branches if each.state in (GameState.AWAY, GameState.WAITING))
        key, away_key = key or self._continued(record, branches), next(away, "")
        is_known = any((stored := self._record(each.key)) and stored.moves == record.moves for each in ended)
        if is_known or not people_among(record.seats):
            self._remove(key)
            return
        key, place = key or away_key or self._free_key(record.id), self._library.index.next_place(when)
        finished = FinishedGame(Result.of(game, when), savefile.write(record), place, counts=not ended)
        self._bring_back(key)
        self._folders.write_finished(key, finished)
        self._library.put(self._folders.of_finished(key, finished))
        if is_ours and not away_key:
            self._deal_next(game, when)

    def _deal_next(self, game: Game, when: datetime, is_latest: bool = True) -> None:
        """Stores the next game of an undecided series, unless it has been dealt."""
        if game.is_between_games and not self._library.branches(game.next_id):
            self._write_unfinished(game.next_id, game.rematch(), when, is_latest)

    def _bring_back(self, key: str) -> None:
        if key in self._folders.deleted():
            self._library.set_deleted(key, False)

    def _drop_untouched(self, game: Game) -> None:
        """Deletes the deals that the same people left without a move."""
        owners = {seat.person for seat in game.record.seats}
        for entry in self._library.index.entries("WHERE is_deleted = 0 AND is_listed = 0"):
            if entry.id != game.record.id and {seat.person for seat in entry.seats} <= owners | {""}:
                self._remove(entry.key)

    def _remove(self, key: str) -> None:
        if key:
            self._folders.remove(key)
            self._library.refresh(key)

    def _free_key(self, game_id: str) -> str:
        keys = (branch_key(game_id, number) for number in count(1))
        return next(key for key in keys if not self._folders.path_of(key))

    def _stamp_of(self, key: str) -> str:
        path = self._folders.path_of(key) if key else None
        return self._folders.stamp(path) if path else ""

    def _record(self, key: str) -> Record | None:
        with contextlib.suppress(OSError, BadFile):
            return self._folders.record(key)
        return None

    def _take_in(self, path: Path) -> bool:
        """Adds a file's game to the library, unless that holds it. Returns False if it cannot be read."""
        if self._library.has_seen(path) or not os.path.lexists(path):
            return True
        file = game_file(path)
        file = replace(file, format=replace(file.format, parse=lambda data: Game(self._folders.parse(data))))
        try:
            game = self._store.load_to_replace(file)
        except (OSError, BadFile):
            return False
        if game:
            with self._writing():
                self._add(game, datetime.fromtimestamp(max(0, modified(path)), UTC), path == _slot(1))
            if not self._folders.is_behind:
                self._library.note_seen(path)
        return True

    def _add(self, game: Game, when: datetime, is_latest: bool) -> None:
        record, branches = game.record, self._library.branches(game.record.id)
        stored = filter(None, (self._record(each.key) for each in branches))
        if game.winner is not None:
            self._add_finished(game, when)
            self._deal_next(game, when, is_latest)  # an earlier version stored the result, but no next game
        elif not any(other.begins_with(record) for other in stored):
            key = self._continued(record, branches)
            if not key and branches:
                record.aids |= {(seat, UNDO) for seat in people_among(record.seats)}
            self._write_unfinished(key or self._free_key(record.id), game, when, is_latest)

    def _write_autosave(self, game: Game) -> None:
        def write() -> None:
            file.write(game)
            if not self._folders.is_behind:
                self._library.note_seen(file.path)

        self._autosave = self._autosave or next(filter(self._claim, map(_slot, count(1))))
        file = game_file(self._autosave)
        self._store.replace(file, write)

    def _claim(self, path: Path) -> bool:
        """Locks an autosave. Returns False if another copy has it, or it must not be replaced."""
        if path.resolve() == self._spared:
            return False
        try:
            self._lock = lock(path)
        except Busy:
            return False
        if self._take_in(path):
            return True
        self._lock.close()
        return not os.path.lexists(path)  # a folder that cannot be read has no better place


def _slot(number: int) -> Path:
    return data_folder() / (f"autosave-{number}{SUFFIX}" if number > 1 else f"autosave{SUFFIX}")


def _is_slot(path: Path) -> bool:
    return re.fullmatch(r"autosave(-[0-9]+)?", path.stem) is not None

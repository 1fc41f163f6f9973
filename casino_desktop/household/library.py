"""The one owner of the house's games: it lists, loads and deletes them, and keeps their index in step."""

import contextlib
import os
import re
import time
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from pathlib import Path

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.sliced import Sliced, at_once
from casino_desktop.household.game_folders import GameFolders, StoredGame
from casino_desktop.household.game_index import GameEntry, GameIndex, GameState
from casino_desktop.household.person import Person
from casino_desktop.household.rating import Rating
from casino_desktop.household.results_format import Costs, Result, RoundCosts
from casino_desktop.household.statistics import PlayedGame
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.store import Store, is_damage

_SLICE_SECONDS = 0.012  # of reading files, before the window gets a turn
_FIRST_SLICE_FILES = 60  # or rounds, however long they take, so that a small folder is whole at once
_KEY = re.compile(r"[0-9a-f]{32}(?:-[0-9]+)?")
_GAME_FILE = re.compile(rf"({_KEY.pattern})\.(?:json|casino)")
_SET_ASIDE = re.compile(rf"{_KEY.pattern}-damaged-[-0-9]+\.(?:json|casino)")
_OF_SOMEONE = "JOIN seats USING (key) WHERE who = ?"


class LeftOut(Enum):
    """Why a file is in no list."""

    DAMAGED = "damaged"  # and set aside
    NEWER = "newer"
    UNREADABLE = "unreadable"


class GameLibrary:
    """Every game that was begun or finished here. A `GameSaver` adds to it.

    `who` is a person's id, or a guest's `player_key`.
    """

    def __init__(self, store: Store, clock: Clock, people: Callable[[], Sequence[Person]] = tuple) -> None:
        """`people` gives everyone that a seat from before ids may be matched with."""
        self.folders = GameFolders(store, people)
        self.index = GameIndex(data_folder() / "games.sqlite", self._start_over)
        self.listeners: list[Callable[[], object]] = []  # called when reading the folders has taken a while
        self._store, self._root = store, data_folder()
        self._reading: Iterator[None] | None = None
        self._has_lost_rows = False
        self._next_slice = Timer(clock)

    @property
    def is_complete(self) -> bool:
        """False while files are still being read into the index, as after an upgrade."""
        return self._reading is None and not self._has_lost_rows

    def entries(
        self, who: str | None = None, first: int = 0, count: int = 20, deleted: bool = False
    ) -> list[GameEntry]:
        """Lists someone's games, or the whole house's: the unfinished first, and the latest first."""
        self.catch_up()
        table, where = ("seats", f"{_OF_SOMEONE} AND") if who else ("games", "WHERE")
        where += f" {table}.is_deleted = ? AND {table}.is_listed = 1"
        order = f"ORDER BY {table}.is_over, {table}.place DESC LIMIT ? OFFSET ?"
        return self.index.entries(f"{where} {order}", *filter(None, [who]), deleted, count, first)

    def count(self, who: str | None = None, deleted: bool = False) -> int:
        self.catch_up()
        table = "seats WHERE who = ? AND" if who else "games WHERE"
        sql = f"SELECT count(*) FROM {table} is_deleted = ? AND is_listed = 1"
        return int(self.index.query(sql, *filter(None, [who]), deleted)[0][0])

    def entry(self, key: str) -> GameEntry | None:
        return next(iter(self.index.entries("WHERE key = ?", key)), None)

    def to_continue(self, who: str) -> GameEntry | None:
        """The game that Continue offers: the latest unfinished one that is theirs, or is nobody's here."""
        self.catch_up()
        entries = self.index.entries(
            "INDEXED BY games_in_order "
            "WHERE is_deleted = 0 AND is_listed IN (0, 1) AND is_over = 0 AND counts AND result IS NOT NULL "
            "AND (NOT has_owner OR EXISTS (SELECT 1 FROM seats WHERE seats.key = games.key AND who = ?)) "
            "ORDER BY place DESC LIMIT 1",
            who,
        )
        return next(iter(entries), None)

    def branches(self, game_id: str) -> list[GameEntry]:
        """Every stored branch of a game, as its files are now."""
        known = {entry.key for entry in self.index.entries("WHERE id = ?", game_id)}
        for key in known.union(self.folders.keys_of(game_id)):
            self.refresh(key)
        return self.index.entries("WHERE id = ? ORDER BY place", game_id)

    def load(self, key: str) -> Game:
        """Loads a game. Raises `OSError` or `BadFile`; a file that has gone bad then leaves the lists."""
        return at_once(self.loading(key))

    def loading(self, key: str) -> Sliced[Game]:
        """`load`, a little at a time."""
        try:
            return (yield from self.folders.loading(key))
        except (OSError, BadFile):
            self.refresh(key)
            raise

    def set_deleted(self, key: str, is_deleted: bool = True) -> None:
        """Takes a game out of the lists, or puts it back. Its file stays, and its result still counts."""
        self.folders.set_deleted(key, is_deleted)
        self.index.set_deleted(self.folders.deleted())

    def latest_results(self, count: int) -> list[Result]:
        """The results of the house's latest finished games that count, the oldest first."""
        self.catch_up()
        return self.index.results("WHERE +is_over AND counts ORDER BY place DESC LIMIT ?", count)[::-1]

    def played(self, who: str, count: int) -> list[PlayedGame]:
        """Someone's latest finished games that count, the oldest first."""
        self.catch_up()
        latest = "AND +seats.is_over AND seats.counts ORDER BY seats.place DESC LIMIT ?"
        results = self.index.results(f"{_OF_SOMEONE} {latest}", who, count)
        return [PlayedGame.of(result, who) for result in reversed(results)]

    def result(self, game_id: str) -> Result | None:
        """The result of the branch of a game that counts, once one has ended."""
        return next(iter(self.index.results("WHERE id = ? AND is_over AND counts", game_id)), None)

    def rating(self, who: str) -> Rating:
        self.catch_up()
        return self.index.rating(who)

    def wins_between(self, one: str, other: str) -> tuple[int, int]:
        """How many games each of two people has won against the other."""
        self.catch_up()
        wins, losses = self.index.query(
            "SELECT total(a.won), total(b.won) FROM seats a INDEXED BY seats_that_count "
            "JOIN seats b INDEXED BY seats_that_count USING (key) WHERE a.who = ? AND b.who = ? "
            "AND a.side != b.side AND a.is_over AND a.counts AND b.is_over AND b.counts",
            one,
            other,
        )[0]
        return int(wins), int(losses)

    def costs(self, game_id: str) -> Costs:
        """The review's figures for a game, even an unfinished one."""
        return self.folders.costs(game_id)

    def note_costs(self, game_id: str, round_index: int, costs: RoundCosts) -> None:
        """Saves a round's review, in place of any earlier one."""
        _check_key(game_id)
        with self.writing():
            self.folders.note_costs(game_id, round_index, costs)
        for entry in self.index.entries("WHERE id = ? AND is_over AND counts", game_id):
            self.refresh(entry.key, force=True)

    def note_away(self, entry: GameEntry) -> None:
        """Lists a game that someone here plays at another computer's table, until it is finished."""
        _check_key(entry.key)
        if not any(branch.state is GameState.FINISHED for branch in self.branches(entry.id)):
            with self.writing():
                self.folders.write_away(entry)
            self.refresh(entry.key, place=self.index.next_place(entry.when))

    def left_out(self) -> list[LeftOut]:
        """Why each file that could not be listed was left out."""
        self.catch_up()
        return [LeftOut(fault) for (fault,) in self.index.query("SELECT fault FROM files WHERE fault != ''")]

    def catch_up(self) -> None:
        """Reads any files that the index lacks. If there are many, it goes on between the window's events."""
        if not self.has_seen(deleted := self.folders.deleted_file.path):
            self.note_seen(deleted)
            self.index.set_deleted(self.folders.deleted())
        if self._reading is None and ((changed := self._changed_folders()) or self._has_lost_rows):
            self._reading = self._read_folders(self.folders.all if self._has_lost_rows else changed)
            self._has_lost_rows = False
            self._read_a_slice(is_first=True)

    def refresh(self, key: str, force: bool = False, place: int = 0, loaded: Game | None = None) -> None:
        """Brings one game's rows up to date with its file, if that has changed."""
        path = self.folders.path_of(key)
        stamp = self.folders.stamp(path) if path else ""
        if path and not (force or place) and self._stamp(path.parent, path.name) == stamp:
            return
        self._forget_files(key)
        try:
            stored, fault = self.folders.read(key, loaded), ""
        except (OSError, BadFile) as error:
            assert path is not None
            stored, fault = None, self._leave_out(path, error).value
        if stored:
            self.put(stored, place)
        else:
            self.index.remove(key)
        if path and fault != LeftOut.DAMAGED.value:
            # A file that is only busy has no stamp, so that it is tried again.
            self._note(path.parent, path.name, "" if fault == LeftOut.UNREADABLE.value else stamp, fault)

    def put(self, stored: StoredGame, place: int = 0) -> None:
        """Indexes a game that has just been read or written."""
        with self.index.batch():
            self.index.put(stored.entry, place or stored.place, stored.result)
            self._forget_files(stored.entry.key)
            if path := self.folders.path_of(stored.entry.key):
                self.note_seen(path)

    @contextlib.contextmanager
    def writing(self) -> Iterator[None]:
        """Wraps this copy's own writes, which it indexes itself, so that no folder need be read again."""
        in_step = set(self.folders.all) - set(self._changed_folders())
        yield
        for folder in in_step:
            self._note(folder, "", self.folders.folder_stamp(folder))

    def has_seen(self, path: Path) -> bool:
        """Whether a file in the data folder is as it was at `note_seen`."""
        return self._stamp(path.parent, path.name) == self.folders.stamp(path)

    def note_seen(self, path: Path) -> None:
        self._note(path.parent, path.name, self.folders.stamp(path))

    def match_names_anew(self) -> None:
        """Reads every game again. Call it when people have been made from the names in old games."""
        self.index.clear()
        self._reading = None
        self.catch_up()

    def close(self) -> None:
        self._next_slice.cancel()
        self._reading = None
        self.index.close()

    def tell_listeners(self) -> None:
        for listener in list(self.listeners):
            listener()

    def _start_over(self) -> None:
        """Has all the folders read again, whatever is noted of them in the meantime."""

        def read_again() -> None:
            self.catch_up()
            if self.is_complete:
                self.tell_listeners()

        self._reading, self._has_lost_rows = None, True
        self._next_slice.start(0, read_again)

    def _changed_folders(self) -> list[Path]:
        return [each for each in self.folders.all if self._stamp(each, "") != self.folders.folder_stamp(each)]

    def _read_a_slice(self, is_first: bool = False) -> None:
        reading, end = self._reading, time.monotonic() + _SLICE_SECONDS
        least, is_done = _FIRST_SLICE_FILES if is_first else 0, False
        with self.index.batch():
            for done, _ in enumerate(reading or ()):
                if self._reading is not reading or (done >= least and time.monotonic() > end):
                    break
            else:
                is_done = True
        if self._reading is not reading:
            return  # the index has failed, and it all starts over
        if not is_done:
            self._next_slice.start(0, self._read_a_slice)
            return
        self._reading = None
        if not is_first:
            self.tell_listeners()

    def _read_folders(self, folders: Sequence[Path]) -> Iterator[None]:
        """Indexes the files that have come, gone or changed, and yields after each file or round."""
        for folder in folders:
            folder_stamp, fault, names = self.folders.folder_stamp(folder), "", set[str]()
            try:
                with os.scandir(folder) as files:
                    for file in files:
                        names.add(file.name)
                        yield from self._read_file(folder, file.name)
                        yield
            except (FileNotFoundError, NotADirectoryError):
                pass
            except OSError:
                fault = LeftOut.UNREADABLE.value
            for known in () if fault else self._known_names(folder):
                for name in known - names:
                    yield from self._read_file(folder, name)
                    yield
                yield
            self._note(folder, "", folder_stamp, fault)
        for (who,) in self.index.query("SELECT DISTINCT who FROM seats WHERE who NOT LIKE 'guest %'"):
            yield from self.index.working_out_rating(who)
            yield

    def _known_names(self, folder: Path) -> Iterator[set[str]]:
        """The files of a folder that are in the index, fetched a few at a time."""
        sql, last = "SELECT name FROM files WHERE folder = ? AND name > ? ORDER BY name LIMIT 500", ""
        while rows := self.index.query(sql, self._name(folder), last):
            yield {name for (name,) in rows}
            (last,) = rows[-1]

    def _read_file(self, folder: Path, name: str) -> Sliced[None]:
        match = _GAME_FILE.fullmatch(name)
        if not (match or _SET_ASIDE.fullmatch(name)):
            return
        stamp = self.folders.stamp(folder / name)
        if stamp and stamp == self._stamp(folder, name):
            return
        if match and folder == self.folders.costs_folder:
            self._read_costs(folder / name)
        elif match:
            yield from self._read_game(match[1])
        elif stamp:
            self._note(folder, name, stamp, LeftOut.DAMAGED.value)
        if not stamp:
            self._forget(folder, name)

    def _read_game(self, key: str) -> Sliced[None]:
        loaded = None
        if self.folders.path_of(key) == self.folders.paths(key)[1]:  # only an unfinished game is replayed
            with contextlib.suppress(OSError, BadFile):  # `refresh` meets it too, and deals with it
                loaded = yield from self.folders.loading(key)
        self.refresh(key, loaded=loaded)

    def _read_costs(self, path: Path) -> None:
        try:
            costs, fault = self.folders.read_costs(path.stem), ""
        except (OSError, BadFile) as error:
            costs, fault = {}, self._leave_out(path, error).value
        for entry in self.index.entries("WHERE id = ? AND is_over AND counts", path.stem):
            if (result := self.result(entry.id)) and result.costs != costs:
                self.refresh(entry.key, force=True)
        if fault != LeftOut.DAMAGED.value:
            self._note(path.parent, path.name, self.folders.stamp(path), fault)

    def _leave_out(self, path: Path, error: OSError | BadFile) -> LeftOut:
        if is_damage(error):
            with contextlib.suppress(OSError):
                aside = self._store.set_aside(path)
                self._note(aside.parent, aside.name, self.folders.stamp(aside), LeftOut.DAMAGED.value)
                self.index.query("DELETE FROM files WHERE folder = '.'")  # an autosave may have it whole
                return LeftOut.DAMAGED
        return LeftOut.NEWER if isinstance(error, BadFile) and not is_damage(error) else LeftOut.UNREADABLE

    def _stamp(self, folder: Path, name: str) -> str:
        rows = self.index.query(
            "SELECT stamp FROM files WHERE folder = ? AND name = ?", self._name(folder), name
        )
        return str(rows[0][0]) if rows else ""

    def _note(self, folder: Path, name: str, stamp: str, fault: str = "") -> None:
        self.index.query("REPLACE INTO files VALUES (?, ?, ?, ?)", self._name(folder), name, stamp, fault)

    def _forget_files(self, key: str) -> None:
        for path in self.folders.paths(key):
            self._forget(path.parent, path.name)

    def _forget(self, folder: Path, name: str) -> None:
        self.index.query("DELETE FROM files WHERE folder = ? AND name = ?", self._name(folder), name)

    def _name(self, folder: Path) -> str:
        """A folder's name within the data folder, which may itself be moved."""
        return "/".join(folder.parts[len(self._root.parts) :]) or "."


def _check_key(key: str) -> None:
    """Refuses a text that must not become a file's name."""
    if not _KEY.fullmatch(key):
        raise ValueError(f"{key!r} is not a game's id")

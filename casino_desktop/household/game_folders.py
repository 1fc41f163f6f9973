"""The files that the house's games are stored in. `docs/file-format.md` describes them."""

import contextlib
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, structs

from casino_desktop.engine import savefile
from casino_desktop.engine.files import BadFile, read_bytes
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import UNDO, Record
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import people_among
from casino_desktop.engine.sliced import Sliced, at_once
from casino_desktop.household.game_files import SUFFIX
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.person import Person, SeatRow, seat_rows, seats_from, with_ids
from casino_desktop.household.results_format import (
    COSTS,
    GAMES,
    Costs,
    FinishedGame,
    GameCosts,
    Result,
    RoundCosts,
)
from casino_desktop.storage.folders import data_folder, modified
from casino_desktop.storage.formats import Count, Format, Timestamp, as_is, check, json_format, parsed
from casino_desktop.storage.store import File, FileKind, Store

_BEFORE_IDS = re.compile(r"^format: [123]\s", re.MULTILINE)  # a seat of those formats could go by name alone


class StoredGame(NamedTuple):
    entry: GameEntry
    place: int
    result: Result | None


class _AwayFile(Struct):
    id: str
    when: Timestamp
    rules: str
    seats: tuple[SeatRow, ...]
    scores: tuple[Count, ...]
    round: Count
    waiting: bool


def _load_away(stored: _AwayFile) -> GameEntry:
    rules, seats = parsed(Rules.parse, "rules", stored.rules), seats_from(stored.seats)
    check(len(stored.scores) == parsed(rules.sides, "seats", len(seats)), "scores")
    state = GameState.WAITING if stored.waiting else GameState.AWAY
    return GameEntry(stored.id, state, stored.when, stored.rules, seats, stored.scores, stored.round)


def _dump_away(entry: GameEntry) -> _AwayFile:
    seats, waiting = seat_rows(entry.seats), entry.state is GameState.WAITING
    return _AwayFile(entry.id, entry.when, entry.rules, seats, entry.scores, entry.round_number, waiting)


class _DeletedFile(Struct):
    games: list[str]


_AWAY = json_format(_AwayFile, _load_away, _dump_away, [as_is])  # format 2 only added house rules
_DELETED = json_format(
    _DeletedFile,
    lambda stored: set(stored.games),
    lambda keys: _DeletedFile(sorted(keys)),
    (),
    savefile.MAX_BYTES,
)


class GameReader:
    """Reads a stored game by its key. It needs no `Store`, so another process can use it."""

    def __init__(self, people: Callable[[], Sequence[Person]]) -> None:
        self._people = people
        self.unfinished_folder = data_folder() / "games"
        self.finished_folder = data_folder() / "statistics" / "games"
        self._unsaved: dict[Path, str] = {}
        self._last_read: tuple[str, str, Record] | None = None  # an unfinished game's key, stamp and record

    def paths(self, key: str) -> tuple[Path, Path, Path]:
        """Where a game lies once it is finished, before that, and while another computer has its cards."""
        unfinished = self.unfinished_folder / f"{key}{SUFFIX}"
        return self.finished_folder / f"{key}.json", unfinished, unfinished.with_suffix(".json")

    def stamp(self, path: Path) -> str:
        """A text that changes when a file or a folder does. It is empty if there is none."""
        if path in self._unsaved:
            return f"unsaved {hash(self._unsaved[path])}"
        try:
            status = path.stat()
        except OSError:
            return ""
        return f"{status.st_mtime_ns} {status.st_size}"

    def record(self, key: str) -> Record:
        """Reads a game without playing its moves. Raises `OSError` or `BadFile`."""
        return at_once(self._reading(key))

    def parse(self, data: bytes) -> Record:
        """Parses a saved game of the app's own. If it is from before ids, its people are found by name."""
        return at_once(self._parsing(data))

    def load(self, key: str) -> Game:
        return Game(self.record(key))

    def loading(self, key: str) -> Sliced[Game]:
        """`load`, a little at a time. It starts again if the game is saved meanwhile."""
        while True:
            stamps = list(map(self.stamp, self.paths(key)))
            game = yield from Game.replaying((yield from self._reading(key)))
            if stamps == list(map(self.stamp, self.paths(key))):
                return game

    def _reading(self, key: str) -> Sliced[Record]:
        finished, unfinished, _ = self.paths(key)
        if self.stamp(finished):
            game = self._finished(key)
            return replace((yield from savefile.parsing(game.saved_game)), seats=game.result.seats)
        stamp = self.stamp(unfinished)
        # A game that is opened is read twice: to play it, and to find the branch that it goes on from.
        if not self._last_read or self._last_read[:2] != (key, stamp):
            record = yield from self._parsing(self._bytes(unfinished, savefile.MAX_BYTES))
            check(record.id == key.partition("-")[0], "id")
            self._last_read = key, stamp, record
        return self._last_read[2].copy()

    def _parsing(self, data: bytes) -> Sliced[Record]:
        record = yield from savefile.parsing_utf8(data)
        if _BEFORE_IDS.search(data[:200].decode(errors="replace")):
            record.seats = with_ids(record.seats, self._people())
        return record

    def _finished(self, key: str) -> FinishedGame:
        game = GAMES.parse(self._bytes(self.paths(key)[0], GAMES.max_bytes))
        check(game.id == key.partition("-")[0], "id")
        if game.by_name:
            return game._replace(
                result=replace(game.result, seats=with_ids(game.result.seats, self._people()))
            )
        return game

    def _bytes(self, path: Path, most: int) -> bytes:
        return self._unsaved[path].encode() if path in self._unsaved else read_bytes(path, most)


def load_game(key: str, people: Sequence[Person]) -> Game:
    """Loads a stored game from the disk alone. Raises `OSError` or `BadFile`."""
    return GameReader(lambda: people).load(key)


class GameFolders(GameReader):
    """Reads and writes each game's file, by its key. What the disk has no room for is read from memory."""

    def __init__(self, store: Store, people: Callable[[], Sequence[Person]]) -> None:
        super().__init__(people)
        self._store = store
        self.costs_folder = data_folder() / "statistics" / "costs"
        self.all = self.unfinished_folder, self.finished_folder, self.costs_folder
        self.deleted_file = File(data_folder() / "deleted.json", _DELETED, FileKind.GAME)
        self._deleted_stamp, self._deleted_keys = "", set[str]()

    @property
    def is_behind(self) -> bool:
        """Whether a game is still waiting for room on the disk."""
        return bool(self._unsaved)

    def path_of(self, key: str) -> Path | None:
        return next((path for path in self.paths(key) if self.stamp(path)), None)

    def keys_of(self, game_id: str) -> list[str]:
        """The keys of a game's branches, up to the first that is not in use."""
        return list(takewhile(self.path_of, (branch_key(game_id, number) for number in count(1))))

    def folder_stamp(self, folder: Path) -> str:
        """A folder's `stamp`. While it lacks a game that is listed, no other run will take it for its own."""
        is_behind = any(path.parent == folder for path in self._unsaved)
        return self.stamp(folder) + f" behind {os.getpid()} {id(self)}" * is_behind

    def read(self, key: str, loaded: Game | None = None) -> StoredGame | None:
        """Reads what the index needs of a game, which may be `loaded`. Raises `OSError` or `BadFile`."""
        path, (finished, unfinished, _) = self.path_of(key), self.paths(key)
        if path == finished:
            return self.of_finished(key, self._finished(key))
        if path == unfinished:
            return self.of_unfinished(
                key, loaded or self.load(key), datetime.fromtimestamp(max(0, modified(path)), UTC)
            )
        if path is None:
            return None
        entry = _AWAY.parse(self._bytes(path, _AWAY.max_bytes))
        check(entry.key == key, "id")
        return StoredGame(self._marked(entry), round(entry.when.timestamp() * 1000), None)

    def of_unfinished(self, key: str, game: Game, when: datetime) -> StoredGame:
        record = game.record
        people = people_among(record.seats)
        has_moved = any(step.seat in people for step in game.timeline[0][-1].steps) or len(game.timeline) > 1
        is_listed = bool(people and (has_moved or (record.series.best_of and record.series.winners)))
        result = Result.of(game, when)
        entry = _entry(key, GameState.UNFINISHED, result, len(game.timeline), game.move_count)
        entry = self._marked(entry, series=record.series, is_listed=is_listed)
        return StoredGame(entry, round(when.timestamp() * 1000), result)

    def of_finished(self, key: str, game: FinishedGame) -> StoredGame:
        result = replace(game.result, costs=self.costs(game.id) if game.counts else {})
        entry = _entry(key, GameState.FINISHED, result, len(result.rounds), game.saved_game.count("\nmove:"))
        return StoredGame(self._marked(entry, winner=result.winner, counts=game.counts), game.place, result)

    def write_unfinished(self, key: str, record: Record, when: datetime) -> None:
        self._write(File(self.paths(key)[1], _TEXT, FileKind.GAME), lambda: savefile.write(record), when)

    def write_finished(self, key: str, game: FinishedGame) -> None:
        finished, *earlier = self.paths(key)
        self._write(File(finished, _TEXT, FileKind.STATISTICS), lambda: GAMES.write(game), replaces=earlier)

    def write_away(self, entry: GameEntry) -> None:
        self._write(File(self.paths(entry.key)[2], _TEXT, FileKind.GAME), lambda: _AWAY.write(entry))

    def remove(self, key: str) -> None:
        """Deletes the file of an unfinished game."""
        for path in self.paths(key)[1:]:
            self._unlink(path)

    def costs(self, game_id: str) -> Costs:
        with contextlib.suppress(OSError, BadFile):
            return self.read_costs(game_id)
        return {}

    def read_costs(self, game_id: str) -> Costs:
        stored = self._costs_file(game_id).read()
        return stored.costs if stored else {}

    def note_costs(self, game_id: str, round_index: int, costs: RoundCosts) -> None:
        self._store.change(
            self._costs_file(game_id),
            lambda earlier: GameCosts(game_id, (earlier.costs if earlier else {}) | {round_index: costs}),
        )

    def set_deleted(self, key: str, is_deleted: bool) -> None:
        def edit(keys: set[str] | None) -> set[str]:
            return ((keys or set()) - {key}) | ({key} if is_deleted else set())

        self._deleted_keys = edit(self.deleted())
        self._store.change(self.deleted_file, edit)

    def deleted(self) -> set[str]:
        """The keys of the deleted games. They are read again when their file has changed."""
        if (stamp := self.stamp(self.deleted_file.path)) != self._deleted_stamp:
            self._deleted_stamp, self._deleted_keys = stamp, self._store.load(self.deleted_file) or set()
        return self._deleted_keys

    def _marked(self, entry: GameEntry, **changes: object) -> GameEntry:
        return structs.replace(entry, is_deleted=entry.key in self.deleted(), **changes)

    def _costs_file(self, game_id: str) -> File[GameCosts]:
        def parse(data: bytes) -> GameCosts:
            stored = COSTS.parse(data)
            check(stored.id == game_id, "id")
            return stored

        return File(self.costs_folder / f"{game_id}.json", replace(COSTS, parse=parse), FileKind.STATISTICS)

    def _write(
        self,
        file: File[str],
        text: Callable[[], str],
        when: datetime | None = None,
        replaces: Sequence[Path] = (),
    ) -> None:
        """Writes a file, dated `when`, and then deletes those that it replaces."""

        def write() -> None:
            self._unsaved[file.path] = self._unsaved.get(file.path) or text()
            file.write(self._unsaved[file.path])
            del self._unsaved[file.path]
            if when:
                with contextlib.suppress(OSError, OverflowError):
                    os.utime(file.path, (when.timestamp(), when.timestamp()))
            for path in replaces:
                self._unlink(path)

        self._last_read = None
        self._unsaved.pop(file.path, None)
        self._store.replace(file, write)

    def _unlink(self, path: Path) -> None:
        self._unsaved.pop(path, None)
        self._store.forget(path)
        with contextlib.suppress(OSError):
            path.unlink()


_TEXT: Format[str] = Format(bytes.decode, str, GAMES.max_bytes)


def branch_key(game_id: str, number: int) -> str:
    return f"{game_id}-{number}" if number > 1 else game_id


def _entry(key: str, state: GameState, result: Result, round_number: int, moves: int) -> GameEntry:
    table = result.rules.spelled_out(), result.seats, result.scores
    is_undo = any(aid == UNDO for _, aid in result.aids)
    return GameEntry(key, state, result.finished, *table, round_number, moves, is_undo=is_undo)

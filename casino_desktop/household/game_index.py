"""An SQLite index of the stored games, so that lists and sums take no longer with 20,000 than with 50.

The games' own files are the truth. `GameLibrary` keeps the index in step with them, and it can be deleted.
"""

import contextlib
import math
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from enum import Enum
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.engine.series import Series
from casino_desktop.engine.sliced import Sliced
from casino_desktop.household.person import player_key
from casino_desktop.household.rating import Rating, is_rated
from casino_desktop.household.results_format import Result, decode_result, encode_result
from casino_desktop.household.statistics import PlayedGame

_Answer = TypeVar("_Answer")

# Raise it whenever the tables, or what goes into them, change. The index is then made anew.
_VERSION = 3
_TABLES = """
CREATE TABLE games (
    key TEXT PRIMARY KEY, id TEXT, is_over INT, place INT, is_listed INT, is_deleted INT, counts INT,
    has_owner INT, entry BLOB, result BLOB
);
CREATE INDEX games_by_id ON games (id);
CREATE INDEX games_in_order ON games (is_deleted, is_listed, is_over, place DESC);
CREATE INDEX games_by_place ON games (place);
CREATE TABLE seats (
    key TEXT, who TEXT, seat INT, side INT, is_over INT, place INT, is_listed INT, is_deleted INT, counts INT,
    won INT, aided INT, is_rated INT, level TEXT, rounds INT,
    luck REAL, luck_variance REAL, luck_rounds INT,
    PRIMARY KEY (key, who)
) WITHOUT ROWID;
CREATE INDEX seats_in_order ON seats (who, is_deleted, is_listed, is_over, place DESC);
CREATE INDEX seats_by_place ON seats (who, place, is_over, is_rated, level, won, counts, is_listed);
CREATE INDEX seats_that_count ON seats (who, key, side, won, is_over, counts) WHERE is_over AND counts;
CREATE INDEX seats_sums ON seats (who, counts, is_over, won, rounds, luck, luck_variance, luck_rounds);
CREATE TABLE ratings (who TEXT, place INT, rating BLOB, PRIMARY KEY (who, place));
CREATE TABLE files (folder TEXT, name TEXT, stamp TEXT, fault TEXT, PRIMARY KEY (folder, name)) WITHOUT ROWID;
CREATE INDEX faulty_files ON files (fault) WHERE fault != '';
"""
_RATING_STRIDE = 100  # games between the ratings that are kept, so that a change is worked out from near it
_RATED_AT_A_TIME = 300
_RATED_AFTER = "FROM seats INDEXED BY seats_by_place WHERE who = ? AND place > ? AND counts AND is_listed"


class GameState(Enum):
    UNFINISHED = "unfinished"
    FINISHED = "finished"
    AWAY = "away"  # unfinished at another computer's table, which has the cards
    WAITING = "waiting"  # likewise, but it has probably ended, and the host has yet to send it


class GameEntry(msgspec.Struct, frozen=True):
    """What a list shows of a stored game, without its moves."""

    key: str  # the game's id, with "-2", "-3"… for each later branch of it
    state: GameState
    when: datetime  # it was last played
    rules: str
    seats: tuple[Seat, ...]
    scores: tuple[int, ...]
    round_number: int = 1
    moves: int = 0
    winner: int | None = None
    series: Series = Series()
    is_listed: bool = True  # someone has moved in it, or it is the next game of a series
    is_undo: bool = False  # someone has gone back in it
    counts: bool = True  # no other branch of it has ended first
    is_deleted: bool = False

    @property
    def id(self) -> str:
        return self.key.partition("-")[0]


class GameIndex:
    """The table `games` has a row for each branch of a game, and `seats` one for each person in it.

    `place` orders games by when they were last played, whatever the clock said. `who` is a `player_key`.
    In a game that is not over, `won` says that the seat is not behind.
    """

    def __init__(self, path: Path, failed: Callable[[], object]) -> None:
        """`failed` is called when the file has failed, so that some rows or all may be lost."""
        self._path, self._failed = path, failed
        self._in_batch = False
        self._db: sqlite3.Connection | None = None

    def query(self, sql: str, *values: object) -> list[Any]:
        return self._run(lambda db: db.execute(sql, values).fetchall())

    def entries(self, sql: str, *values: object) -> list[GameEntry]:
        """Lists the games that the rest of a query picks, as in "WHERE id = ?"."""
        rows = self.query(f"SELECT entry, games.counts, games.is_deleted FROM games {sql}", *values)
        return [
            msgspec.structs.replace(_decode(entry), counts=bool(counts), is_deleted=bool(is_deleted))
            for entry, counts, is_deleted in rows
        ]

    def results(self, sql: str, *values: object) -> list[Result]:
        """Lists the results of the games that the rest of a query picks."""
        return [decode_result(row[0]) for row in self.query(f"SELECT result FROM games {sql}", *values)]

    def next_place(self, when: datetime) -> int:
        """A place after every stored game's. It is the time in milliseconds, if that is later."""
        last: int = self.query("SELECT coalesce(max(place), 0) FROM games")[0][0]
        return max(last + 1, round(when.timestamp() * 1000))

    def put(self, entry: GameEntry, place: int, result: Result | None) -> None:
        """Adds or replaces a game. `result` is how it stands, if this computer has its cards."""
        is_over = entry.state is GameState.FINISHED

        def write(db: sqlite3.Connection) -> None:
            _remove(db, entry.key)
            ended = db.execute("SELECT 1 FROM games WHERE id = ? AND is_over", (entry.id,)).fetchone()
            counts = entry.counts if is_over else not ended
            shared = is_over, place, entry.is_listed, entry.is_deleted, counts
            has_owner = any(seat.person for seat in entry.seats)
            blobs = msgspec.json.encode(entry), result and encode_result(result)
            _insert(db, "games", entry.key, entry.id, *shared, has_owner, *blobs)
            for seat in people_among(entry.seats):
                who, figures = player_key(entry.seats, seat), _figures(result, seat)
                _insert(db, "seats", entry.key, who, seat, figures[0], *shared, *figures[1:])
            _forget_ratings(db, entry.key)
            others = db.execute("SELECT key FROM games WHERE id = ? AND NOT is_over", (entry.id,))
            for (key,) in others.fetchall() if is_over else ():
                _set(db, key, "counts", False)
                _forget_ratings(db, key)

        self._run(write)

    def remove(self, key: str) -> None:
        self._run(lambda db: _remove(db, key))

    def set_deleted(self, keys: set[str]) -> None:
        """Marks these games as deleted, and no others."""

        def write(db: sqlite3.Connection) -> None:
            marked = {key for (key,) in db.execute("SELECT key FROM games WHERE is_deleted = 1")}
            for key in marked ^ keys:
                _set(db, key, "is_deleted", key in keys)

        self._run(write)

    def rating(self, who: str) -> Rating:
        """Someone's rating. A game that they left for another while behind is a loss until it is finished."""
        return self._rating_before(who, math.inf)

    def working_out_rating(self, who: str) -> Sliced[None]:
        """Works out someone's rating a stretch of games at a time, so that `rating` has it ready."""
        sql = f"SELECT place {_RATED_AFTER} ORDER BY place LIMIT 1 OFFSET {_RATED_AT_A_TIME}"
        place = -1
        while later := self.query(sql, who, place):
            (place,) = later[0]
            self._rating_before(who, place)
            yield
        self.rating(who)

    def _rating_before(self, who: str, end: float) -> Rating:
        """Works on from the latest rating that is kept, through the games whose place is before `end`."""
        known = self.query("SELECT place, rating FROM ratings WHERE who = ? ORDER BY place DESC LIMIT 1", who)
        place, rating = (
            (known[0][0], msgspec.json.decode(known[0][1], type=Rating)) if known else (-1, Rating())
        )
        games = self.query(
            f"SELECT place, is_over, is_rated, level, won {_RATED_AFTER} AND place < ? ORDER BY place",
            who,
            place,
            end,
        )
        if end == math.inf and games and not games[-1][1]:
            games.pop()  # the game in progress
        with self.batch():
            for number, (place, is_over, rated, level, won) in enumerate(games, 1):
                if rated and (is_over or not won):
                    rating = rating.after(level, is_over and rated > 0)
                elif is_over:
                    rating = rating.after_unrated()
                # Games from before format 4 can share a place, and a kept rating must hold all of them.
                if number == len(games) or (number % _RATING_STRIDE == 0 and games[number][0] > place):
                    self.query(
                        "REPLACE INTO ratings VALUES (?, ?, ?)", who, place, msgspec.json.encode(rating)
                    )
        return rating

    @contextlib.contextmanager
    def batch(self) -> Iterator[None]:
        """Makes one transaction of all that is done inside, which is many times quicker."""
        was_in_batch, self._in_batch = self._in_batch, True
        try:
            yield
        finally:
            self._in_batch = was_in_batch
            self._run(lambda db: None)

    def clear(self) -> None:
        for table in "games", "seats", "ratings", "files":
            self.query(f"DELETE FROM {table}")

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _run(self, work: Callable[[sqlite3.Connection], _Answer]) -> _Answer:
        """Does some work, and commits it. If the file fails, the index goes on in memory."""

        def run(db: sqlite3.Connection) -> _Answer:
            with contextlib.nullcontext() if self._in_batch else db:
                return work(db)

        try:
            self._db = self._db or self._open()
            return run(self._db)
        except (sqlite3.DatabaseError, OSError) as error:
            self._db = self._in_memory(is_damaged=type(error) is sqlite3.DatabaseError)
            self._failed()
            return run(self._db)

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        db = sqlite3.connect(self._path, timeout=1)
        try:
            db.execute("PRAGMA synchronous = OFF")  # it can be made anew, so no move waits for the disk
            if db.execute("PRAGMA user_version").fetchone()[0] != _VERSION:
                old = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
                drops = "".join(f"DROP TABLE {name};" for (name,) in old)
                db.executescript(f"BEGIN; {drops} {_TABLES} PRAGMA user_version = {_VERSION}; COMMIT;")
        except sqlite3.DatabaseError:
            db.close()
            raise
        return db

    def _in_memory(self, is_damaged: bool) -> sqlite3.Connection:
        memory = sqlite3.connect(":memory:")
        if self._db and not is_damaged:
            with contextlib.suppress(sqlite3.DatabaseError):
                self._db.rollback()
                self._db.execute("BEGIN")  # with no lock of its own, the copy could wait for one for ever
                self._db.execute("SELECT 1 FROM files LIMIT 1")
                self._db.backup(memory)
        self.close()
        if not memory.execute("SELECT 1 FROM sqlite_master").fetchone():
            memory.executescript(_TABLES)
        if is_damaged:
            with contextlib.suppress(OSError):
                self._path.unlink()
        return memory


_decode = msgspec.json.Decoder(GameEntry).decode


def _insert(db: sqlite3.Connection, table: str, *values: object) -> None:
    db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(values))})", values)


def _set(db: sqlite3.Connection, key: str, column: str, value: object) -> None:
    for table in "games", "seats":
        db.execute(f"UPDATE {table} SET {column} = ? WHERE key = ?", (value, key))


def _remove(db: sqlite3.Connection, key: str) -> None:
    _forget_ratings(db, key)
    for table in "games", "seats":
        db.execute(f"DELETE FROM {table} WHERE key = ?", (key,))


def _forget_ratings(db: sqlite3.Connection, key: str) -> None:
    """Forgets each rating that was worked out past this game."""
    for who, place in db.execute("SELECT who, place FROM seats WHERE key = ?", (key,)).fetchall():
        db.execute("DELETE FROM ratings WHERE who = ? AND place >= ?", (who, place))


def _figures(result: Result | None, seat: int) -> Sequence[object]:
    """A seat's side, then its columns from `won` on. `is_rated` is 1 for a win and -1 for a loss."""
    if result is None:
        return [seat, False, False, 0, "", 0, 0, 0, 0]
    game = PlayedGame(result, seat)
    lucks = [figures for figures in game.judged if figures.luck is not None]
    rated = (1 if game.won_for_rating else -1) if result.rounds and is_rated(game) else 0
    luck = sum(each.luck or 0 for each in lucks), sum(each.luck_variance or 0 for each in lucks), len(lucks)
    return game.side, game.won, game.aided, rated, game.level, len(result.rounds), *luck

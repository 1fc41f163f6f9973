"""Saves finished games and what their reviews found, in a file for each game."""

import contextlib
import errno
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from casino_desktop.engine import savefile
from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import UNDO, Record
from casino_desktop.engine.seats import people_among
from casino_desktop.household.results_format import (
    COSTS,
    GAMES,
    Costs,
    FinishedGame,
    GameCosts,
    Result,
    RoundCosts,
)
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.formats import Format, check
from casino_desktop.storage.store import File, FileKind, Store, is_damage

_FILE_NAME = re.compile(r"[0-9a-f]{32}\.json")
_Stored = TypeVar("_Stored", FinishedGame, GameCosts)


class LeftOut(Enum):
    DAMAGED = auto()  # and now set aside
    NEWER = auto()
    UNREADABLE = auto()


@dataclass
class History:
    """All the results that could be read, and what could not."""

    results: list[Result] = field(default_factory=list)  # the oldest first
    left_out: dict[Path, LeftOut] = field(default_factory=dict)  # by this reading
    set_aside: int = 0  # damaged files from before
    unsaved: bool = False  # whether something still waits to be written


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.folder = data_folder() / "statistics"

    def add(self, game: Game, finished: datetime) -> None:
        """Records a won game. Another ending of the same game replaces the first, and inherits its aids."""
        result, record = Result.of(game, finished), game.record.copy()
        if people_among(result.seats):
            file = self._file("games", GAMES, result.id)
            self._store.change(file, lambda earlier: self._merged(result, record, earlier, file.path))

    def has(self, game_id: str) -> bool:
        return os.path.lexists(self._file("games", GAMES, game_id).path)

    def result(self, game_id: str) -> Result | None:
        """Returns a game's result without its costs, or None if it is missing or cannot be read."""
        with contextlib.suppress(OSError, BadFile):
            if stored := self._file("games", GAMES, game_id).read():
                return stored.result
        return None

    def costs(self, game_id: str) -> Costs:
        """Returns the review figures of a game, even an unfinished one. Empty if they cannot be read."""
        with contextlib.suppress(OSError, BadFile):
            if stored := self._file("costs", COSTS, game_id).read():
                return stored.costs
        return {}

    def note_costs(self, game_id: str, round_index: int, costs: RoundCosts) -> None:
        """Saves a round's review, in place of any earlier one. It counts once its game is finished."""
        self._store.change(
            self._file("costs", COSTS, game_id),
            lambda earlier: GameCosts(game_id, (earlier.costs if earlier else {}) | {round_index: costs}),
        )

    def read(self) -> History:
        self._store.flush()
        history = History(unsaved=FileKind.STATISTICS in self._store.unsaved)
        costs = dict(self._read_all("costs", COSTS, history))
        for result, _ in self._read_all("games", GAMES, history):
            history.results.append(replace(result, costs=costs.get(result.id, {})))
        history.results.sort(key=lambda result: (result.finished, result.id))
        return history

    def game(self, game_id: str) -> Game:
        """Loads a finished game. Raises `OSError` or `BadFile`, and leaves the file as it is."""
        stored = self._file("games", GAMES, game_id).read()
        if stored is None:
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))
        return Game(savefile.parse(stored.saved_game))

    def _file(self, folder: str, format: Format[_Stored], game_id: str) -> File[_Stored]:
        if not _FILE_NAME.fullmatch(f"{game_id}.json"):
            raise ValueError(f"{game_id!r} is not a game's id")

        def parse(data: bytes) -> _Stored:
            stored = format.parse(data)
            check(stored.id == game_id, "id")
            return stored

        checked = Format(parse, format.write, format.max_bytes)
        return File(self.folder / folder / f"{game_id}.json", checked, FileKind.STATISTICS)

    def _merged(
        self, result: Result, record: Record, earlier: FinishedGame | None, path: Path
    ) -> FinishedGame:
        """Combines a new ending of a game with what is stored of an earlier one."""
        if earlier:
            aids = result.aids | earlier.result.aids
            try:
                if savefile.parse(earlier.saved_game).moves != record.moves:
                    # Going back to a saved game takes moves back too.
                    aids |= {(seat, UNDO) for seat in people_among(record.seats)}
            except BadFile as error:
                if not is_damage(error):
                    raise
                self._store.set_aside(path)
            first = earlier.result.winner if aids and not earlier.result.aids else earlier.result.first_winner
            result = replace(result, finished=earlier.result.finished, aids=aids, first_winner=first)
        return FinishedGame(result, savefile.write(replace(record, aids=set(result.aids))))

    def _read_all(self, folder: str, format: Format[_Stored], history: History) -> Iterator[_Stored]:
        try:
            paths = list((self.folder / folder).iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError:
            history.left_out[self.folder / folder] = LeftOut.UNREADABLE
            return
        for path in paths:
            if not _FILE_NAME.fullmatch(path.name):
                history.set_aside += "-damaged-" in path.name
                continue
            try:
                try:
                    yield from filter(None, [self._file(folder, format, path.stem).read()])
                except BadFile as error:
                    if is_damage(error):
                        history.left_out[self._store.set_aside(path)] = LeftOut.DAMAGED
                    else:
                        history.left_out[path] = LeftOut.NEWER
            except OSError:
                history.left_out[path] = LeftOut.UNREADABLE

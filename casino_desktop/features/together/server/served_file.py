"""`--serve FILE`: finds how far that game has come, and saves it without touching the file."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import UNDO, Record
from casino_desktop.features.together.server.saved_tables import DeferredStore, SavedTables
from casino_desktop.host.host import GameStore
from casino_desktop.household.game_files import SUFFIX, game_file
from casino_desktop.household.results import Results
from casino_desktop.household.unfinished import UnfinishedGames
from casino_desktop.storage.folders import data_folder, modified, newest_first


class UnfinishedExcept(UnfinishedGames):
    """Lists the games that were put aside, except the served file, which the next start needs again."""

    def __init__(self, file: Path | None) -> None:
        super().__init__()
        self._file = file and file.resolve()

    def paths(self) -> list[Path]:
        return [path for path in super().paths() if path.resolve() != self._file]


def save_once_in_play(store: GameStore) -> GameStore:
    """Saves a game only once it has been seen unfinished.

    The autosave is deleted when a finished game is saved to it, and it may be the served file.
    """
    return DeferredStore(store, lambda game: game.winner is None)


def latest_state(game: Game, file: Path, results: Results, saved_tables: SavedTables) -> Game:
    """Finds the data folder's later state of this game, or of the rematch that its guests went on to."""
    for stored, written in _stored(game.record.id, file, results):
        if _is_later(stored.record, game.record, is_newer=written >= modified(file)):
            game = stored
            break
    if game.winner is not None and (saved_table := saved_tables.of(game.record.id)):
        for rematch in reversed(saved_table.games[saved_table.games.index(game.record.id) + 1 :]):
            for stored, _ in _stored(rematch, file, results):
                return stored
    return game


def _stored(game_id: str, file: Path, results: Results) -> Iterator[tuple[Game, float]]:
    """Yields every stored copy of a game, newest first, with the time that it was written."""
    for path in newest_first([*data_folder().glob(f"autosave*{SUFFIX}"), *UnfinishedExcept(file).paths()]):
        with contextlib.suppress(OSError, BadFile):
            if (game := game_file(path).read()) and game.record.id == game_id:
                yield game, modified(path)
    with contextlib.suppress(OSError, ValueError):
        yield results.game(game_id), 0


def _is_later(stored: Record, given: Record, is_newer: bool) -> bool:
    """Whether `stored` follows on from `given`. After an undo, the later state can be the shorter."""
    if _beginning(stored) != _beginning(given):
        return False
    own, others = ([move for moves in record.moves for move in moves] for record in (given, stored))
    own_undos, other_undos = ({aid for aid in record.aids if aid[1] == UNDO} for record in (given, stored))
    if own_undos != other_undos:
        return own_undos < other_undos
    return own == others[: len(own)] or (bool(own_undos) and is_newer)


def _beginning(record: Record) -> object:
    return record.rules, record.seed, record.start, record.decks.get(0), [seat.kind for seat in record.seats]

"""`--serve FILE`: finds how far that game has come, and saves it without touching the file."""

import contextlib
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import UNDO, Record
from casino_desktop.features.together.server.saved_tables import SavedTables
from casino_desktop.household.library import GameLibrary
from casino_desktop.storage.folders import modified


def latest_state(game: Game, file: Path | None, library: GameLibrary, saved_tables: SavedTables) -> Game:
    """Finds the data folder's later state of this game, or of the rematch that its guests went on to."""
    for stored, written in stored_branches(game.record.id, library):
        if _is_later(stored.record, game.record, is_newer=not file or written >= modified(file)):
            game = stored
            break
    if game.winner is not None and (saved_table := saved_tables.of(game.record.id)):
        for rematch in takewhile(lambda other: other != game.record.id, reversed(saved_table.games)):
            for stored, _ in stored_branches(rematch, library):
                return stored
    return game


def stored_branches(game_id: str, library: GameLibrary) -> Iterator[tuple[Game, float]]:
    """Yields every stored branch of a game, the latest first, with the time that it was played."""
    for entry in reversed(library.branches(game_id)):
        with contextlib.suppress(OSError, BadFile):
            yield library.load(entry.key), entry.when.timestamp()


def _is_later(stored: Record, given: Record, is_newer: bool) -> bool:
    """Whether `stored` follows on from `given`. After an undo, the later state can be the shorter."""
    if _beginning(stored) != _beginning(given):
        return False
    own_undos, other_undos = ({aid for aid in record.aids if aid[1] == UNDO} for record in (given, stored))
    if own_undos != other_undos:
        return own_undos < other_undos
    return stored.begins_with(given) or (bool(own_undos) and is_newer)


def _beginning(record: Record) -> object:
    return record.rules, record.start, record.decks.get(0), [seat.kind for seat in record.seats]

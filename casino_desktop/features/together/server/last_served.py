"""Remembers which game `--serve` began with which arguments, so that the same command goes on with it."""

from hashlib import sha256
from typing import Annotated

from msgspec import Meta, Struct

from casino_desktop.engine.game import Game
from casino_desktop.features.together.server.saved_tables import SavedTables
from casino_desktop.features.together.server.secret_files import SecretFiles
from casino_desktop.features.together.server.served_file import stored_branches
from casino_desktop.household.library import GameLibrary
from casino_desktop.storage.formats import NonEmpty, as_is, json_format
from casino_desktop.storage.store import Store


class _ServedFile(Struct):
    game: NonEmpty
    port: Annotated[int, Meta(gt=0, lt=2**16)]


_FORMAT = json_format(_ServedFile, as_is, as_is)


class LastServed:
    """The last table with the seats and rules of `asked_for`. Each port that is named has its own."""

    def __init__(self, store: Store, asked_for: Game, port: int | None) -> None:
        kinds = [seat.kind for seat in asked_for.record.seats]
        self._name = sha256(f"{asked_for.record.rules} {kinds}".encode()).hexdigest()[:32]
        self._files = SecretFiles(store, "served", _FORMAT)
        self._served = self._files.get(f"{self._name}-{port or 0}")

    @property
    def port(self) -> int:
        return self._served.port if self._served else 0

    def unfinished_game(self, library: GameLibrary, saved_tables: SavedTables) -> Game | None:
        """Loads that table's latest game, unless it has ended, been deleted or been taken from its guests."""
        table = saved_tables.last_of(self._served.game) if self._served else None
        if table is None or saved_tables.is_played_here(table.games[-1]):
            return None
        game = next((game for game, _ in stored_branches(table.games[-1], library)), None)
        return game if game and game.winner is None else None

    def save(self, game_id: str, port: int) -> None:
        for asked in 0, port:
            self._files.put(f"{self._name}-{asked}", _ServedFile(game_id, port))

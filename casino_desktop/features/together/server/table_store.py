"""Saves a hosted game together with its table's key and seat tokens."""

from copy import deepcopy
from datetime import datetime

from casino_desktop.engine.game import Game
from casino_desktop.features.together.server.saved_tables import SavedTable, SavedTables
from casino_desktop.host.host import GameStore
from casino_desktop.host.snapshot import Phase, Snapshot


class TableStore:
    """A `GameStore` that saves the table first, so that no game is on the disk without its tokens."""

    def __init__(self, games: GameStore, saved_tables: SavedTables, saved_table: SavedTable) -> None:
        self._games, self._saved_tables, self._saved_table = games, saved_tables, saved_table
        self._game_id = ""
        self._last_saved: tuple[str, SavedTable] | None = None

    @property
    def is_behind(self) -> bool:
        return self._saved_tables.is_behind

    def save(self, game: Game) -> None:
        self._game_id = game.record.id
        self.save_table()
        self._games.save(game)

    def finish(self, game: Game, when: datetime) -> None:
        self._games.finish(game, when)

    def save_table(self) -> None:
        """Saves the table if it has changed, so that joining over and over wears no disk out."""
        if self._last_saved != (self._game_id, self._saved_table):
            self._saved_tables.save(self._game_id, self._saved_table)
            self._last_saved = self._game_id, deepcopy(self._saved_table)

    def note_deal(self, snapshot: Snapshot) -> None:
        """Notes that a round was dealt, which a saved game cannot tell from the score shown before it."""
        if snapshot.phase is not Phase.PLAY:
            self._saved_table.dealt = ""
        elif snapshot.rounds and not snapshot.view.steps:
            self._saved_table.dealt = self._round_after(snapshot)

    def was_dealt_after(self, snapshot: Snapshot) -> bool:
        return snapshot.phase is Phase.SCORE and self._saved_table.dealt == self._round_after(snapshot)

    def _round_after(self, snapshot: Snapshot) -> str:
        return f"{self._game_id}/{len(snapshot.rounds)}"

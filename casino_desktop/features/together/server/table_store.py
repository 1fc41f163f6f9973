"""Keeps a hosted game together with its sitting."""

from dataclasses import replace
from datetime import datetime

from casino_desktop.engine.game import Game
from casino_desktop.features.together.server.saved_tables import Sitting, Sittings
from casino_desktop.host.host import GameStore
from casino_desktop.host.snapshot import Phase, Snapshot


class SittingStore:
    """A game is never on the disk without the tokens to its seats, a rematch included."""

    def __init__(self, games: GameStore, sittings: Sittings, sitting: Sitting) -> None:
        self._games, self._sittings, self._sitting = games, sittings, sitting
        self._game_id = ""
        self._kept: tuple[str, Sitting] | None = None

    @property
    def is_behind(self) -> bool:
        return self._sittings.is_behind

    def keep(self, game: Game) -> None:
        self._game_id = game.record.id
        self.keep_sitting()
        self._games.keep(game)

    def finish(self, game: Game, when: datetime) -> None:
        self._games.finish(game, when)

    def keep_sitting(self) -> None:
        """Only if it has changed, so that joining over and over wears nothing out."""
        sitting = self._sitting
        if self._kept != (self._game_id, sitting):
            self._sittings.keep(self._game_id, sitting)
            chairs = [replace(chair) for chair in sitting.chairs]
            self._kept = self._game_id, replace(sitting, chairs=chairs, invited=list(sitting.invited))

    def note_deal(self, snapshot: Snapshot) -> None:
        """A saved game cannot tell a score that is being shown from the untouched deal after it."""
        if snapshot.phase is not Phase.PLAY:
            self._sitting.dealt = ""
        elif snapshot.rounds and not snapshot.view.steps:
            self._sitting.dealt = self._round_after(snapshot)

    def was_dealt_after(self, snapshot: Snapshot) -> bool:
        return snapshot.phase is Phase.SCORE and self._sitting.dealt == self._round_after(snapshot)

    def _round_after(self, snapshot: Snapshot) -> str:
        return f"{self._game_id}/{len(snapshot.rounds)}"

"""One day's deal: the player's round, and the expert's with the same cards."""

from datetime import date

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable
from casino_desktop.coach import daily
from casino_desktop.control.game_client import GameClient
from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.host.thinker import Thinker
from casino_desktop.host.transcript import Transcript
from casino_desktop.storage.game_files import SideGameFile


class DailyDeal(QObject):
    master_changed = Signal()

    def __init__(self, day: date, client: GameClient, coach: Thinker, master_file: SideGameFile) -> None:
        super().__init__()
        self.day, self.client = day, client
        client.setParent(self)
        self.has_failed = False
        self._master = master_file.latest or daily.deal(day, daily.MASTER)
        self._coach, self._master_file = coach, master_file
        self._job: Cancellable | None = None
        self._active = False
        self.master_seats = self._master.record.seats
        client.changed.connect(self._think_if_idle)

    @property
    def master_end(self) -> Position | None:
        return next(iter(self._master.finished_rounds), None)

    @property
    def master_moves(self) -> int:
        return self._master.move_count

    def master_transcript(self) -> Transcript:
        return Transcript.of(self._master)

    def set_active(self, active: bool) -> None:
        self._active = active
        if self._job:
            self._job.cancel()
        self._think_if_idle()

    def _think_if_idle(self) -> None:
        """Hints share the coach and come first, so the expert's round goes on from where it was cut short."""
        if self._active and not (self.master_end or self._coach.is_busy):
            self.has_failed = False
            job = daily.play_on, self.day, daily.MASTER, list(self._master.record.moves[0])
            self._job = self._coach.ask(
                *job, progress=self._on_move, done=lambda _: None, failed=self._on_failed
            )

    def _on_move(self, move: Move) -> None:
        self._master.play(move)
        if self.master_end:
            self._master_file.keep(self._master)
        self.master_changed.emit()

    def _on_failed(self) -> None:
        self.has_failed = True
        self.master_changed.emit()

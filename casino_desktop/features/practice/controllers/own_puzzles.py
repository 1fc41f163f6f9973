"""Sets some of a person's own mistakes on a table, one after another, and has the coach mark their tries."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable
from casino_desktop.engine import Move
from casino_desktop.features.practice import mistake_positions as moments
from casino_desktop.features.practice.controllers.playback import Playback, Stage
from casino_desktop.features.practice.mistake_positions import AttemptGrade, MistakePosition
from casino_desktop.features.practice.mistakes import Notebook, Recall
from casino_desktop.features.practice.notebooks import Notebooks
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.services import Services
from casino_desktop.table.controller import TableController


class OwnPuzzles(QObject):
    changed = Signal()
    solved = Signal()

    def __init__(
        self,
        services: Services,
        notebooks: Notebooks,
        coach: Thinker,
        person_id: str,
        puzzles: Sequence[MistakePosition],
    ) -> None:
        super().__init__()
        self.all, self.index = puzzles, 0
        self.mark: AttemptGrade | None = None  # of the latest try, or of the answer
        self.is_revealed = self.has_failed = False
        self.table = TableController(services.preferences, self)
        self.playback = Playback(self.table, services.clock)
        self._services, self._coach, self._person_id = services, coach, person_id
        self._notebooks = notebooks
        self._job: Cancellable | None = None
        self._counted: set[int] = set()  # only the first try counts, so the player is free to explore
        self.table.move_made.connect(self._on_move)
        self.playback.changed.connect(self.changed)
        self.pose(0)

    @property
    def moment(self) -> MistakePosition:
        return self.all[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.all) - 1

    @property
    def is_asking(self) -> bool:
        return self.playback.stage is Stage.ASKING

    @property
    def is_marking(self) -> bool:
        return self._job is not None

    @property
    def recall(self) -> Recall:
        return self._notebooks.of(self._person_id).recall_of(self.moment.mistake)

    @property
    def today(self) -> date:
        return self._services.clock.now().date()

    def pose(self, index: int) -> None:
        self.stop_marking()
        self.index, self.mark = index, None
        self.is_revealed = self.has_failed = False
        moment = self.moment
        self.playback.pose(moment.position, moment.seats, moment.can_be_counted, moment.dealer)

    def reveal(self) -> None:
        """It counts as a miss."""
        if self.is_asking and not self.is_marking:
            self._have_marked(self.moment.mistake.best, revealed=True)

    def stop_marking(self) -> None:
        if self._job:
            self._job.cancel()
            self._end_marking()

    def _on_move(self, move: Move) -> None:
        self._have_marked(move, revealed=False)

    def _have_marked(self, move: Move, revealed: bool) -> None:
        self.mark, self.is_revealed, self.has_failed = None, revealed, False
        self.table.set_sent(move)
        self._job = self._coach.ask(
            moments.mark, self.moment, move, done=self._on_mark, failed=self._on_failed
        )
        self.changed.emit()

    def _on_mark(self, mark: AttemptGrade) -> None:
        self.mark, solved = mark, mark.passes and not self.is_revealed
        if self.index not in self._counted:
            self._counted.add(self.index)
            tried = partial(Notebook.after_try, mistake=self.moment.mistake, solved=solved, today=self.today)
            self._notebooks.change(self._person_id, tried)
        if mark.passes:
            self._job = None
            self.playback.play([mark.move, *mark.sequel])
        else:
            self._end_marking()
        if solved:
            self.solved.emit()

    def _on_failed(self) -> None:
        self.has_failed = True
        self._end_marking()

    def _end_marking(self) -> None:
        """The card goes back to the hand."""
        self._job = None
        self.table.set_sent(None)
        self.changed.emit()

"""Hints and second thoughts at one table. The thinking is done in the coach's process."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.coach import advice
from casino_desktop.control.table import TableController
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.host.thinker import Thinker
from casino_desktop.players.analysis import Estimate

# A move that the tutor cannot judge in this time is simply played.
_LONGEST_WAIT_SECONDS = 0.9


@dataclass(frozen=True)
class Doubt:
    """A costly move that waits for the player's second thought."""

    move: Move
    cost: float  # in points
    better: Move


class Adviser(QObject):
    hint_delayed = Signal()
    move_delayed = Signal(Move)
    hint_found = Signal(Move)
    hint_failed = Signal()
    doubt_changed = Signal()
    advice_given = Signal()
    move_passed = Signal(Move)  # the tutor has no objection, or has been overruled

    def __init__(self, table: TableController, thinker: Thinker, clock: Clock) -> None:
        super().__init__(table)
        self.view: View | None = None  # of the person to move, while there is one to advise
        self.doubt: Doubt | None = None
        self._preferences, self._thinker, self._clock = table.preferences, thinker, clock
        self._estimates: list[Estimate] = []
        self._thorough = False
        self._job: Cancellable | None = None
        self._hint_wanted = False
        self._offered: Move | None = None  # a move that waits for its estimate
        self._patience: Cancellable | None = None
        table.changed.connect(self._on_gesture)
        table.preferences.changed.connect(self._follow_tutor)

    @property
    def can_hint(self) -> bool:
        return self.view is not None and self._preferences.now.hints

    def advise(self, view: View | None) -> None:
        """Starts over, with another turn or with none."""
        for pending in filter(None, (self._job, self._patience)):
            pending.cancel()
        self._estimates, self._offered, self._job = [], None, None
        self._thorough = self._hint_wanted = False
        self.view = view
        self.take_back()
        self._follow_tutor()

    def offer(self, move: Move) -> None:
        """Passes a person's move on at once, or after the tutor has had a look."""
        if self._offered or self.doubt:
            return
        tutored = self.view if self._preferences.now.tutor else None
        if tutored is None or advice.clear_cost(tutored, self._estimates, move) == 0:
            self.move_passed.emit(move)
        else:
            self._offered = move
            self._patience = self._clock.call_later(_LONGEST_WAIT_SECONDS, self._let_pass)
            # Later, because the table ends a gesture by clearing whatever was said during it.
            QTimer.singleShot(0, self, self._consider)

    def hint(self) -> None:
        if not self.can_hint:
            return
        if self.doubt:
            self.show_better()
        elif not self._offered:
            if self._thorough:
                self._give_hint(self._estimates[0].move)
            else:
                self.hint_delayed.emit()
                self._hint_wanted = True
                self._study()

    def play_anyway(self) -> None:
        if self.doubt:
            self.move_passed.emit(self.doubt.move)

    def take_back(self) -> None:
        if self.doubt:
            self.doubt = None
            self.doubt_changed.emit()

    def show_better(self) -> None:
        if doubt := self.doubt:
            self.take_back()
            self._give_hint(doubt.better)

    def _follow_tutor(self) -> None:
        if self.view and self._preferences.now.tutor:
            self._study()

    def _study(self) -> None:
        if not (self._job or self._thorough):
            self._ask()

    def _ask(self, unlisted: Move | None = None) -> None:
        def finish(estimates: list[Estimate]) -> None:
            self._job = None
            self._on_estimates(estimates, thorough=unlisted is None)

        self._job = self._thinker.ask(
            *((advice.glance, self.view, unlisted) if unlisted else (advice.study, self.view)),
            progress=lambda estimates: self._on_estimates(estimates, thorough=False),
            done=finish,
            failed=self._on_failed,
        )

    def _on_estimates(self, estimates: list[Estimate], thorough: bool) -> None:
        # A rough estimate made for one move never replaces a thorough one.
        if not self._thorough:
            self._estimates, self._thorough = estimates, thorough
        if self._offered:
            self._judge(self._offered, estimates)
        elif self._hint_wanted and thorough:
            self._give_hint(self._estimates[0].move)

    def _on_failed(self) -> None:
        self._job = None
        if self._hint_wanted:
            self._hint_wanted = False
            self.hint_failed.emit()
        self._let_pass()

    def _on_gesture(self) -> None:
        """A late hint must not snatch a card from the player's fingers."""
        self._hint_wanted = False

    def _give_hint(self, move: Move) -> None:
        self._hint_wanted = False
        self.advice_given.emit()
        self.hint_found.emit(move)

    def _consider(self) -> None:
        if move := self._offered:
            self.move_delayed.emit(move)
            if self._estimates:
                self._judge(move, self._estimates)
            else:
                self._study()

    def _judge(self, move: Move, estimates: list[Estimate]) -> None:
        assert self.view is not None
        cost = advice.clear_cost(self.view, estimates, move)
        if cost is None:
            self._ask(move)
        elif cost:
            if self._patience:
                self._patience.cancel()
            self._offered, self.doubt = None, Doubt(move, cost, estimates[0].move)
            self.advice_given.emit()
            self.doubt_changed.emit()
        else:
            self._let_pass()

    def _let_pass(self) -> None:
        if self._offered:
            self.move_passed.emit(self._offered)

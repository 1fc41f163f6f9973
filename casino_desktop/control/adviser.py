"""Hints and second thoughts for one match. The thinking is done in the coach's process."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer, Signal

from casino_desktop.coach import advice
from casino_desktop.control.game_client import Match, Phase
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.host.thinker import Thinker
from casino_desktop.players.analysis import Estimate

# A move that the tutor cannot judge in this time is simply played.
_LONGEST_WAIT_MS = 900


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
    can_hint_changed = Signal()

    def __init__(self, match: Match, thinker: Thinker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.view: View | None = None  # of the person to move, while there is one to advise
        self.doubt: Doubt | None = None
        self._match, self._thinker = match, thinker
        self._active = False
        self._estimates: list[Estimate] = []
        self._thorough = False
        self._thinking = False
        self._hint_wanted = False
        self._offered: Move | None = None  # a move that waits for its estimate
        self._patience = QTimer(self, singleShot=True, interval=_LONGEST_WAIT_MS)
        self._patience.timeout.connect(self._let_pass)
        match.phase_changed.connect(self._start_over)
        match.table.changed.connect(self._on_gesture)
        match.table.preferences.changed.connect(self._follow_tutor)

    @property
    def can_hint(self) -> bool:
        return self.view is not None

    def set_active(self, active: bool) -> None:
        if active != self._active:
            self._active = active
            if not active:
                # The next page may already have a job of its own in the thinker, so ours is only disowned.
                self._thinking = False
            self._start_over()

    def hint(self) -> None:
        if self.doubt:
            self.show_better()
        elif self.view and not self._offered:
            if self._thorough:
                self._give_hint(self._estimates[0].move)
            else:
                self.hint_delayed.emit()
                self._hint_wanted = True
                self._study()

    def play_anyway(self) -> None:
        if self.doubt:
            self._match.play(self.doubt.move)

    def take_back(self) -> None:
        if self.doubt:
            self.doubt = None
            self.doubt_changed.emit()

    def show_better(self) -> None:
        if doubt := self.doubt:
            self.take_back()
            self._give_hint(doubt.better)

    def _start_over(self) -> None:
        if self._thinking:
            self._thinker.cancel()
        self._patience.stop()
        self._estimates, self._offered = [], None
        self._thorough = self._thinking = self._hint_wanted = False
        frame = self._match.table.frame
        self.view = frame.view if frame and self._active and self._match.phase is Phase.PERSON else None
        self.take_back()
        self._follow_tutor()
        self.can_hint_changed.emit()

    def _follow_tutor(self) -> None:
        tutor = self.view is not None and self._match.table.preferences.now.tutor
        self._match.gate = self._offer if tutor else None
        if tutor:
            self._study()

    def _study(self) -> None:
        if not (self._thinking or self._thorough):
            self._ask()

    def _ask(self, unlisted: Move | None = None) -> None:
        view = self.view

        def heard(estimates: list[Estimate], finished: bool) -> None:
            if view is self.view and self._thinking:
                self._thinking = not finished
                self._on_estimates(estimates, thorough=finished and unlisted is None)

        def failed() -> None:
            if view is self.view and self._thinking:
                self._on_failed()

        self._thinking = True
        self._thinker.ask(
            *((advice.glance, view, unlisted) if unlisted else (advice.study, view)),
            progress=lambda estimates: heard(estimates, False),
            done=lambda estimates: heard(estimates, True),
            failed=failed,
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
        self._thinking = False
        if self._hint_wanted:
            self._hint_wanted = False
            self.hint_failed.emit()
        self._let_pass()

    def _on_gesture(self) -> None:
        """A late hint must not snatch a card from the player's fingers."""
        self._hint_wanted = False

    def _give_hint(self, move: Move) -> None:
        self._hint_wanted = False
        self._match.note_aid("hint")
        self.hint_found.emit(move)

    def _offer(self, move: Move) -> None:
        if self._offered or self.doubt:
            return
        self._offered = move
        if self.view and advice.clear_cost(self.view, self._estimates, move) == 0:
            self._let_pass()
        else:
            self._patience.start()
            # Later, because the table ends a gesture by clearing whatever was said during it.
            QTimer.singleShot(0, self, self._consider)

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
            self._patience.stop()
            self._offered, self.doubt = None, Doubt(move, cost, estimates[0].move)
            self._match.note_aid("hint")
            self.doubt_changed.emit()
        else:
            self._let_pass()

    def _let_pass(self) -> None:
        if self._offered:
            self._match.play(self._offered)

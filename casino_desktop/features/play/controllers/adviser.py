"""Finds hints, and lets the tutor object to a costly move. The thinking is done in the coach's process."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from casino_desktop.clock import Clock, Timer
from casino_desktop.coach import advice
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine.cards import Cards
from casino_desktop.engine.moves import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import View
from casino_desktop.features.play.controllers.why import Why
from casino_desktop.host.thinker import Thinker
from casino_desktop.players.analysis import Estimate
from casino_desktop.players.compiled import is_compiled
from casino_desktop.table.controller import TableController

# A move that the tutor cannot judge in this time is simply played.
_LONGEST_WAIT_SECONDS = 0.9 if is_compiled() else 3.0


class Adviser(QObject):
    hint_delayed = Signal()
    move_delayed = Signal(Move)
    hint_found = Signal(MoveComparison)
    hint_failed = Signal()
    doubt_changed = Signal()
    advice_given = Signal()
    advice_dropped = Signal()
    move_passed = Signal(Move)  # the tutor has no objection, or has been overruled

    def __init__(self, table: TableController, thinker: Thinker, clock: Clock) -> None:
        super().__init__(table)
        self.view: View | None = None  # of the person to move, while there is one to advise
        self.seats: Sequence[Seat] = ()
        self._open_hands: Sequence[Cards] = ()
        self.doubt: MoveComparison | None = None  # the tutor's objection, which awaits the player's answer
        self._preferences, self._thinker = table.preferences, thinker
        self._estimates: list[Estimate] = []
        self._hint: MoveComparison | None = None
        self._hint_wanted = False
        self._told: MoveComparison | None = None  # the latest advice, which may be the tutor's
        self._offered: Move | None = None  # a move that waits for the tutor
        self._job = Timer(clock)
        self._deadline = Timer(clock)  # for the tutor
        self._errand: Callable[[], None] | None = None  # starts the work that Why? waits for
        self.why = Why(table, self._ask_in_turn, clock)
        table.changed.connect(self._on_gesture)
        table.preferences.changed.connect(self._think)

    @property
    def can_hint(self) -> bool:
        return self.view is not None and self._preferences.now.hints

    def advise(self, view: View | None, open_hands: Sequence[Cards] = (), seats: Sequence[Seat] = ()) -> None:
        """Drops all advice, and starts on another turn, or on none."""
        self._job.cancel()
        self._deadline.cancel()
        self.why.close()
        self._errand = self._told = None
        self.advice_dropped.emit()
        self._estimates, self._hint, self._offered, self._hint_wanted = [], None, None, False
        self.view, self._open_hands, self.seats = view, open_hands, seats
        self.take_back()
        self._think()

    def offer(self, move: Move) -> None:
        """Passes a person's move on at once, or after the tutor has had a look."""
        if self._offered or self.doubt:
            return
        tutored = self.view if self._preferences.now.tutor else None
        hinted = self._hint is not None and move == self._hint.better
        if tutored is None or hinted or advice.is_harmless(tutored, self._estimates, move):
            self.move_passed.emit(move)
        else:
            self._offered = move
            self._deadline.start(_LONGEST_WAIT_SECONDS, self._let_pass)
            # Later, because the table ends a gesture by clearing whatever was said during it.
            QTimer.singleShot(0, self, self._consider)

    def hint(self) -> None:
        if not self.can_hint or self._offered:
            return
        if self.doubt:
            self.show_better()
        elif self._hint:
            self._give_hint(self._hint)
        else:
            self.hint_delayed.emit()
            self._hint_wanted = True
            self._think()

    def explain(self) -> None:
        """Opens Why? on the tutor's objection, or else on the hint."""
        if self.view and (comparison := self.doubt or self._told):
            first = self.doubt.worse if self.doubt else None
            self.why.open(self.view, comparison, first, hides_better=self.doubt is not None)

    def play_anyway(self) -> None:
        if self.doubt:
            self.move_passed.emit(self.doubt.worse)

    def take_back(self) -> None:
        if self.doubt:
            self.doubt = None
            self.doubt_changed.emit()

    def show_better(self) -> None:
        if doubt := self.doubt:
            self.take_back()
            self._give_hint(doubt)

    def _think(self) -> None:
        """Starts the most urgent job. One under way is left to finish, which is quicker than killing it."""
        if self._job.is_running or self.view is None:
            return
        if self._offered:
            self._ask(self._on_judged, advice.objection, self.view, self._offered, self._open_hands)
        elif self._hint_wanted:
            self._ask(self._on_hint, advice.hint, self.view, self._open_hands)
        elif errand := self._errand:
            self._errand = None
            errand()
        elif self._preferences.now.tutor and not self._estimates:
            self._ask(self._on_estimates, advice.glance, self.view, self._open_hands)

    def _ask_in_turn(
        self,
        work: Callable[..., Any],
        *arguments: Any,
        done: Callable[[Any], None],
        failed: Callable[[], None],
    ) -> None:
        self._errand = partial(self._ask, done, work, *arguments, failed=failed)
        self._think()

    def _ask(
        self,
        answered: Callable[[Any], None],
        work: Callable[..., Any],
        *arguments: object,
        failed: Callable[[], None] | None = None,
    ) -> None:
        def gave_up() -> None:
            self._job.cancel()
            (failed or self._on_failed)()
            if failed or self._errand:  # or the tutor's glance would be tried for ever
                self._think()

        def done(answer: object) -> None:
            self._job.cancel()
            answered(answer)
            self._think()

        self._job.hold(self._thinker.ask(work, *arguments, done=done, failed=gave_up))

    def _on_estimates(self, estimates: list[Estimate]) -> None:
        self._estimates = estimates

    def _on_hint(self, hint: MoveComparison) -> None:
        self._hint = hint
        if self._hint_wanted:
            self._give_hint(hint)

    def _on_failed(self) -> None:
        if self._hint_wanted:
            self._hint_wanted = False
            self.hint_failed.emit()
        self._let_pass()

    def _on_gesture(self) -> None:
        # A late hint must not snatch a card from the player's fingers.
        self._hint_wanted = False

    def _give_hint(self, hint: MoveComparison) -> None:
        self._hint_wanted, self._told = False, hint
        self.advice_given.emit()
        self.hint_found.emit(hint)

    def _consider(self) -> None:
        if self._offered:
            self.move_delayed.emit(self._offered)
            self._think()

    def _on_judged(self, objection: MoveComparison | None) -> None:
        if objection is None:
            self._let_pass()
        elif self._offered == objection.worse:
            self._stop_waiting()
            self.doubt = objection
            self.advice_given.emit()
            self.doubt_changed.emit()

    def _let_pass(self) -> None:
        if move := self._offered:
            self._stop_waiting()
            self.move_passed.emit(move)

    def _stop_waiting(self) -> None:
        self._offered = None
        self._deadline.cancel()

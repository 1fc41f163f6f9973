"""Plays the review's imagined line of cards, a move at a time."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.coach.judging import Judging
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.features.review import imagined
from casino_desktop.host.snapshot import Arrival
from casino_desktop.household.preferences import Preferences

_PAUSE_SECONDS = 1.1  # between moves, whatever the speed of the animations


class Imagining(QObject):
    """It is on from the moment that it is asked for. Its `line` comes a little later."""

    stepped = Signal(Arrival)
    failed = Signal()

    def __init__(self, judging: Judging, preferences: Preferences, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self._judging, self._preferences, self._clock = judging, preferences, clock
        self.line: imagined.Line = ()
        self.step = 0  # the position of the line that is shown
        self.showing_ms: Callable[[], int] = lambda: 0  # how much longer the cards will be moving
        self._asked: tuple[View, Move, Move, int] | None = None
        self._pause: Cancellable | None = None

    @property
    def is_on(self) -> bool:
        return self._asked is not None

    def start(self, view: View, move: Move, rival: Move, attempt: int = 0) -> None:
        self._hold()
        self._asked = view, move, rival, attempt
        self._judging.run_first(imagined.imagine, *self._asked, done=self._on_line, failed=self.failed.emit)

    def deal_again(self) -> None:
        if self._asked:
            self.start(*self._asked[:3], self._asked[3] + 1)

    def stop(self) -> None:
        self._hold()
        self._judging.drop_errand(imagined.imagine)
        self._asked, self.line, self.step = None, (), 0

    def go_to(self, step: int) -> None:
        """By hand, after which it no longer plays by itself."""
        self._hold()
        if step in range(len(self.line)):
            self._show(step)

    def _on_line(self, line: imagined.Line) -> None:
        self.line = line
        self._play(0)

    def _play(self, step: int) -> None:
        self._show(step)
        if step + 1 < len(self.line) and not (step and self._preferences.now.wait_for_click):
            seconds = self.showing_ms() / 1000 + _PAUSE_SECONDS
            self._pause = self._clock.call_later(seconds, lambda: self._play(step + 1))

    def _show(self, step: int) -> None:
        before, self.step = self.step, step
        self.stepped.emit(Arrival.MOVE if step == before + 1 else Arrival.JUMP)

    def _hold(self) -> None:
        if self._pause:
            self._pause.cancel()
            self._pause = None

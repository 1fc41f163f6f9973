"""Why?: plays a comparison's two moves out on a table of its own. The real table is never touched."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Clock, Timer
from casino_desktop.coach.lines import ImaginedDeal, PlayedOut, play_out
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.lines import LineWords
from casino_desktop.engine.moves import Move
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.view import View
from casino_desktop.host.snapshot import Arrival
from casino_desktop.table.controller import TableController
from casino_desktop.table.playback import Playback

_BETWEEN_MOVES, _BETWEEN_LINES = 1.2, 3.5  # seconds, whatever the speed of the animations


class AskCoach(Protocol):
    """Has work done in the coach's process, as `Thinker.ask` and `Judging.run_first` do."""

    def __call__(
        self,
        work: Callable[..., Any],
        *arguments: Any,
        done: Callable[[Any], None],
        failed: Callable[[], None],
    ) -> object: ...


class Why(QObject):
    """Anything that happens on the real table closes it. Move 0 is the better one, and move 1 the worse."""

    opened = Signal()
    answered = Signal()  # the lines have come, or the coach has failed
    stepped = Signal()
    unveiled = Signal()  # the player has asked for the better move, which was being kept from them
    closed = Signal()

    table: TableController  # a new one at each opening
    rules: Rules  # likewise
    words: LineWords  # once there is something `played`

    def __init__(self, real: TableController, ask: AskCoach, clock: Clock) -> None:
        super().__init__(real)
        self.playback = Playback(clock, real.preferences, _BETWEEN_MOVES, self._show)
        self.played: PlayedOut | None = None
        self.order: list[int] = []  # of the moves, as they are listed and played
        self.move = 0
        self.has_failed = self.hides_better = False
        self._real, self._ask = real, ask
        self._opening: object = None  # tells the answer to this question from that to an earlier one
        self._deal = 0
        self._to_come: list[int] = []  # the moves that will be played without being asked for
        self._next_line = Timer(clock)
        real.changed.connect(self.close)

    @property
    def is_open(self) -> bool:
        return self._opening is not None

    @property
    def deal(self) -> ImaginedDeal:
        assert self.played is not None
        return self.played.deals[self._deal]

    @property
    def has_next(self) -> bool:
        return self.playback.has_next or bool(self._to_come)

    def open(
        self, view: View, comparison: MoveComparison, first: Move | None = None, hides_better: bool = False
    ) -> None:
        """Plays the better move and then the worse, or the other way round if that is named as `first`.

        With `hides_better`, only the worse is shown until the player asks for the other.
        """
        self.close()
        if (frame := self._real.frame) is None:
            return
        self.rules = view.rules
        self.order = [0] if comparison.worse is None else [1, 0] if first == comparison.worse else [0, 1]
        self.hides_better, self.has_failed, self._deal = hides_better, False, 0
        self.table, self._opening = TableController(self._real.preferences, self), object()
        self.table.arrange_like(self._real)
        self.table.present(replace(frame, can_move=False), Arrival.CUT)
        self.opened.emit()
        answer = partial(self._on_answer, self._opening)
        self._ask(play_out, view, comparison, done=answer, failed=partial(answer, None))

    def close(self) -> None:
        if self.is_open:
            self._opening, self.played, self._to_come = None, None, []
            self._next_line.cancel()
            self.playback.reset()
            self.closed.emit()
            self.table.deleteLater()

    def choose(self, move: int) -> None:
        """Plays one move's line from its start."""
        if self.hides_better and move == 0:
            self.hides_better = False
            self.unveiled.emit()
        self._play([move])

    def deal_again(self) -> None:
        """Plays the lines again, with the hidden cards imagined otherwise."""
        if self.played:
            self._deal = (self._deal + 1) % len(self.played.deals)
            self._play_all()

    def play_on(self) -> None:
        """Shows the next move at once, or the start of the next line."""
        if self.playback.has_next:
            self.playback.play_on()
        elif self._to_come:
            self._play(self._to_come)

    def step(self, step: int) -> None:
        """Goes a move on, or with -1 a move back, and stays there."""
        self.playback.go_to(self.playback.step + step)
        self._next_line.cancel()

    def _on_answer(self, opening: object, played: PlayedOut | None) -> None:
        if opening is not self._opening or (frame := self._real.frame) is None:
            return
        self.played, self.has_failed, self.move = played, played is None, self.order[0]
        if played:
            self.words = LineWords(played, frame.seats, frame.view.seat)
        self.answered.emit()
        if played:
            self._play_all()

    def _play_all(self) -> None:
        self._play([move for move in self.order if move or not self.hides_better])

    def _play(self, moves: list[int]) -> None:
        self.move, *self._to_come = moves
        self.playback.play(self.deal.lines[self.move])

    def _show(self, arrival: Arrival) -> None:
        real, position = self._real.frame, self.playback.position
        assert real is not None and self.played is not None
        view = position.view(real.view.seat)
        frame = replace(real, view=view, face_up=position.hands, can_move=False, imagined=self.deal.imagined)
        self.table.present(frame, arrival)
        if self.playback.step == 0:
            self.table.show_move(self.played.moves[self.move])
        self._next_line.cancel()
        if self._to_come and not (self.playback.has_next or self.table.preferences.now.wait_for_click):
            self._next_line.start(self.playback.showing_ms() / 1000 + _BETWEEN_LINES, self.play_on)
        self.stepped.emit()

"""Plays the strategy course on a table."""

from PySide6.QtCore import QObject

from casino_desktop.engine import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.controllers.playback import Playback
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.features.practice.strategy import MoveOutcome, StrategyLesson, strategy_lessons
from casino_desktop.household.services import Services
from casino_desktop.table.controller import TableController

_OPPONENT = Seat.of("strong")  # the lessons call it Fox


class StrategyCourse(QObject):
    """Any legal move is played, and so is what comes of it. `playback` tells of every change."""

    def __init__(self, services: Services) -> None:
        """It opens on the first lesson that the person playing has yet to pass."""
        super().__init__()
        self._person = services.preferences.now.person
        self._solved = SolvedPuzzles(services.store, self._person.id)
        self.lessons = strategy_lessons()
        self.step = 0
        self.outcome: MoveOutcome | None = None  # of the move on the table
        self.is_shown = False  # the coach made that move
        self.table = TableController(services.preferences, self)
        self.playback = Playback(self.table, services.clock)
        self.table.move_made.connect(self._on_move)
        self.go_to(next((step for step, each in enumerate(self.lessons) if not self.has_passed(each)), 0))

    @property
    def lesson(self) -> StrategyLesson:
        return self.lessons[self.step]

    @property
    def is_at_the_end(self) -> bool:
        return self.step == len(self.lessons) - 1

    def has_passed(self, lesson: StrategyLesson) -> bool:
        return lesson.id in self._solved.ids

    def go_to(self, step: int) -> None:
        if step in range(len(self.lessons)):
            self.step, self.outcome, self.is_shown = step, None, False
            position = self.lesson.position
            seats = tuple(self._person.seat if seat == position.turn else _OPPONENT for seat in range(2))
            self.playback.pose(position, seats)

    def show_answer(self) -> None:
        """It passes no lesson."""
        self.go_to(self.step)
        self.is_shown = True
        self._play(self.lesson.answer)

    def _on_move(self, move: Move) -> None:
        if self.lesson.outcomes[move].is_right:
            self._solved.add(self.lesson.id)
        self._play(move)

    def _play(self, move: Move) -> None:
        self.outcome = self.lesson.outcomes[move]
        self.playback.play(self.outcome.line, open_hands=True)

"""Runs the two courses: the first lessons, and the lessons in strategy."""

from PySide6.QtCore import Qt, Signal

from casino_desktop.engine import Move
from casino_desktop.engine.rules import Rules
from casino_desktop.features.practice import lessons
from casino_desktop.features.practice.controllers.runner import ExerciseRunner
from casino_desktop.features.practice.lessons import Lesson, MoveOutcome, StrategyLesson, WrongTry
from casino_desktop.household.services import Services

_READINGS = 2  # what scores, and how a game goes


class LessonRunner(ExerciseRunner[Lesson]):
    """Runs the first lessons, where only the answer is played, and then some steps that are only read."""

    missed = Signal(WrongTry)

    opponent = "beginner"
    one_round = False
    # Queued, because the table ends a gesture by clearing whatever was said during it.
    move_connection = Qt.ConnectionType.QueuedConnection

    def __init__(self, services: Services) -> None:
        rules = Rules.parse(services.preferences.now.rules)
        super().__init__(services, lessons.lessons_for(rules))
        self.rules = rules
        self.done: set[int] = set()  # the steps passed or read on this visit
        self.pose(0)

    @property
    def length(self) -> int:
        return len(self.exercises) + _READINGS

    @property
    def is_reading(self) -> bool:
        """Whether the step is only read, and so has no `exercise`."""
        return self.index >= len(self.exercises)

    def _set_table(self) -> None:
        if self.is_reading:
            self.done.add(self.index)
            self.playback.reset()
            self.changed.emit()
        else:
            super()._set_table()

    def _judge(self, move: Move) -> None:
        if move == self.exercise.answer:
            self.done.add(self.index)
            self.passed.add(self.exercise.id)
            self._play([move])
        else:
            self.missed.emit(lessons.wrong_try(move, self.exercise.answer))


class StrategyRunner(ExerciseRunner[StrategyLesson]):
    """Runs the strategy course, where any legal move is played, and so is what comes of it."""

    opponent = "strong"  # the lessons call it Fox

    def __init__(self, services: Services) -> None:
        super().__init__(services, lessons.strategy_lessons())
        self.pose(self._first_unpassed(range(self.length)))

    @property
    def shows_all_hands(self) -> bool:
        return not self.is_asking

    @property
    def outcome(self) -> MoveOutcome | None:
        return self.exercise.outcomes[self.move] if self.move else None

    def _judge(self, move: Move) -> None:
        outcome = self.exercise.outcomes[move]
        if outcome.is_right and not self.is_revealed:
            self.passed.add(self.exercise.id)
        self._play(outcome.line, outcome.is_right)

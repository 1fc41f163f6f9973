"""Runs the exercises that ship with the game: the courses, and the collections of puzzles."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Qt, Signal

from casino_desktop.coach.advice import most_tempting
from casino_desktop.coach.reasons import MoveComparison, compare
from casino_desktop.engine import Move
from casino_desktop.engine.rules import Rules
from casino_desktop.features.practice import lessons, puzzles
from casino_desktop.features.practice.controllers.runner import ExerciseRunner
from casino_desktop.features.practice.lessons import Lesson, MoveOutcome, StrategyLesson, WrongTry
from casino_desktop.features.practice.puzzles import FeaturedPuzzle, Puzzle
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.person import Person
from casino_desktop.household.services import Services

_READINGS = 2  # what scores, and how a game goes


class LessonRunner(ExerciseRunner[Lesson]):
    """Runs lessons in which only the answer is played, and then some steps that are only read."""

    missed = Signal(WrongTry)
    course_ended = Signal()  # the last step is reached, and not by skipping every lesson

    others = "beginner", "casual", "beginner"  # the lessons call the first two Rabbit and Otter
    one_round = False
    # Queued, because the table ends a gesture by clearing whatever was said during it.
    move_connection = Qt.ConnectionType.QueuedConnection

    def __init__(self, services: Services, rules: Rules, course: Sequence[Lesson]) -> None:
        """`rules` are those that the last steps tell of."""
        super().__init__(services, course)
        self.rules = rules
        self._has_learnt = False  # a lesson has been passed since the course last came to its end
        self.table.explains_refusals = False  # the rules' own words come before they are taught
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
            self.playback.reset()
            self.changed.emit()
            if self._has_learnt and self.next_index() is None:
                self._has_learnt = False
                self.course_ended.emit()
        else:
            super()._set_table()

    def _judge(self, move: Move) -> None:
        if move == self.exercise.answer:
            self._has_learnt = True
            self._pass()
            self._play([move])
        else:
            self.missed.emit(lessons.wrong_try(move, self.exercise.answer))


class StrategyRunner(ExerciseRunner[StrategyLesson]):
    """Runs lessons in strategy, where any legal move is played, and so is what comes of it."""

    others = "strong", "casual", "beginner"  # the lessons call the first one Fox

    def __init__(
        self, services: Services, course: Sequence[StrategyLesson], learner: Person | None = None
    ) -> None:
        super().__init__(services, course, learner=learner)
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
            self._pass()
        self._play(outcome.line, outcome.is_right)


class PuzzleRunner(ExerciseRunner[Puzzle]):
    """Runs one collection at a time. A wrong move is explained and taken back, and the answer played out."""

    def __init__(
        self, services: Services, preset: str, featured: FeaturedPuzzle | None, coach: Thinker
    ) -> None:
        super().__init__(services, (), coach)
        assert self.why is not None
        self.why.unveiled.connect(self._note_shown)
        # Why the answer beats the player's latest wrong move, or else the most tempting one.
        self.comparison: MoveComparison | None = None
        self._featured = featured
        self.open(preset)

    @property
    def shows_all_hands(self) -> bool:
        return True

    @property
    def explained(self) -> MoveComparison | None:
        return self.comparison

    @property
    def featured(self) -> FeaturedPuzzle | None:
        """The featured puzzle, while it is the one on the table."""
        return self._featured if self._featured and self._featured.puzzle.id == self.exercise.id else None

    @property
    def answer_was_shown(self) -> bool:
        """Whether the player has seen this puzzle's answer today, so that playing it solves nothing."""
        return self.passed.was_shown(self.exercise.id, self._today)

    def open(self, preset: str) -> None:
        """Poses the first unsolved puzzle of a preset's collection."""
        by_id = {puzzle.id: puzzle for puzzle in puzzles.load(preset)}
        if self._featured and (featured := self._featured.puzzle).position.rules.preset == preset:
            by_id[featured.id] = featured  # in its own place if it is there already, and otherwise last
        self.preset, self.exercises = preset, list(by_id.values())
        self.pose(self._first_unpassed(range(self.length)))

    def next_index(self) -> int:
        return self._first_unpassed([(self.index + step) % self.length for step in range(1, self.length)])

    @property
    def _today(self) -> date:
        return self._services.clock.now().date()

    def _note_shown(self) -> None:
        self.passed.note_shown(self.exercise.id, self._today)

    def _set_table(self) -> None:
        self.comparison = None
        super()._set_table()

    def _judge(self, move: Move) -> None:
        # So few cards are left that `compare` answers at once, and needs no process of its own.
        puzzle = self.exercise
        if move != puzzle.answer:
            self.comparison = compare(self.view, puzzle.answer, move)
            self.changed.emit()
            return
        self.passed.catch_up()
        if self.is_revealed:
            self._note_shown()
        if counts := not self.answer_was_shown:
            self._pass()
            if self.featured:
                self.featured.note_solved()
        if not self.comparison and (tempting := most_tempting(self.view, puzzle.answer)):
            self.comparison = compare(self.view, puzzle.answer, tempting)
        self._play(puzzle.line, counts)

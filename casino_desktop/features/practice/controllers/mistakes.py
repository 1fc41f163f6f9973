"""Runs puzzles that are made of a person's own mistakes."""

from collections.abc import Sequence
from datetime import date

from casino_desktop.clock import Timer
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.controllers.runner import ExerciseRunner
from casino_desktop.features.practice.mistake_positions import AttemptGrade, MistakePosition, grade_attempt
from casino_desktop.features.practice.mistakes import Recall
from casino_desktop.features.practice.notebooks import Notebooks
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.services import Services


class MistakeRunner(ExerciseRunner[MistakePosition]):
    """Has the coach grade each try, and notes the first in the person's notebook. A reveal is a miss."""

    def __init__(
        self,
        services: Services,
        notebooks: Notebooks,
        coach: Thinker,
        person_id: str,
        mistakes: Sequence[MistakePosition],
    ) -> None:
        super().__init__(services, mistakes, coach)
        self.grade: AttemptGrade | None = None  # of `move`
        self.has_failed = False
        self._notebooks, self._coach, self._person_id = notebooks, coach, person_id
        self._grading = Timer(services.clock)
        self._counted: set[str] = set()  # only the first try counts, so the player is free to explore
        self.pose(0)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.exercise.seats

    @property
    def dealer(self) -> int:
        return self.exercise.dealer

    @property
    def shows_all_hands(self) -> bool:
        return self.exercise.can_be_counted

    @property
    def explained(self) -> MoveComparison | None:
        return self.grade.comparison if self.grade else None

    @property
    def is_grading(self) -> bool:
        return self._grading.is_running

    @property
    def recall(self) -> Recall:
        return self._notebooks.of(self._person_id).recall_of(self.exercise.mistake)

    @property
    def today(self) -> date:
        return self._services.clock.now().date()

    def set_active(self, active: bool) -> None:
        if self.is_grading and not active:
            self._return_card()
        super().set_active(active)

    def _set_table(self) -> None:
        self._grading.cancel()
        self.grade, self.has_failed = None, False
        super()._set_table()

    def _judge(self, move: Move) -> None:
        self.grade, self.has_failed = None, False
        self.table.set_sent(move)
        self._grading.hold(
            self._coach.ask(grade_attempt, self.exercise, move, done=self._on_graded, failed=self._on_failed)
        )
        self.changed.emit()

    def _on_graded(self, grade: AttemptGrade) -> None:
        self.grade, solved = grade, grade.passes and not self.is_revealed
        if self.exercise.id not in self._counted:
            self._counted.add(self.exercise.id)
            mistake, today = self.exercise.mistake, self.today
            self._notebooks.change(self._person_id, lambda book: book.after_try(mistake, solved, today))
        if grade.passes:
            self._grading.cancel()
            self._play([grade.move, *grade.sequel])
        else:
            self._return_card()

    def _on_failed(self) -> None:
        self.has_failed = True
        self._return_card()

    def _return_card(self) -> None:
        self._grading.cancel()
        self.table.set_sent(None)
        self.changed.emit()

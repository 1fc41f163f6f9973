"""Runs the one lesson that a habit leads to."""

from functools import cached_property

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.controllers.exercises import StrategyRunner
from casino_desktop.features.practice.lessons import habit_lessons
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.household.person import Person
from casino_desktop.household.services import Services

_OTHERS = "strong", "casual", "beginner"  # the lessons call the first one Fox


class HabitLessonRunner(StrategyRunner):
    def __init__(self, services: Services, person: Person, idea: Idea) -> None:
        self._learner = person
        super().__init__(services, [habit_lessons()[idea]])

    @cached_property
    def passed(self) -> SolvedPuzzles:
        """The learner's own record. They need not be the person playing."""
        return SolvedPuzzles(self._services.store, self._learner.id)

    @property
    def seats(self) -> tuple[Seat, ...]:
        position = self.exercise.position
        seats = list(map(Seat.of, _OTHERS[: len(position.hands) - 1]))
        seats.insert(position.turn, self._learner.seat)
        return tuple(seats)

    @property
    def dealer(self) -> int:
        return len(self.exercise.position.hands) - 1

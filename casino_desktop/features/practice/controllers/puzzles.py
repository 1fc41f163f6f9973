"""Runs the collections of puzzles."""

from casino_desktop.coach.advice import most_tempting
from casino_desktop.coach.reasons import MoveComparison, compare
from casino_desktop.engine import Move
from casino_desktop.features.practice import puzzles
from casino_desktop.features.practice.controllers.runner import ExerciseRunner
from casino_desktop.features.practice.puzzles import FeaturedPuzzle, Puzzle
from casino_desktop.household.services import Services


class PuzzleRunner(ExerciseRunner[Puzzle]):
    """Runs one collection at a time. A wrong move is explained and taken back, and the answer played out."""

    def __init__(self, services: Services, preset: str, featured: FeaturedPuzzle | None) -> None:
        super().__init__(services, ())
        # Why the answer beats the player's latest wrong move, or else the most tempting one.
        self.comparison: MoveComparison | None = None
        self._featured = featured
        self._revealed: set[str] = set()  # solving one of these no longer counts
        self.open(preset)

    @property
    def shows_all_hands(self) -> bool:
        return True

    @property
    def featured(self) -> FeaturedPuzzle | None:
        """The featured puzzle, while it is the one on the table."""
        return self._featured if self._featured and self._featured.puzzle.id == self.exercise.id else None

    def open(self, preset: str) -> None:
        """Poses the first unsolved puzzle of a preset's collection."""
        by_id = {puzzle.id: puzzle for puzzle in puzzles.load(preset)}
        if self._featured and (featured := self._featured.puzzle).position.rules.preset == preset:
            by_id[featured.id] = featured  # in its own place if it is there already, and otherwise last
        self.preset, self.exercises = preset, list(by_id.values())
        self.pose(self._first_unpassed(range(self.length)))

    def next_index(self) -> int:
        return self._first_unpassed([(self.index + step) % self.length for step in range(1, self.length)])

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
        if self.is_revealed:
            self._revealed.add(puzzle.id)
        if puzzle.id not in self._revealed:
            self.passed.add(puzzle.id)
            if self.featured:
                self.featured.note_solved()
        if not self.comparison and (tempting := most_tempting(self.view, puzzle.answer)):
            self.comparison = compare(self.view, puzzle.answer, tempting)
        self._play(puzzle.line)

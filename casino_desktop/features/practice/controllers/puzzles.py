"""Sets puzzles on a table, judges the player's tries and plays the answer out."""

from PySide6.QtCore import QObject, Signal

from casino_desktop.coach.advice import most_tempting
from casino_desktop.coach.reasons import MoveComparison, compare
from casino_desktop.engine import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import View
from casino_desktop.features.practice import puzzles
from casino_desktop.features.practice.controllers.playback import Playback, Stage
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.household.services import Services
from casino_desktop.table.controller import TableController


class Puzzles(QObject):
    changed = Signal()

    preset: str  # of the collection that is open
    all: list[puzzles.Puzzle]
    index: int

    def __init__(
        self, services: Services, featured: puzzles.FeaturedPuzzle | None, preset: str | None = None
    ) -> None:
        super().__init__()
        self._featured, self._clock = featured, services.clock
        self._person = services.preferences.now.person
        self.solved = SolvedPuzzles(services.store, self._person.id)
        self.tried: Move | None = None  # the player's latest move
        self.why: MoveComparison | None = (
            None  # the answer beats their latest wrong move, or else the most tempting
        )
        self.table = TableController(services.preferences, self)
        self.playback = Playback(self.table, self._clock)
        self._revealed: set[str] = set()
        self.playback.changed.connect(self.changed)
        self.table.move_made.connect(self._on_move)
        if featured and not preset:
            self._load(featured.puzzle.position.rules.preset)
            self.pose(self.all.index(featured.puzzle))
        else:
            self.open(preset or "classic")

    @property
    def featured(self) -> puzzles.FeaturedPuzzle | None:
        """The featured puzzle, while it is the one on the table."""
        return self._featured if self._featured and self._featured.puzzle.id == self.puzzle.id else None

    @property
    def puzzle(self) -> puzzles.Puzzle:
        return self.all[self.index]

    @property
    def view(self) -> View:
        return self.puzzle.position.view(self.puzzle.position.turn)

    @property
    def seats(self) -> tuple[Seat, ...]:
        own = self.puzzle.position.turn
        return tuple(self._person.seat if seat == own else Seat.of("expert") for seat in range(2))

    def is_solved(self, index: int) -> bool:
        return self.all[index].id in self.solved.ids

    def open(self, preset: str) -> None:
        """Poses the first unsolved puzzle of a collection."""
        self._load(preset)
        self.pose(next((index for index in range(len(self.all)) if not self.is_solved(index)), 0))

    def pose(self, index: int) -> None:
        self.index, self.tried, self.why = index, None, None
        self.playback.pose(self.puzzle.position, self.seats, open_hands=True)

    def next_unsolved(self) -> int:
        """Simply the next, when all are solved."""
        later = [(self.index + step) % len(self.all) for step in range(1, len(self.all))]
        return next((index for index in later if not self.is_solved(index)), later[0])

    def reveal(self) -> None:
        """A puzzle whose answer was just shown does not count as solved."""
        if self.playback.stage is Stage.ASKING:
            self._revealed.add(self.puzzle.id)
            self.tried = None
            self._play_the_answer()

    def _load(self, preset: str) -> None:
        """The day's puzzle joins the collection for its rules, in place of itself if it is there."""
        by_id = {puzzle.id: puzzle for puzzle in puzzles.load(preset)}
        if self._featured and (featured := self._featured.puzzle).position.rules.preset == preset:
            by_id[featured.id] = featured
        self.preset, self.all = preset, list(by_id.values())

    def _on_move(self, move: Move) -> None:
        self.tried = move
        if move != self.puzzle.answer:
            self.why = self._against(move)
            self.changed.emit()
            return
        if self.puzzle.id not in self._revealed:
            self.solved.add(self.puzzle.id)
            if self.featured:
                self.featured.note_solved()
        self._play_the_answer()

    def _play_the_answer(self) -> None:
        if not self.why and (tempting := most_tempting(self.view, self.puzzle.answer)):
            self.why = self._against(tempting)
        self.playback.play(self.puzzle.line)

    def _against(self, move: Move) -> MoveComparison:
        """So few cards are left that both moves are solved at once, and need no process of their own."""
        return compare(self.view, self.puzzle.answer, move)

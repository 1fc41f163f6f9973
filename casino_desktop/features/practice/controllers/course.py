"""Plays the lessons on a table."""

from PySide6.QtCore import QObject, Qt, Signal

from casino_desktop.engine.moves import Move
from casino_desktop.engine.position import Position
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.lessons import DEALER, LEARNER, Lesson, WrongTry, lessons_for, slip_of
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.host.snapshot import Arrival
from casino_desktop.household.services import Services
from casino_desktop.table.controller import TableController
from casino_desktop.table.frame import Frame

_READINGS = 2  # what scores, and how a game goes


class Course(QObject):
    """Steps through the lessons, and then through some steps that are only read."""

    changed = Signal()
    slipped = Signal(WrongTry)

    def __init__(self, services: Services) -> None:
        super().__init__()
        preferences = services.preferences
        self._record = SolvedPuzzles(services.store, preferences.now.person.id)
        self.rules = Rules.parse(preferences.now.rules)
        self.seats = preferences.now.person.seat, Seat.of("beginner")
        self.lessons = lessons_for(self.rules)
        self.length = len(self.lessons) + _READINGS
        self.step = 0
        self.solved = False  # the lesson on the table
        self.passed: set[int] = set()
        self.table = TableController(preferences, self)
        # Queued, because the table ends a gesture by clearing whatever was said during it.
        self.table.move_made.connect(self._on_move, Qt.ConnectionType.QueuedConnection)
        self.go_to(0)

    @property
    def lesson(self) -> Lesson | None:
        return self.lessons[self.step] if self.step < len(self.lessons) else None

    def go_to(self, step: int) -> None:
        if step not in range(self.length):
            return
        self.step, self.solved = step, False
        if self.lesson:
            self._present(self.lesson.position, Arrival.CUT)
        else:
            self.passed.add(step)
        self.changed.emit()

    def _on_move(self, move: Move) -> None:
        lesson = self.lesson
        if lesson is None or self.solved:
            return
        if move != lesson.answer:
            self.slipped.emit(slip_of(move, lesson.answer))
            return
        self.solved = True
        self.passed.add(self.step)
        self._record.add(lesson.id)
        self._present(lesson.position.play(move), Arrival.MOVE)
        self.changed.emit()

    def _present(self, position: Position, arrival: Arrival) -> None:
        self.table.present(Frame.of(position, self.seats, LEARNER, DEALER, can_move=True), arrival)

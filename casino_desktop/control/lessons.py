"""The lessons as data, and a course that plays them on a table."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Qt, Signal

from casino_desktop.assets import asset
from casino_desktop.control.frame import Arrival, Frame
from casino_desktop.control.table import TableController
from casino_desktop.engine import Move, Position
from casino_desktop.engine.cards import DECK
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat

_SEATS = (Seat(), Seat.of("beginner"))
_LEARNER, _DEALER = 0, 1
_STOCK = 32  # any will do, as long as the table does not announce the last deal

Text = Mapping[str, str]  # by language code


@dataclass(frozen=True)
class Lesson:
    name: str
    position: Position
    answer: Move
    title: Text
    task: Text
    nudge: Text  # follows a wrong move
    praise: Text


class Slip(Enum):
    """How a legal move differs from a lesson's answer."""

    LAID_DOWN = auto()
    TOOK_LESS = auto()
    TOOK_OTHER = auto()
    TOOK_INSTEAD = auto()
    BUILT_INSTEAD = auto()
    BUILT_OTHER = auto()


def lessons_for(rules: Rules) -> list[Lesson]:
    """The lessons that hold under these rules, set up to be played by them."""
    rules = rules.changed({"teams": "off", "partner-builds": "off"})
    options = {f"{option}:{value}" for option, value in rules.settings}
    stored = tomllib.loads(asset("lessons", "lessons.toml").read_text(encoding="utf-8"))
    return [
        Lesson(
            name,
            _with_stock(Position.parse(f"rules={rules}; {lesson['position']}")),
            Move.parse(lesson["answer"]),
            *(lesson[part] for part in ("title", "task", "nudge", "praise")),
        )
        for name, lesson in stored.items()
        if options.isdisjoint(lesson.get("unless", ()))
    ]


def slip_of(move: Move, answer: Move) -> Slip:
    if move.is_trail:
        return Slip.LAID_DOWN
    if move.is_build:
        return Slip.BUILT_OTHER if answer.is_build else Slip.BUILT_INSTEAD
    if not answer.is_capture:
        return Slip.TOOK_INSTEAD
    return Slip.TOOK_LESS if move.cards <= answer.cards else Slip.TOOK_OTHER


def _with_stock(position: Position) -> Position:
    named = position.hands[_LEARNER] | position.hands[_DEALER] | position.table.cards
    return replace(position, stock=tuple(card for card in DECK if card not in named)[:_STOCK])


class Course(QObject):
    """Steps through the lessons, and then through some steps that are only read."""

    changed = Signal()
    slipped = Signal(Slip)

    def __init__(self, table: TableController, rules: Rules, readings: int) -> None:
        super().__init__(table)
        self.lessons = lessons_for(rules)
        self.length = len(self.lessons) + readings
        self.step = 0
        self.solved = False  # the lesson on the table
        self.passed: set[int] = set()
        self._table = table
        # Queued, because the table ends a gesture by clearing whatever was said during it.
        table.move_made.connect(self._on_move, Qt.ConnectionType.QueuedConnection)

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
        self._present(lesson.position.play(move), Arrival.MOVE)
        self.changed.emit()

    def _present(self, position: Position, arrival: Arrival) -> None:
        self._table.present(Frame.of(position, _SEATS, _LEARNER, _DEALER, can_move=True), arrival)

"""Runs exercises of any kind on a table: lessons, puzzles and the player's own mistakes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.engine import Move, Position
from casino_desktop.engine.moves import PASS
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import View
from casino_desktop.features.play.controllers.why import Why
from casino_desktop.features.practice.solved_puzzles import SolvedPuzzles
from casino_desktop.host.snapshot import Arrival
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.person import Person
from casino_desktop.household.services import Services
from casino_desktop.table.controller import TableController
from casino_desktop.table.frame import Frame
from casino_desktop.table.playback import Playback
from casino_desktop.table.pointing import NO_POINTING, Pointing

_PAUSE_SECONDS = 0.9  # between moves, whatever the speed of the animations


class Exercise(Protocol):
    """A position in which the player is to move, and a move that is right there."""

    @property
    def id(self) -> str: ...

    @property
    def position(self) -> Position: ...

    @property
    def answer(self) -> Move: ...


AnExercise = TypeVar("AnExercise", bound=Exercise)


class ExerciseRunner(QObject, Generic[AnExercise]):
    """Poses one exercise of a list at a time, takes the player's try, and plays out what follows.

    A subclass says in `_judge` what a move leads to, and poses its first exercise when it is made.
    """

    changed = Signal()
    solved = Signal()  # the player's own try was right

    others: tuple[str, ...] = ("expert",)  # the levels whose names and faces the other seats have
    one_round = True
    move_connection = Qt.ConnectionType.DirectConnection

    def __init__(
        self,
        services: Services,
        exercises: Sequence[AnExercise],
        coach: Thinker | None = None,
        learner: Person | None = None,
    ) -> None:
        """With a `coach`, Why? can be asked of whatever is `explained`.

        The `learner` is the person playing, unless another is given.
        """
        super().__init__()
        self.exercises, self.index = exercises, 0
        self.move: Move | None = None  # the latest try at this exercise, or its revealed answer
        self.is_revealed = False
        self.has_completed = False  # that try passed the only exercise that was left
        self.table = TableController(services.preferences, self)
        self.playback = Playback(services.clock, services.preferences, _PAUSE_SECONDS, self._show)
        self.why = Why(self.table, coach.ask, services.clock) if coach else None
        self._is_active = True
        self._services, self._person = services, learner or services.preferences.now.person
        self.table.move_made.connect(self._on_move, self.move_connection)
        if self.why:
            self.why.opened.connect(self._pace)
            self.why.closed.connect(self._pace)

    @cached_property
    def passed(self) -> SolvedPuzzles:
        return SolvedPuzzles(self._services.store, self._person.id)

    @property
    def length(self) -> int:
        return len(self.exercises)

    @property
    def exercise(self) -> AnExercise:
        return self.exercises[self.index]

    @property
    def view(self) -> View:
        """What the player sees before their move."""
        return self.exercise.position.view(self.exercise.position.turn)

    @property
    def seats(self) -> tuple[Seat, ...]:
        position = self.exercise.position
        seats = list(map(Seat.of, self.others[: len(position.hands) - 1]))
        seats.insert(position.turn, self._person.seat)
        return tuple(seats)

    @property
    def dealer(self) -> int:
        return len(self.exercise.position.hands) - 1

    @property
    def shows_all_hands(self) -> bool:
        return False

    @property
    def is_asking(self) -> bool:
        """Whether the position on the table still waits for its move."""
        return len(self.playback.line) == 1

    @property
    def is_played_out(self) -> bool:
        return not (self.is_asking or self.playback.has_next)

    @property
    def explained(self) -> MoveComparison | None:
        """What the coach is speaking of: a wrong try while it `is_asking`, and afterwards the answer."""
        return None

    @property
    def pointing(self) -> Pointing:
        warned = self.explained if self.is_asking else None
        return Pointing.for_warning(self.view, warned) if warned else NO_POINTING

    def explain(self) -> None:
        """Opens Why?, which keeps the answer to itself until it has been found or asked for."""
        if self.why and (comparison := self.explained):
            first = comparison.worse if self.is_asking else None
            self.why.open(self.view, comparison, first, hides_better=self.is_asking)

    def is_passed(self, index: int) -> bool:
        return self.exercises[index].id in self.passed.ids

    def next_index(self) -> int | None:
        """Returns where Next leads, or None after the last exercise."""
        return self.index + 1 if self.index + 1 < self.length else None

    def pose(self, index: int) -> None:
        """Sets an exercise on the table afresh. An index outside the list is ignored."""
        if index in range(self.length):
            self.index, self.move, self.is_revealed = index, None, False
            self.has_completed = False
            self._set_table()

    def reveal(self) -> None:
        """Makes the right move for the player, which passes nothing."""
        if self.table.can_move:
            self.move, self.is_revealed = self.exercise.answer, True
            self._judge(self.move)

    def set_active(self, active: bool) -> None:
        self._is_active = active
        self._pace()

    def _pace(self) -> None:
        self.playback.set_paused(not self._is_active or bool(self.why and self.why.is_open))

    def _judge(self, move: Move) -> None:
        """Answers a legal move, which is the player's own unless `is_revealed`."""
        raise NotImplementedError

    def _pass(self) -> None:
        left = [index for index in range(len(self.exercises)) if not self.is_passed(index)]
        self.has_completed = left == [self.index]
        self.passed.add(self.exercise.id)

    def _first_unpassed(self, indexes: Sequence[int]) -> int:
        """Returns the first of these that is yet to be passed, or simply the first when all are."""
        return next((index for index in indexes if not self.is_passed(index)), indexes[0])

    def _set_table(self) -> None:
        self.playback.reset([self.exercise.position])
        self._show(Arrival.CUT)

    def _on_move(self, move: Move) -> None:
        if self.is_asking:
            self.move, self.is_revealed = move, False
            self._judge(move)

    def _play(self, moves: Iterable[Move], is_right: bool = True) -> None:
        """Plays a line out from the exercise's position, with the first move at once."""
        line = list(accumulate(moves, Position.play, initial=self.exercise.position))
        if line[-1].call:  # or the captured cards would never reach their pile
            line.append(line[-1].play(PASS))
        self.playback.play(line, 1)
        if is_right and not self.is_revealed:
            self.solved.emit()

    def _show(self, arrival: Arrival) -> None:
        frame = Frame.of(
            self.playback.position,
            self.seats,
            self.exercise.position.turn,
            self.dealer,
            can_move=self.is_asking,
            open_hands=self.shows_all_hands,
        )
        self.table.present(replace(frame, one_round=self.one_round), arrival)
        self.changed.emit()

"""Sets puzzles on a table, judges the player's tries and plays the answer out."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable
from casino_desktop.coach import puzzles
from casino_desktop.control.frame import Frame
from casino_desktop.control.services import Services
from casino_desktop.control.table import TableController
from casino_desktop.engine import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import Step
from casino_desktop.host.snapshot import Arrival
from casino_desktop.players.analysis import solve
from casino_desktop.storage.days import Days, Diary
from casino_desktop.storage.solved_puzzles import SolvedPuzzles

_PAUSE_SECONDS = 0.9  # between the answer's moves, whatever the speed of the animations


class Stage(Enum):
    ASKING = auto()
    ANSWERING = auto()
    OVER = auto()


class Puzzles(QObject):
    changed = Signal()

    def __init__(self, services: Services, days: Days, day: date) -> None:
        """It opens on that day's puzzle, for the person playing."""
        super().__init__()
        self.day, self._days, self._clock = day, days, services.clock
        self._person, days_puzzle = services.preferences.now.person, puzzles.of_the_day(day)
        self.all = puzzles.load()
        if days_puzzle.id not in (puzzle.id for puzzle in self.all):
            self.all.append(days_puzzle)
        self.solved = SolvedPuzzles(services.store, self._person.id)
        self.index = self.days_index = [puzzle.id for puzzle in self.all].index(days_puzzle.id)
        self.position = self.puzzle.position
        self.stage = Stage.ASKING
        self.tried: Move | None = None  # the player's latest move
        self.showing_ms: Callable[[], int] = lambda: 0
        self.table = TableController(services.preferences, self)
        self._revealed: set[int] = set()
        self._pause: Cancellable | None = None
        self.table.move_made.connect(self._on_move)
        self.pose(self.days_index)

    @property
    def is_of_today(self) -> bool:
        return self.day == self._clock.now().date()

    @property
    def deal_done(self) -> bool:
        return (self._person.id, self.day) in self._days.diary.deals

    @property
    def puzzle(self) -> puzzles.Puzzle:
        return self.all[self.index]

    @property
    def seat(self) -> int:
        return self.puzzle.position.turn

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._person.seat if seat == self.seat else Seat.of("expert") for seat in range(2))

    def is_solved(self, index: int) -> bool:
        return self.all[index].id in self.solved.ids

    def reply_to(self, move: Move) -> Step:
        """The opponent's best answer to a first move. So few cards are left that it is solved at once."""
        position = self.puzzle.position.play(move)
        margins = solve(position)
        assert margins
        reply = max(margins, key=lambda each: (margins[each], each.is_capture, len(each.used)))
        return position.play(reply).steps[-1]

    def pose(self, index: int) -> None:
        self.index = index
        self.position, self.stage, self.tried = self.puzzle.position, Stage.ASKING, None
        self._present(Arrival.CUT)

    def next_unsolved(self) -> int:
        """Simply the next, when all are solved."""
        later = [(self.index + step) % len(self.all) for step in range(1, len(self.all))]
        return next((index for index in later if not self.is_solved(index)), later[0])

    def reveal(self) -> None:
        """A puzzle whose answer was just shown does not count as solved."""
        if self.stage is Stage.ASKING:
            self._revealed.add(self.index)
            self.stage, self.tried = Stage.ANSWERING, None
            self.play_on()

    def play_on(self) -> None:
        if self.stage is Stage.ANSWERING:
            self.position = self.position.play(self.puzzle.line[len(self.position.steps)])
            self.stage = Stage.OVER if self.position.is_over else Stage.ANSWERING
            self._present(Arrival.MOVE)

    def set_paused(self, paused: bool) -> None:
        if self._pause:
            self._pause.cancel()
        if not paused and self.stage is Stage.ANSWERING and not self.table.preferences.now.wait_for_click:
            self._pause = self._clock.call_later(self.showing_ms() / 1000 + _PAUSE_SECONDS, self.play_on)

    def _on_move(self, move: Move) -> None:
        self.tried = move
        if move != self.puzzle.answer:
            self.changed.emit()
            return
        if self.index not in self._revealed:
            self.solved.add(self.puzzle.id)
            if self.index == self.days_index:
                self._days.note(Diary(puzzles=frozenset([(self._person.id, self.day)])))
        self.stage = Stage.ANSWERING
        self.play_on()

    def _present(self, arrival: Arrival) -> None:
        asking = self.stage is Stage.ASKING
        frame = Frame.of(self.position, self.seats, self.seat, dealer=1, can_move=asking, open_hands=True)
        self.table.present(replace(frame, one_round=True), arrival)
        self.set_paused(False)
        self.changed.emit()

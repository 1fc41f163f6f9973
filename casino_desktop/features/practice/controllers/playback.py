"""Sets a position on a table for the player to move in, and then plays a line of moves out."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine import Move, Position
from casino_desktop.engine.seats import Seat
from casino_desktop.host.snapshot import Arrival
from casino_desktop.table.controller import TableController
from casino_desktop.table.frame import Frame

_PAUSE_SECONDS = 0.9  # between moves, whatever the speed of the animations


class Stage(Enum):
    ASKING = auto()
    PLAYING = auto()
    OVER = auto()


class Playback(QObject):
    """Seen from the seat that is to move in the position posed."""

    changed = Signal()

    position: Position

    def __init__(self, table: TableController, clock: Clock) -> None:
        super().__init__(table)
        self._table, self._clock = table, clock
        self.stage = Stage.ASKING
        self.showing_ms: Callable[[], int] = lambda: 0  # how much longer the cards will be moving
        self._seats: tuple[Seat, ...] = ()
        self._viewer, self._dealer, self._open_hands = 0, 0, False
        self._coming: list[Move] = []
        self._pause: Cancellable | None = None

    @property
    def waits_for_click(self) -> bool:
        return self.stage is Stage.PLAYING and self._table.preferences.now.wait_for_click

    def pose(
        self, position: Position, seats: tuple[Seat, ...], open_hands: bool = False, dealer: int | None = None
    ) -> None:
        """The last seat deals, unless another is named."""
        self.position, self.stage = position, Stage.ASKING
        self._dealer = len(seats) - 1 if dealer is None else dealer
        self._seats, self._viewer, self._open_hands = seats, position.turn, open_hands
        self._present(Arrival.CUT)

    def play(self, line: Iterable[Move], open_hands: bool = False) -> None:
        """The first move at once. With `open_hands`, the other hands are turned up from then on."""
        self._open_hands |= open_hands
        self._coming, self.stage = list(line), Stage.PLAYING
        self.play_on()

    def play_on(self) -> None:
        if self.stage is Stage.PLAYING:
            self.position = self.position.play(self._coming.pop(0))
            self.stage = Stage.PLAYING if self._coming else Stage.OVER
            self._present(Arrival.MOVE)

    def set_paused(self, paused: bool) -> None:
        if self._pause:
            self._pause.cancel()
        if not paused and self.stage is Stage.PLAYING and not self.waits_for_click:
            self._pause = self._clock.call_later(self.showing_ms() / 1000 + _PAUSE_SECONDS, self.play_on)

    def _present(self, arrival: Arrival) -> None:
        frame = Frame.of(
            self.position,
            self._seats,
            self._viewer,
            dealer=self._dealer,
            can_move=self.stage is Stage.ASKING,
            open_hands=self._open_hands,
        )
        self._table.present(replace(frame, one_round=True), arrival)
        self.set_paused(False)
        self.changed.emit()

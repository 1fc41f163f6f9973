"""Times a computer's move: it thinks at once, and moves when the table is ready for it."""

from collections.abc import Callable

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.host.computers import Computers


class ComputerTurn:
    """Times a computer's move: it thinks at once, and plays when any delay has also run out."""

    def __init__(self, clock: Clock, computers: Computers, play: Callable[[Move], object]) -> None:
        self._clock, self._computers, self._play = clock, computers, play
        self._thought: Cancellable | None = None
        self._delay: Cancellable | None = None
        self._answer: Move | None = None

    def start(self, level: str, view: View) -> None:
        if self._thought is None:
            self._thought = self._computers.choose(level, view, self._on_answer)

    def delay(self, seconds: float) -> None:
        if self._delay:
            self._delay.cancel()
        self._delay = self._clock.call_later(seconds, self._on_time)

    def stop(self) -> None:
        for pending in filter(None, (self._thought, self._delay)):
            pending.cancel()
        self._thought = self._delay = self._answer = None

    def _on_answer(self, move: Move) -> None:
        self._answer = move
        if self._delay is None:
            self._play(move)

    def _on_time(self) -> None:
        self._delay = None
        if self._answer:
            self._play(self._answer)

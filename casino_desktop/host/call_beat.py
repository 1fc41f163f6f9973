"""The short wait after a capture, in which the partner may call shiya."""

from collections.abc import Callable

from casino_desktop.clock import Clock, Timer

USUAL_TEMPO = 1.0
_SHORTEST_SECONDS = 2.0  # to see the capture and reach the button, even with no animation


class CallBeat:
    """Times the wait. Its length follows the table's pace alone, or it would tell what the partner holds."""

    def __init__(self, clock: Clock, ended: Callable[[], object]) -> None:
        self.tempo = USUAL_TEMPO  # what the length of an animation is multiplied by
        self._timer, self._ended = Timer(clock), ended
        self._begun_seconds = 0.0

    @property
    def is_running(self) -> bool:
        return self._timer.is_running

    @property
    def seconds(self) -> float:
        """The length of the beat that is running, or else of the next one."""
        return self._begun_seconds if self.is_running else max(_SHORTEST_SECONDS, 1 + 2 * self.tempo)

    def start(self) -> None:
        self._begun_seconds = self.seconds
        self._timer.start(self._begun_seconds, self._ended)

    def stop(self) -> None:
        self._timer.cancel()

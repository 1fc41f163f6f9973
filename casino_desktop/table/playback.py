"""Plays a line of moves out on a table, one move at a time."""

from collections.abc import Callable, Sequence

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine.position import Position
from casino_desktop.host.snapshot import Arrival
from casino_desktop.household.preferences import Preferences


class Playback:
    """Steps through a line of positions, and calls `show` at each, which should put `position` on the table.

    Between two moves it lets the cards land, and then waits `pause` seconds. If the player has chosen to
    wait for a click, only the first move comes by itself, and the call that ends a capture.
    """

    def __init__(
        self, clock: Clock, preferences: Preferences, pause: float, show: Callable[[Arrival], object]
    ) -> None:
        self.line: Sequence[Position] = ()
        self.step = 0
        self.showing_ms: Callable[[], int] = lambda: 0  # how much longer the cards will be moving
        self._timer, self._preferences, self._pause, self._show = Timer(clock), preferences, pause, show

    @property
    def position(self) -> Position:
        return self.line[self.step]

    @property
    def has_next(self) -> bool:
        return self.step + 1 < len(self.line)

    @property
    def waits_for_click(self) -> bool:
        is_between_turns = self.has_next and self.step > 0 and not self.position.call
        return is_between_turns and self._preferences.now.wait_for_click

    def reset(self, line: Sequence[Position] = ()) -> None:
        """Stops, and stands at the start of another line without showing it."""
        self._timer.cancel()
        self.line, self.step = line, 0

    def play(self, line: Sequence[Position], step: int = 0) -> None:
        """Shows one step of a line at once, and goes on from there by itself."""
        self.line = line
        self.go_to(step)
        self.set_paused(False)

    def play_on(self) -> None:
        if self.has_next:
            self.play(self.line, self.step + 1)

    def go_to(self, step: int) -> None:
        """Shows a step, if the line has it, and no longer goes on by itself."""
        self._timer.cancel()
        if step in range(len(self.line)):
            before, self.step = self.step, step
            self._show(Arrival.MOVE if step == before + 1 else Arrival.JUMP)

    def set_paused(self, paused: bool) -> None:
        self._timer.cancel()
        if not paused and self.has_next and not self.waits_for_click:
            self._timer.start(self.showing_ms() / 1000 + self._pause, self.play_on)

"""Has the coach imagine how play might go on after a move, and plays that line out."""

from collections.abc import Callable

from casino_desktop.clock import Clock
from casino_desktop.coach.judging import Judging
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.features.review import imagined
from casino_desktop.host.snapshot import Arrival
from casino_desktop.household.preferences import Preferences
from casino_desktop.table.playback import Playback

_PAUSE_SECONDS = 1.1  # between moves, whatever the speed of the animations


class Imagining(Playback):
    """Plays an imagined line. It `is_on` as soon as it is started, and its `line` comes a little later."""

    def __init__(
        self, judging: Judging, preferences: Preferences, clock: Clock, show: Callable[[Arrival], object]
    ) -> None:
        super().__init__(clock, preferences, _PAUSE_SECONDS, show)
        self._judging = judging
        self._asked: tuple[View, Move, Move, int] | None = None

    @property
    def is_on(self) -> bool:
        return self._asked is not None

    def start(self, view: View, move: Move, rival: Move, attempt: int = 0) -> None:
        self.set_paused(True)
        self._asked = view, move, rival, attempt
        self._judging.run_first(imagined.imagine, *self._asked, done=self.play, failed=self.show_real_cards)

    def deal_again(self) -> None:
        if self._asked:
            self.start(*self._asked[:3], self._asked[3] + 1)

    def stop(self) -> None:
        self.reset()
        self._judging.cancel_job(imagined.imagine)
        self._asked = None

    def show_real_cards(self) -> None:
        self.stop()
        self._show(Arrival.JUMP)

"""A wish to take a move back, which waits for the other people's yes."""

from collections.abc import Callable

from casino_desktop.clock import Clock

ANSWER_SECONDS = 30


class UndoRequest:
    """One that nobody answers is declined."""

    def __init__(
        self, seat: int, revision: int, awaits: frozenset[int], clock: Clock, decline: Callable[[], None]
    ) -> None:
        self.seat, self.revision, self.awaits = seat, revision, awaits
        self._deadline = clock.call_later(ANSWER_SECONDS, decline)

    def end(self) -> None:
        self._deadline.cancel()

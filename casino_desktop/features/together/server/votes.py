"""What the people at a table have yet to agree on, at one revision: going on, or taking a move back."""

from collections.abc import Callable

from casino_desktop.clock import Cancellable, Clock

ANSWER_SECONDS = 30


class Votes:
    """A request to undo that nobody answers is declined. `declined` is called with the seat that asked."""

    def __init__(self, clock: Clock, declined: Callable[[int], None]) -> None:
        self.ready: set[int] = set()
        self.undo_asker: int | None = None
        self.undo_awaits: frozenset[int] = frozenset()
        self.may_ask = True  # once, or one guest could hold the table up for ever
        self._clock, self._declined = clock, declined
        self._deadline: Cancellable | None = None

    def ask_undo(self, seat: int, others: frozenset[int]) -> None:
        self.undo_asker, self.undo_awaits, self.may_ask = seat, others, False
        self._deadline = self._clock.call_later(ANSWER_SECONDS, self.decline_undo)

    def decline_undo(self) -> None:
        if (asker := self.end_undo()) is not None:
            self._declined(asker)

    def end_undo(self) -> int | None:
        """Returns who had asked."""
        if self._deadline:
            self._deadline.cancel()
        asker, self.undo_asker, self.undo_awaits = self.undo_asker, None, frozenset()
        return asker

    def start_anew(self) -> None:
        """When the game has moved on, which also answers a request to undo."""
        self.ready.clear()
        self.may_ask = True
        self.decline_undo()

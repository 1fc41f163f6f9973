"""Times how long each guest has been away from a lobby."""

from collections.abc import Callable, Set

from casino_desktop.clock import Cancellable, Clock

LOBBY_AWAY_SECONDS = 60


class Absences:
    """Calls `overdue` with the token of a guest who has been away for `LOBBY_AWAY_SECONDS` on end.

    It goes by token, since the host may move a guest to another seat meanwhile.
    """

    def __init__(self, clock: Clock, overdue: Callable[[str], None]) -> None:
        self._clock, self._overdue = clock, overdue
        self._timers: dict[str, Cancellable] = {}

    def follow(self, away: Set[str]) -> None:
        """Takes the tokens of all who are away now."""
        for token in self._timers.keys() - away:
            self._timers.pop(token).cancel()
        for token in away - self._timers.keys():
            self._start(token)

    def _start(self, token: str) -> None:
        self._timers[token] = self._clock.call_later(LOBBY_AWAY_SECONDS, lambda: self._overdue(token))

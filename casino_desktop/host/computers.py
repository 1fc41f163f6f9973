"""Where the host gets the computers' moves."""

from collections.abc import Callable
from typing import Protocol

from casino_desktop.clock import Cancellable
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.host.thinker import Thinker
from casino_desktop.players.bot import choose


class Computers(Protocol):
    def choose(self, level: str, view: View, done: Callable[[Move], None]) -> Cancellable:
        """Starts choosing a move. It calls `done` later, never before it has returned."""


class ThinkingComputers:
    """Chooses moves in the thinker's process. If that keeps failing, a casual move is chosen here."""

    def __init__(self, thinker: Thinker, fell_back: Callable[[], object]) -> None:
        self._thinker, self._fell_back = thinker, fell_back

    def choose(self, level: str, view: View, done: Callable[[Move], None]) -> Cancellable:
        def stand_in() -> None:
            self._fell_back()
            done(choose("casual", view))

        return self._thinker.ask(choose, level, view, done=done, failed=stand_in)

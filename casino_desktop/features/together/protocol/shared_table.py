"""What every screen knows of a table with guests: who is there, and what a window may ask of it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from casino_desktop.host.snapshot import Presence
from casino_desktop.host.table_host import TableHost


@dataclass(frozen=True)
class LobbyState:
    """Who is at the table, and what they are waiting for. Every seat is told the same."""

    started: bool
    presence: tuple[Presence, ...]  # by seat
    ready: frozenset[int]  # for the next round, or for the next game
    hints: bool
    undo_asker: int | None = None
    undo_awaits: frozenset[int] = frozenset()  # the seats that have yet to agree

    @property
    def players(self) -> frozenset[int]:
        """The seats of the people who play for themselves, and so have a vote."""
        own = Presence.HERE, Presence.CONNECTED, Presence.AWAY
        return frozenset(seat for seat, presence in enumerate(self.presence) if presence in own)


class SharedTable(TableHost, Protocol):
    """A `TableHost` with guests. Its listeners are also called when the lobby state changes."""

    on_said: Callable[[int, str], None]  # a seat, and one of `words.PHRASES`
    on_refused: Callable[[str], None]  # a reason, for `words.denial_text`

    @property
    def lobby_state(self) -> LobbyState: ...

    def answer_undo(self, yes: bool) -> None: ...

    def say(self, phrase: str) -> None: ...

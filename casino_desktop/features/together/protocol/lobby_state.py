"""Describes who is at a table with guests, and what they are waiting for. Every seat is told the same."""

from dataclasses import dataclass

from casino_desktop.host.snapshot import Presence


@dataclass(frozen=True)
class LobbyState:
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

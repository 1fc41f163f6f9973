"""Keeps a game's end for a guest who may have missed it, since the host's rematch waits for nobody."""

from casino_desktop.engine.record import Record
from casino_desktop.features.together.protocol.lobby_state import Gathering
from casino_desktop.features.together.server.guest_connection import APP, Visitor
from casino_desktop.features.together.server.saved_tables import Chair
from casino_desktop.host.snapshot import Snapshot


class Endings:
    def __init__(self) -> None:
        self._by_seat: dict[int, tuple[str, Snapshot, Gathering, Record]] = {}

    def keep(self, chair: Chair, snapshot: Snapshot, gathering: Gathering, record: Record) -> None:
        self._by_seat[chair.seat] = chair.token, snapshot, gathering, record

    def forget(self, seat: int) -> None:
        """A guest who plays on has seen it."""
        self._by_seat.pop(seat, None)

    def tell(self, visitor: Visitor, chair: Chair) -> None:
        """Only a copy of the app has statistics to count it in."""
        kept = self._by_seat.pop(chair.seat, None)
        if kept and kept[0] == chair.token and visitor.client == APP:
            visitor.tell(*kept[1:])

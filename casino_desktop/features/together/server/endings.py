"""Keeps a game's end for a guest who may have missed it, since the host's rematch waits for nobody."""

from casino_desktop.engine.record import Record
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.server.guest_connection import APP, GuestConnection
from casino_desktop.features.together.server.saved_tables import GuestSeat
from casino_desktop.host.snapshot import Snapshot


class Endings:
    def __init__(self) -> None:
        self._by_seat: dict[int, tuple[str, Snapshot, LobbyState, Record]] = {}

    def save(
        self, guest_seat: GuestSeat, snapshot: Snapshot, lobby_state: LobbyState, record: Record
    ) -> None:
        self._by_seat[guest_seat.seat] = guest_seat.token, snapshot, lobby_state, record

    def forget(self, seat: int) -> None:
        """A guest who plays on has seen it."""
        self._by_seat.pop(seat, None)

    def tell(self, connection: GuestConnection, guest_seat: GuestSeat) -> None:
        """Only a copy of the app has statistics to count it in."""
        kept = self._by_seat.pop(guest_seat.seat, None)
        if kept and kept[0] == guest_seat.token and connection.client == APP:
            connection.tell(*kept[1:])

"""The other screens at a table, as this one knows them: who is there, and who is being waited for."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Clock, Timer
from casino_desktop.features.together.client.joined_table import ConnectionState, JoinedTable
from casino_desktop.features.together.protocol.shared_table import LobbyState, SharedTable
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.features.together.server.table_server import HostedTable
from casino_desktop.host.snapshot import Arrival, Phase, Presence, Snapshot

LONG_AWAY = timedelta(seconds=20)
MISSING = (Presence.AWAY, Presence.FREE, Presence.STAND_IN)


class GuestEvent(Enum):
    LEFT = auto()
    RETURNED = auto()
    JOINED = auto()
    FREED = auto()
    HANDED_OVER = auto()
    UNDONE = auto()
    NOT_UNDONE = auto()
    HINTS_ALLOWED = auto()
    HINTS_FORBIDDEN = auto()
    RECONNECTED = auto()


@dataclass(frozen=True)
class GuestUpdate:
    event: GuestEvent
    seat: int = 0


BECOMING = {
    Presence.AWAY: GuestEvent.LEFT,
    Presence.CONNECTED: GuestEvent.RETURNED,
    Presence.FREE: GuestEvent.FREED,
    Presence.STAND_IN: GuestEvent.HANDED_OVER,
}


class Guests(QObject):
    changed = Signal()
    happened = Signal(GuestUpdate)
    said = Signal(int, str)  # a seat, and one of `words.PHRASES`
    refused = Signal(str)

    def __init__(self, table: SharedTable, clock: Clock, parent: QObject) -> None:
        super().__init__(parent)
        self.table, self._clock = table, clock
        # Only the host has a server.
        self.game_server = table.game_server if isinstance(table, HostedTable) else None
        self.joined = table if isinstance(table, JoinedTable) else None
        self._known = self.lobby_state, self._snapshot, self.is_in_touch
        self._away_since: dict[int, datetime] = {}
        self._waited_for: set[int] = set()  # the absent seats that the host has chosen to wait for
        self._known_plain: set[str] = set()  # the tokens of the unencrypted guests that the host has seen
        self._active = False
        self._overdue_timer = Timer(clock)
        table.on_said, table.on_refused = self.said.emit, self.refused.emit
        self._time_absences()

    @property
    def lobby_state(self) -> LobbyState:
        return self.table.lobby_state

    @property
    def is_in_touch(self) -> bool:
        return not self.joined or self.joined.connection_state is ConnectionState.SEATED

    @property
    def can_say(self) -> bool:
        return bool(self.table.played_here) and self.is_in_touch

    @property
    def refusal(self) -> str:
        """The reason that this guest has lost their seat for good, or "" if they have not."""
        return self.joined.refusal if self.joined else ""

    @property
    def knocks(self) -> list[GuestConnection]:
        return list(self.game_server.admission.knocks) if self.game_server else []

    @property
    def invited(self) -> list[int]:
        """The seats that the host can take from a guest."""
        return [each.seat for each in self.game_server.saved_table.taken] if self.game_server else []

    @property
    def plain_seats(self) -> list[int]:
        """The seats whose guest does not encrypt. Only the host knows."""
        return self.game_server.plain_seats if self.game_server else []

    @property
    def unseen_plain_seats(self) -> list[int]:
        return [seat for seat, token in self._plain_tokens().items() if token not in self._known_plain]

    @property
    def unready(self) -> list[int]:
        return sorted(self.lobby_state.players - self.lobby_state.ready)

    @property
    def is_ready(self) -> bool:
        """Whether this screen has asked for the next round, or the next game."""
        return any(seat in self.lobby_state.ready for seat in self.table.played_here)

    @property
    def is_asked_to_undo(self) -> bool:
        awaits = self.lobby_state.undo_awaits
        return self.is_in_touch and any(seat in awaits for seat in self.table.played_here)

    @property
    def overdue(self) -> int | None:
        """A seat that has held the game up for long enough that the host is offered a computer for it."""
        snapshot, presence, now = self._snapshot, self.lobby_state.presence, self._clock.now()
        to_move = [] if snapshot.view.call else [snapshot.view.turn]  # a call is not waited for
        awaited = {Phase.PLAY: to_move, Phase.SCORE: self.unready}.get(snapshot.phase, [])
        for seat in awaited if self.game_server else ():
            is_long_away = seat in self._away_since and now - self._away_since[seat] >= LONG_AWAY
            if (is_long_away or presence[seat] is Presence.FREE) and seat not in self._waited_for:
                return seat
        return None

    def wait_for(self, seat: int) -> None:
        """Stops offering a computer for a seat until its next absence."""
        self._waited_for.add(seat)
        self.changed.emit()

    def note_plain_seen(self) -> None:
        self._known_plain.update(self._plain_tokens().values())
        self.changed.emit()

    def set_active(self, active: bool) -> None:
        self._active = active
        self._time_absences()

    def follow(self) -> None:
        """Takes in a change of the table, and signals what is new in it."""
        news = self._news()
        self._known = self.lobby_state, self._snapshot, self.is_in_touch
        self._waited_for -= {each.seat for each in news if each.event in BECOMING.values()}
        self._time_absences()
        self.changed.emit()
        for each in news:
            self.happened.emit(each)

    @property
    def _snapshot(self) -> Snapshot:
        return self.table.snapshot(self.table.attended[0])

    def _plain_tokens(self) -> dict[int, str]:
        taken = self.game_server.saved_table.taken if self.game_server else []
        return {each.seat: each.token for each in taken if each.seat in self.plain_seats}

    def _news(self) -> list[GuestUpdate]:
        (before, shown, was_in_touch), now, snapshot = self._known, self.lobby_state, self._snapshot
        news = [GuestUpdate(GuestEvent.RECONNECTED)] if self.is_in_touch and not was_in_touch else []
        for seat, (old, new) in enumerate(zip(before.presence, now.presence, strict=True)):
            if old is not new and new in BECOMING and seat not in self.table.played_here:
                is_newcomer = old is Presence.FREE and new is not Presence.STAND_IN
                news.append(GuestUpdate(GuestEvent.JOINED if is_newcomer else BECOMING[new], seat))
        if before.undo_asker is not None and now.undo_asker is None:
            went_back = snapshot.arrival is Arrival.JUMP and _progress(snapshot) < _progress(shown)
            outcome = GuestEvent.UNDONE if went_back else GuestEvent.NOT_UNDONE
            news.append(GuestUpdate(outcome, before.undo_asker))
        if before.hints != now.hints:
            news.append(GuestUpdate(GuestEvent.HINTS_ALLOWED if now.hints else GuestEvent.HINTS_FORBIDDEN))
        return news

    def _time_absences(self) -> None:
        now = self._clock.now()
        away = [seat for seat, presence in enumerate(self.lobby_state.presence) if presence is Presence.AWAY]
        self._away_since = {seat: self._away_since.get(seat, now) for seat in away}
        waits = [since + LONG_AWAY - now for since in self._away_since.values() if now - since < LONG_AWAY]
        self._overdue_timer.cancel()
        if waits and self._active and self.game_server:
            self._overdue_timer.start(min(waits).total_seconds(), self.follow)


def _progress(snapshot: Snapshot) -> tuple[int, int]:
    return snapshot.round_index, len(snapshot.view.steps)

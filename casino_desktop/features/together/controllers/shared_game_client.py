"""This screen's side of a game with other screens, whether it hosts that game or has joined it."""

from collections import deque
from dataclasses import replace

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine.moves import Move
from casino_desktop.engine.seats import people_among
from casino_desktop.features.play.controllers import game_client
from casino_desktop.features.play.controllers.game_client import Awaiting, GameClient, Snapshots
from casino_desktop.features.play.controllers.games import Games
from casino_desktop.features.together.controllers.guests import Guests
from casino_desktop.features.together.protocol.shared_table import SharedTable
from casino_desktop.features.together.words import guest_name
from casino_desktop.host.commands import Play
from casino_desktop.host.snapshot import Arrival, Presence, Snapshot
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.services import Services
from casino_desktop.table.frame import Frame

_MOST_QUEUED = 2  # any more are shown at once, so that a slow table never falls far behind


class SharedGameClient(GameClient):
    """A client that knows who is at the other screens, and shows their moves one at a time."""

    def __init__(self, shared: SharedTable, preferences: Preferences, coach: Thinker, clock: Clock) -> None:
        super().__init__(shared, preferences, coach, clock)
        self.shared = shared
        self.guests = Guests(shared, clock, self)
        self._queue: deque[Snapshots] = deque()  # moves from other screens that are yet to be shown
        self._queue_timer = Timer(clock)
        self._sent_at = 0  # the revision that the latest move answered
        self.guests.refused.connect(self._on_refused)

    @property
    def looks_on(self) -> bool:
        return not self.here

    @property
    def allows_hints(self) -> bool:
        return self.shared.lobby_state.hints and not self.looks_on

    @property
    def chooses_rules(self) -> bool:
        return super().chooses_rules and self.guests.game_server is not None

    @property
    def can_undo(self) -> bool:
        return self.guests.is_in_touch and super().can_undo

    def begin(self, deal: bool = False) -> None:
        self._show_queued()
        super().begin(deal)

    def set_active(self, active: bool) -> None:
        self.guests.set_active(active)
        super().set_active(active)
        self._show_queued()

    def play(self, move: Move) -> None:
        """Sends a move. A guest's card waits on the table until the host has answered."""
        view, self._sent_at = self.snapshot.view, self.snapshot.revision
        refusal = self.host.submit(Play(self.viewer, self._sent_at, move))
        if refusal is None and self.snapshot.view == view:
            self._set_sent(move)

    def _read(self) -> Snapshots:
        return {seat: _named(each) if self.looks_on else each for seat, each in super()._read().items()}

    def _on_host_changed(self) -> None:
        snapshots, queue = self._read(), self._queue
        last, now = (queue[-1] if queue else self._shown)[self.viewer], snapshots[self.viewer]
        if queue and now.view == last.view:
            queue[-1] = {seat: replace(each, arrival=last.arrival) for seat, each in snapshots.items()}
        elif (
            game_client.arrival_between(last, now) is Arrival.MOVE
            and now.view.steps[-1].seat not in self.here
        ):
            queue.append(snapshots)
            # The host's beat has begun, so whoever is to call must see the capture now.
            self._show_queued(0 if now.view.call and now.view.turn in self.here else _MOST_QUEUED)
        else:
            self._show_queued()
            self._show(snapshots)
        self.guests.follow()

    def _show_queued(self, most_left: int = 0) -> None:
        """Shows the queued moves. Up to `most_left` of them wait until the table has shown the last."""
        queue = self._queue
        while queue and (len(queue) > most_left or not self._showing_seconds()):
            self._show(queue.popleft())
        self._queue_timer.cancel()
        if queue:
            self._queue_timer.start(self._showing_seconds(), lambda: self._show_queued(len(queue) - 1))

    def _show(self, snapshots: Snapshots) -> None:
        before, self._shown = self.snapshot, snapshots
        if self.snapshot.view != before.view:
            self._present(game_client.arrival_between(before, self.snapshot))
        else:
            self._refresh_people()

    def _refresh_people(self) -> None:
        """Follows a change that moved no card, such as a guest leaving or the host coming back."""
        if self.awaiting in (Awaiting.COMPUTER, Awaiting.OTHER_SCREEN):
            self.awaiting = self._awaited(Arrival.JUMP, uncovered=False)
        if self.table.frame and self.table.frame != self._frame():
            self.table.relabel(self._frame())
        if self.guests.refusal:
            self.table.set_sent(None)
        elif self.table.sent and self._sent_at != self.snapshot.revision:
            self.play(self.table.sent)  # a host that was restarted has not heard it
        if (self.adviser.view is not None) != self._may_advise:
            self._advise()

    def _awaited_from(self, seat: int, arrival: Arrival) -> Awaiting:
        # No click is waited for, since that would hold the others up.
        by_computer = self.shared.lobby_state.presence[seat] in (Presence.COMPUTER, Presence.STAND_IN)
        return Awaiting.COMPUTER if by_computer else Awaiting.OTHER_SCREEN

    def _frame(self) -> Frame:
        frame, presence = super()._frame(), self.shared.lobby_state.presence
        can_move = frame.can_move and not self.guests.refusal
        return replace(frame, can_move=can_move, presence=presence, looks_on=self.looks_on)

    @property
    def _may_advise(self) -> bool:
        return super()._may_advise and not (self.table.sent or self.guests.refusal)

    def _on_refused(self, reason: str) -> None:
        if self.table.sent and reason != "undo-declined":
            self._set_sent(None)

    def _set_sent(self, move: Move | None) -> None:
        self.table.set_sent(move)
        self._advise()
        self.guests.follow()


def shared_client(table: SharedTable, services: Services, games: Games) -> SharedGameClient:
    """Makes this screen's client for a hosted or a joined table."""
    client = SharedGameClient(table, services.preferences, games.coach, services.clock)
    games.remember_places(client)
    games.judge_rounds(table)
    return client


def _named(snapshot: Snapshot) -> Snapshot:
    """Gives a lone person with no name a guest's, so that a screen that only watches calls nobody "You"."""
    seats = snapshot.seats
    if len(people := people_among(seats)) != 1 or seats[people[0]].name:
        return snapshot
    named = [replace(seat, name=guest_name(people[0] + 1)) if seat.is_person else seat for seat in seats]
    return replace(snapshot, seats=tuple(named))

"""This screen's side of a hosted game: whose cards it shows, and how long it lingers on each move."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from itertools import islice

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine.moves import Move
from casino_desktop.engine.seats import people_among
from casino_desktop.features.play.controllers.adviser import Adviser
from casino_desktop.features.play.snapshot_feed import SnapshotFeed
from casino_desktop.features.together.controllers.guests import Guests
from casino_desktop.features.together.protocol.shared_table import SharedTable
from casino_desktop.host.commands import NoteHint, Play, Ready, Redo, Rematch, Undo
from casino_desktop.host.snapshot import Arrival, Phase, Presence, Snapshot
from casino_desktop.host.table_host import TableHost
from casino_desktop.host.thinker import Thinker
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.person import person_at
from casino_desktop.household.preferences import Preferences
from casino_desktop.table.controller import TableController
from casino_desktop.table.frame import Frame

# Long enough that the rest of a triple click cannot land in the next turn.
_SHORTEST_BEAT_SECONDS = 0.25
_BEAT_SECONDS = 0.35


class Awaiting(Enum):
    """What the screen waits for."""

    MOVE = auto()  # from the person whose cards it shows
    COMPUTER = auto()
    GUEST = auto()  # a person at another screen
    CLICK = auto()  # before a computer may move
    UNCOVERING = auto()  # by the next of several people
    HANDOVER = auto()  # with open hands: the move is shown before the table turns to the next person
    READY = auto()  # to go on from a score


class GameClient(QObject):
    """It speaks for every seat at this screen, and outlives the page that shows it."""

    changed = Signal()
    hinted = Signal()
    reviewed = Signal()
    rematched = Signal()

    def __init__(
        self,
        host: TableHost,
        preferences: Preferences,
        coach: Thinker,
        clock: Clock,
        shared: SharedTable | None = None,
    ) -> None:
        """`shared` is the host once more, if it has other screens."""
        super().__init__()
        self.host, self.shared, self._clock = host, shared, clock
        self.table = TableController(preferences, self)
        self.adviser = Adviser(self.table, coach, clock)
        self.guests = Guests(shared, clock, self) if shared else None
        self.awaiting = Awaiting.READY
        # How much longer the table needs to show the last move. Only what moves by itself waits for that.
        self.showing_ms: Callable[[], int] = lambda: 0
        self._preferences = preferences
        self._active = self._paused = False
        self._sent_at = 0  # the revision that the latest move answered
        self._by_itself: Cancellable | None = None  # a forced move, or a handover
        self._feed = SnapshotFeed(host, shared is not None, clock, self._showing_seconds, self._show)
        turn = self._feed.shown[host.attended[0]].view.turn
        self.viewer = turn if turn in host.attended else host.attended[0]
        host.subscribe(self._on_host_changed)
        self.table.move_made.connect(self.adviser.offer)
        self.adviser.move_passed.connect(self.play)
        self.adviser.advice_given.connect(self.note_hint)
        if self.guests:
            self.guests.refused.connect(self._on_refused)

    @property
    def snapshot(self) -> Snapshot:
        return self._feed.shown[self.viewer]

    @property
    def people(self) -> list[int]:
        return people_among(self.snapshot.seats)

    @property
    def here(self) -> list[int]:
        """The people who play at this screen."""
        return self.host.played_here

    @property
    def looks_on(self) -> bool:
        """Whether this screen is only the table that the guests share."""
        return self.shared is not None and not self.here

    @property
    def allows_hints(self) -> bool:
        return self.shared is None or (self.shared.lobby_state.hints and not self.looks_on)

    @property
    def can_undo(self) -> bool:
        in_touch = self.guests is None or self.guests.is_in_touch
        return in_touch and any(snapshot.can_undo for snapshot in self._feed.shown.values())

    @property
    def can_redo(self) -> bool:
        return any(snapshot.can_redo for snapshot in self._feed.shown.values())

    def begin(self, deal: bool = False) -> None:
        """Puts the game on the table, as it stands."""
        self._feed.read_anew()
        self._present(Arrival.DEAL if deal else Arrival.CUT)

    def set_active(self, active: bool) -> None:
        """Whether its page is the one on top."""
        if self._active and not active:
            self.adviser.advise(None)
            self._preferences.follow_turn(None)
        self._active = active
        if self.guests:
            self.guests.set_active(active)
        self._feed.flush()
        if not active and self._takes_turns and self.awaiting is Awaiting.MOVE:
            self._present(Arrival.JUMP)  # someone else may be the one to come back
        self._advise()
        self._pace()

    def set_paused(self, paused: bool) -> None:
        """While paused, nothing moves by itself."""
        self._paused = paused
        self._pace()

    def play(self, move: Move) -> None:
        """A guest's card waits on the table until the host has answered."""
        view, self._sent_at = self.snapshot.view, self.snapshot.revision
        refusal = self.host.submit(Play(self.viewer, self.snapshot.revision, move))
        if self.guests and refusal is None and self.snapshot.view == view:
            self._set_sent(move)

    def proceed(self) -> None:
        """Ends a wait for a click."""
        if self.awaiting in (Awaiting.UNCOVERING, Awaiting.HANDOVER):
            self.viewer = self.snapshot.view.turn
            self._present(Arrival.JUMP, uncovered=True)
        elif self.awaiting is Awaiting.CLICK:
            self.awaiting = Awaiting.COMPUTER
            self._pace(linger=False)
            self.changed.emit()
        elif self.awaiting is Awaiting.READY:
            for seat, snapshot in self._feed.shown.items():
                self.host.submit(Ready(seat, snapshot.revision))

    def undo(self) -> None:
        for seat in [seat for seat, snapshot in self._feed.shown.items() if snapshot.can_undo]:
            self.host.submit(Undo(seat, self.snapshot.revision))

    def redo(self) -> None:
        for seat in [seat for seat, snapshot in self._feed.shown.items() if snapshot.can_redo]:
            self.host.submit(Redo(seat, self.snapshot.revision))

    def start_over(self) -> None:
        while self.can_undo:
            self.undo()

    def note_hint(self) -> None:
        self.host.submit(NoteHint(self.viewer, self.snapshot.revision))
        self.hinted.emit()

    def for_review(self) -> Transcript:
        self.reviewed.emit()
        return self.host.transcript()

    def rematch(self) -> None:
        if self.host.submit(Rematch(self.viewer, self.snapshot.revision)) is None:
            self.rematched.emit()

    def _showing_seconds(self) -> float:
        """Guests play on while its page is gone."""
        return self.showing_ms() / 1000 if self._active else 0

    def _on_host_changed(self) -> None:
        self._feed.follow()
        if self.guests:
            self.guests.follow()

    def _on_refused(self, reason: str) -> None:
        if self.table.sent and reason != "undo-declined":
            self._set_sent(None)

    def _set_sent(self, move: Move | None) -> None:
        assert self.guests is not None
        self.table.set_sent(move)
        self._advise()
        self.guests.follow()

    def _show(self, arrival: Arrival | None) -> None:
        if arrival:
            self._present(arrival)
        elif self.guests:
            self._catch_up()

    def _catch_up(self) -> None:
        """The cards are as they were, but not perhaps the people."""
        if self.awaiting in (Awaiting.COMPUTER, Awaiting.GUEST):
            self.awaiting = self._awaited(Arrival.JUMP, uncovered=False)
        if self.table.frame and self.table.frame != self._frame():
            self.table.relabel(self._frame())
        if self._is_turned_away:
            self.table.set_sent(None)
        elif self.table.sent and self._sent_at != self.snapshot.revision:
            self.play(self.table.sent)  # a host that was restarted has not heard it
        if (self.adviser.view is not None) != self._may_advise:
            self._advise()

    def _present(self, arrival: Arrival, uncovered: bool = False) -> None:
        turn = self.snapshot.view.turn
        if self.snapshot.plays_open and turn in self.here and arrival is not Arrival.MOVE:
            self.viewer = turn
        self.awaiting = self._awaited(arrival, uncovered)
        self.table.present(self._frame(), arrival)
        self._advise()
        self._pace()
        self.changed.emit()

    @property
    def _takes_turns(self) -> bool:
        return len(self.here) > 1 and not self.snapshot.plays_open

    def _awaited(self, arrival: Arrival, uncovered: bool) -> Awaiting:
        snapshot, turn = self.snapshot, self.snapshot.view.turn
        if snapshot.phase is not Phase.PLAY:
            return Awaiting.READY
        if snapshot.plays_open and turn in self.here and turn != self.viewer:
            return Awaiting.HANDOVER
        if turn in self.here:
            return Awaiting.UNCOVERING if self._takes_turns and not uncovered else Awaiting.MOVE
        if self.shared:  # where no click is waited for, since it would hold the others up
            by_computer = self.shared.lobby_state.presence[turn] in (Presence.COMPUTER, Presence.STAND_IN)
            return Awaiting.COMPUTER if by_computer else Awaiting.GUEST
        if self._preferences.now.wait_for_click or (arrival is Arrival.JUMP and not self.here):
            return Awaiting.CLICK
        return Awaiting.COMPUTER

    def _frame(self) -> Frame:
        covered = self.looks_on or (self._takes_turns and self.awaiting is not Awaiting.MOVE)
        presence = self.shared.lobby_state.presence if self.shared else ()
        frame = Frame.of_snapshot(self.snapshot, covered)
        can_move = frame.can_move and not self._is_turned_away
        return replace(frame, can_move=can_move, presence=presence, looks_on=self.looks_on)

    @property
    def _is_turned_away(self) -> bool:
        return bool(self.guests and self.guests.refusal)

    @property
    def _may_advise(self) -> bool:
        may_move = self.awaiting is Awaiting.MOVE and not (self.table.sent or self._is_turned_away)
        return self._active and may_move and self.allows_hints

    def _person_at(self, seat: int) -> str | None:
        """A seat with neither an id nor a name is for whoever is playing."""
        seats = self.snapshot.seats
        is_someones = seats[seat].person or seats[seat].name
        return person_at(seats, seat, self._preferences.now.people) if is_someones else None

    def _advise(self) -> None:
        if self._active and self.here:
            self.adviser.advise(None)  # or the next person's tutor would study the last person's turn
            self._preferences.follow_turn(self._person_at(self.viewer), map(self._person_at, self.here))
        self.adviser.advise(self.snapshot.view if self._may_advise else None)

    def _pace(self, linger: bool = True) -> None:
        """Lets what moves by itself do so, once the table has shown what came before."""
        settings, running = self._preferences.now, self._active and not self._paused
        seconds = self._showing_seconds() + max(_SHORTEST_BEAT_SECONDS, _BEAT_SECONDS * settings.tempo)
        if self._by_itself:
            self._by_itself.cancel()
        self.host.set_paused(not running or self.awaiting is Awaiting.CLICK)
        if running and linger and self.awaiting is Awaiting.COMPUTER:
            self.host.delay_computer(seconds)
        elif running and self.awaiting is Awaiting.HANDOVER:
            self._by_itself = self._clock.call_later(seconds, self.proceed)
        elif running and self.awaiting is Awaiting.MOVE and settings.play_forced_moves and not self.can_redo:
            moves = list(islice(self.snapshot.view.legal_moves(), 2))
            if len(moves) == 1:
                self._by_itself = self._clock.call_later(seconds, lambda: self.play(moves[0]))

"""This screen's side of a hosted game: whose cards it shows, and how long it lingers on each move."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import islice

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.control.adviser import Adviser
from casino_desktop.control.frame import Frame
from casino_desktop.control.preferences import Preferences
from casino_desktop.control.table import TableController
from casino_desktop.engine.moves import Move
from casino_desktop.engine.seats import people_among
from casino_desktop.host.commands import NoteHint, Play, Ready, Redo, Rematch, Undo
from casino_desktop.host.host import Host
from casino_desktop.host.snapshot import Arrival, Phase, Snapshot
from casino_desktop.host.thinker import Thinker
from casino_desktop.host.transcript import Transcript
from casino_desktop.storage.people import person_at

# Long enough that the rest of a triple click cannot land in the next turn.
_SHORTEST_BEAT_SECONDS = 0.25
_BEAT_SECONDS = 0.35


class Awaiting(Enum):
    """What the screen waits for."""

    MOVE = auto()  # from the person whose cards it shows
    COMPUTER = auto()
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

    def __init__(self, host: Host, preferences: Preferences, coach: Thinker, clock: Clock) -> None:
        super().__init__()
        self.host = host
        self.table = TableController(preferences, self)
        self.adviser = Adviser(self.table, coach, clock)
        self.awaiting = Awaiting.READY
        # How much longer the table needs to show the last move. Only what moves by itself waits for that.
        self.showing_ms: Callable[[], int] = lambda: 0
        self._preferences, self._clock = preferences, clock
        self._active = self._paused = False
        self._by_itself: Cancellable | None = None  # a forced move, or a handover
        self._snapshots = self._read()
        turn = self._snapshots[host.attended[0]].view.turn
        self.viewer = turn if turn in host.attended else host.attended[0]
        host.subscribe(self._on_host_changed)
        self.table.move_made.connect(self.adviser.offer)
        self.adviser.move_passed.connect(self.play)
        self.adviser.advice_given.connect(self.note_hint)

    @property
    def snapshot(self) -> Snapshot:
        return self._snapshots[self.viewer]

    @property
    def people(self) -> list[int]:
        return people_among(self.snapshot.seats)

    @property
    def can_undo(self) -> bool:
        return any(snapshot.can_undo for snapshot in self._snapshots.values())

    @property
    def can_redo(self) -> bool:
        return any(snapshot.can_redo for snapshot in self._snapshots.values())

    def begin(self, deal: bool = False) -> None:
        """Puts the game on the table, as it stands."""
        self._snapshots = self._read()
        self._present(Arrival.DEAL if deal else Arrival.CUT)

    def set_active(self, active: bool) -> None:
        """Whether its page is the one on top."""
        if self._active and not active:
            self.adviser.advise(None)
            self._preferences.follow_turn(None)
        self._active = active
        self._advise()
        self._pace()

    def set_paused(self, paused: bool) -> None:
        """While paused, nothing moves by itself."""
        self._paused = paused
        self._pace()

    def play(self, move: Move) -> None:
        self.host.submit(Play(self.viewer, self.snapshot.revision, move))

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
            for seat, snapshot in self._snapshots.items():
                self.host.submit(Ready(seat, snapshot.revision))

    def undo(self) -> None:
        for seat in [seat for seat, snapshot in self._snapshots.items() if snapshot.can_undo]:
            self.host.submit(Undo(seat, self.snapshot.revision))

    def redo(self) -> None:
        for seat in [seat for seat, snapshot in self._snapshots.items() if snapshot.can_redo]:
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

    def _read(self) -> dict[int, Snapshot]:
        return {seat: self.host.snapshot(seat) for seat in self.host.attended}

    def _on_host_changed(self) -> None:
        shown, self._snapshots = self.snapshot.revision, self._read()
        if self.snapshot.revision != shown:
            self._present(self.snapshot.arrival)

    def _present(self, arrival: Arrival, uncovered: bool = False) -> None:
        people, turn = self.people, self.snapshot.view.turn
        takes_turns = len(people) > 1 and not self.snapshot.plays_open
        if self.snapshot.plays_open and turn in people and arrival is not Arrival.MOVE:
            self.viewer = turn
        snapshot = self.snapshot
        if snapshot.phase is not Phase.PLAY:
            self.awaiting = Awaiting.READY
        elif snapshot.plays_open and turn in people and turn != self.viewer:
            self.awaiting = Awaiting.HANDOVER
        elif turn in people:
            self.awaiting = Awaiting.UNCOVERING if takes_turns and not uncovered else Awaiting.MOVE
        elif self._preferences.now.wait_for_click or (arrival is Arrival.JUMP and not people):
            self.awaiting = Awaiting.CLICK
        else:
            self.awaiting = Awaiting.COMPUTER
        covered = takes_turns and self.awaiting is not Awaiting.MOVE
        self.table.present(Frame.of_snapshot(snapshot, covered), arrival)
        self._advise()
        self._pace()
        self.changed.emit()

    def _advise(self) -> None:
        if self._active and len(self.people) > 1:
            self.adviser.advise(None)  # or the next person's tutor would study the last person's turn
            people = self._preferences.now.people
            self._preferences.follow_turn(person_at(self.snapshot.seats, self.viewer, people))
        self.adviser.advise(self.snapshot.view if self._active and self.awaiting is Awaiting.MOVE else None)

    def _pace(self, linger: bool = True) -> None:
        """Lets what moves by itself do so, once the table has shown what came before."""
        settings, running = self._preferences.now, self._active and not self._paused
        seconds = self.showing_ms() / 1000 + max(_SHORTEST_BEAT_SECONDS, _BEAT_SECONDS * settings.tempo)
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

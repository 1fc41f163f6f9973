"""This screen's side of a game: whose cards it shows, and how long it lingers on each move."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from itertools import islice

from PySide6.QtCore import QObject, QTimer, Signal

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine.game import Game
from casino_desktop.engine.moves import Move
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.seats import people_among
from casino_desktop.features.play.controllers.adviser import Adviser
from casino_desktop.features.play.steps import cards_played
from casino_desktop.host.commands import NoteHint, Play, Ready, Redo, Rematch, Undo
from casino_desktop.host.host import Host
from casino_desktop.host.snapshot import Arrival, Phase, Snapshot
from casino_desktop.host.table_host import TableHost
from casino_desktop.host.thinker import Thinker
from casino_desktop.host.transcript import Transcript
from casino_desktop.household.preferences import Preferences
from casino_desktop.table.controller import TableController
from casino_desktop.table.frame import Frame

# Long enough that the rest of a triple click cannot land in the next turn.
_SHORTEST_BEAT_SECONDS = 0.25
_BEAT_SECONDS = 0.35


Snapshots = dict[int, Snapshot]  # by seat


class Awaiting(Enum):
    """What the screen waits for."""

    MOVE = auto()  # from the person whose cards it shows
    COMPUTER = auto()
    OTHER_SCREEN = auto()  # a move from a person who is not at this one
    CLICK = auto()  # before a computer may move
    UNCOVERING = auto()  # by the next of several people
    HANDOVER = auto()  # with open hands: the move is shown before the next person may play
    CALL = auto()  # the host's beat after a capture, in which the partner may call shiya
    READY = auto()  # to go on from a score


class GameClient(QObject):
    """Shows a host's game on the table, and sends it the commands of every seat at this screen.

    It outlives the page that shows it.
    """

    changed = Signal()
    hinted = Signal()
    reviewed = Signal()
    rematched = Signal()

    def __init__(self, host: TableHost, preferences: Preferences, coach: Thinker, clock: Clock) -> None:
        super().__init__()
        self.host = host
        self.table = TableController(preferences, self)
        self.adviser = Adviser(self.table, coach, clock)
        self.awaiting = Awaiting.READY
        # How much longer the table needs to show the last move. Only what moves by itself waits for that.
        self.showing_ms: Callable[[], int] = lambda: 0
        self._preferences = preferences
        self._active = self._paused = False
        self._auto_step = Timer(clock)  # a forced move, or a handover
        self._shown = self._read()
        turn = self._shown[host.attended[0]].view.turn
        self.viewer = turn if turn in host.attended else host.attended[0]
        host.subscribe(self._on_host_changed)
        self.table.move_made.connect(self._on_move_made)
        self.adviser.move_passed.connect(self.play)
        self.adviser.advice_given.connect(self.note_hint)

    @property
    def snapshot(self) -> Snapshot:
        return self._shown[self.viewer]

    @property
    def people(self) -> list[int]:
        return people_among(self.snapshot.seats)

    @property
    def here(self) -> list[int]:
        """The seats of the people who play at this screen."""
        return self.host.played_here

    @property
    def sharing(self) -> tuple[int, ...]:
        """The seats of the people at this screen, if there are several."""
        return tuple(self.here) if len(self.here) > 1 else ()

    @property
    def looks_on(self) -> bool:
        """Whether this screen shows only the table, and nobody's hand."""
        return False

    @property
    def allows_hints(self) -> bool:
        return True

    @property
    def chooses_rules(self) -> bool:
        """Whether this screen's settings decide the rules of the next game at this table."""
        return not self.snapshot.one_round

    @property
    def offers_call(self) -> bool:
        """Whether shiya is on offer. Among covered hands it always is, or the offer would tell of a card."""
        view = self.snapshot.view
        is_due_here = view.call is not None and view.turn in self.here
        return is_due_here and (self._takes_turns or self._shown[view.turn].can_call)

    @property
    def can_undo(self) -> bool:
        return any(snapshot.can_undo for snapshot in self._shown.values())

    @property
    def can_redo(self) -> bool:
        return any(snapshot.can_redo for snapshot in self._shown.values())

    @property
    def can_deal_again(self) -> bool:
        """Whether this is a first turn at this screen alone, so that a new deal would cost nobody much."""
        snapshot = self.snapshot
        is_first_turn = not snapshot.rounds and cards_played(snapshot.view.steps) < len(snapshot.seats)
        is_mid_series = snapshot.series.best_of and snapshot.series.winners
        return is_first_turn and not is_mid_series and self.chooses_rules and isinstance(self.host, Host)

    def dealt_again(self) -> Game:
        """Makes a game like this one, with new cards and the pending house rules."""
        snapshot = self.snapshot
        game = Game.new(
            self._preferences.rematch_rules(snapshot.view.rules).spelled_out(),
            seats=snapshot.seats,
            dealer=snapshot.dealer,
            head_start=snapshot.head_start,
            open_hands=snapshot.plays_open,
        )
        return Game(replace(game.record, series=snapshot.series))

    def begin(self, deal: bool = False) -> None:
        """Puts the game on the table, as it stands."""
        self._shown = self._read()
        self._present(Arrival.DEAL if deal else Arrival.CUT)

    def set_active(self, active: bool) -> None:
        """Says whether its page is the one on top. If not, nothing moves by itself and no advice is given."""
        if self._active and not active:
            self.adviser.advise(None)
            self._preferences.follow_turn(None)
        self._active = active
        if not active and self._takes_turns and self.awaiting is Awaiting.MOVE:
            self._present(Arrival.JUMP)  # someone else may be the one to come back
        self._advise()
        self._pace()

    def set_paused(self, paused: bool) -> None:
        """Stops the computers, forced moves and handovers, or lets them go on."""
        self._paused = paused
        self._pace()

    def play(self, move: Move) -> None:
        self.host.submit(Play(self.viewer, self.snapshot.revision, move))

    def proceed(self) -> None:
        """Goes on from a wait: uncovers the next hand, lets a computer move, or leaves the score."""
        if self.awaiting in (Awaiting.UNCOVERING, Awaiting.HANDOVER):
            self.viewer = self.snapshot.view.turn
            self._present(Arrival.JUMP, uncovered=True)
        elif self.awaiting is Awaiting.CLICK:
            self.awaiting = Awaiting.COMPUTER
            self._pace(linger=False)
            self.changed.emit()
        elif self.awaiting is Awaiting.READY:
            for seat, snapshot in self._shown.items():
                self.host.submit(Ready(seat, snapshot.revision))

    def undo(self) -> None:
        for seat in [seat for seat, snapshot in self._shown.items() if snapshot.can_undo]:
            self.host.submit(Undo(seat, self.snapshot.revision))

    def redo(self) -> None:
        for seat in [seat for seat, snapshot in self._shown.items() if snapshot.can_redo]:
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

    def _on_move_made(self, move: Move) -> None:
        """Hands a move to the tutor. A call cannot wait for that, and need not be the viewer's."""
        if not move.is_call:
            self.adviser.offer(move)
            return
        refusal = self.host.submit(Play(self.snapshot.view.turn, self.snapshot.revision, move))
        if isinstance(refusal, Reason):
            # Later, because the table ends a gesture by clearing whatever was said during it.
            QTimer.singleShot(0, self, partial(self.table.refused.emit, refusal))

    def _showing_seconds(self) -> float:
        return self.showing_ms() / 1000 if self._active else 0  # an inactive page may have been deleted

    def _read(self) -> Snapshots:
        return {seat: self.host.snapshot(seat) for seat in self.host.attended}

    def _on_host_changed(self) -> None:
        self._show(self._read())

    def _show(self, snapshots: Snapshots) -> None:
        before, self._shown = self.snapshot, snapshots
        if self.snapshot.revision != before.revision:
            self._present(arrival_between(before, self.snapshot))

    def _present(self, arrival: Arrival, uncovered: bool = False) -> None:
        turn = self.snapshot.view.turn
        if self.snapshot.plays_open and turn in self.here and arrival is not Arrival.MOVE:
            self.viewer = turn
        self.awaiting = self._awaited(arrival, uncovered)
        self.table.present(self._frame(), arrival, (self.host.game_id, self.snapshot.round_index))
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
        if snapshot.view.call:
            return Awaiting.CALL
        if snapshot.plays_open and turn in self.here and turn != self.viewer:
            return Awaiting.HANDOVER
        if turn in self.here:
            return Awaiting.UNCOVERING if self._takes_turns and not uncovered else Awaiting.MOVE
        return self._awaited_from(turn, arrival)

    def _awaited_from(self, seat: int, arrival: Arrival) -> Awaiting:
        """Returns what to wait for in the turn of a seat that nobody at this screen plays."""
        if self._preferences.now.wait_for_click or (arrival is Arrival.JUMP and not self.here):
            return Awaiting.CLICK
        return Awaiting.COMPUTER

    def _frame(self) -> Frame:
        covered = self.looks_on or (self._takes_turns and self.awaiting is not Awaiting.MOVE)
        frame, seconds = Frame.of_snapshot(self.snapshot, covered), self.snapshot.call_seconds
        return replace(frame, sharing=self.sharing, offers_call=self.offers_call, call_seconds=seconds)

    @property
    def _may_advise(self) -> bool:
        return self._active and self.awaiting is Awaiting.MOVE and self.allows_hints

    def _person_at(self, seat: int) -> str | None:
        """Returns the id of the person in a seat, or None if the seat is for whoever is playing."""
        return self.snapshot.seats[seat].person or None

    def _advise(self) -> None:
        if self._active and self.here:
            self.adviser.advise(None)  # or the next person's tutor would study the last person's turn
            self._preferences.follow_turn(self._person_at(self.viewer), map(self._person_at, self.here))
        snapshot = self.snapshot
        self.adviser.advise(snapshot.view if self._may_advise else None, snapshot.open_hands, snapshot.seats)

    def _pace(self, linger: bool = True) -> None:
        """Times the next computer's move, forced move or handover to follow the last move's animation."""
        settings, running = self._preferences.now, self._active and not self._paused
        seconds = self._showing_seconds() + max(_SHORTEST_BEAT_SECONDS, _BEAT_SECONDS * settings.tempo)
        self._auto_step.cancel()
        self.host.set_tempo(settings.tempo)
        self.host.set_paused(not running or self.awaiting is Awaiting.CLICK)
        if running and linger and self.awaiting is Awaiting.COMPUTER:
            self.host.delay_computer(seconds)
        elif running and self.awaiting is Awaiting.HANDOVER:
            self._auto_step.start(seconds, self.proceed)
        elif running and self.awaiting is Awaiting.MOVE and settings.play_forced_moves and not self.can_redo:
            moves = list(islice(self.snapshot.view.legal_moves(), 2))
            if len(moves) == 1:
                self._auto_step.start(seconds, lambda: self.play(moves[0]))


def arrival_between(before: Snapshot, now: Snapshot) -> Arrival:
    """Returns how the cards get from one snapshot to the next. Only a single move is played out as one."""
    steps = now.view.steps
    is_one_move = bool(steps) and steps[:-1] == before.view.steps
    return Arrival.JUMP if now.arrival is Arrival.MOVE and not is_one_move else now.arrival

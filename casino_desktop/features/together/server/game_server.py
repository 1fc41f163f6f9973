"""Runs a game with guests: takes their commands, and sends each what they may know. It has no socket."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from datetime import datetime

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine.game import Game
from casino_desktop.engine.record import Record
from casino_desktop.engine.rule_changes import RematchRules, unchanged
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.features.together.protocol.messages import SaidMessage, UndoneMessage
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.features.together.server.absences import Absences
from casino_desktop.features.together.server.admission import Admission
from casino_desktop.features.together.server.guest_connection import (
    APP,
    PHONE,
    GuestConnection,
    SeatAssignments,
)
from casino_desktop.features.together.server.phrases import PhraseQueue
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
from casino_desktop.features.together.words import phrase_text, undone_text
from casino_desktop.host.commands import Command, Denial, NoteHint, Play, Ready, Refusal, Rematch, Undo
from casino_desktop.host.computers import Computers
from casino_desktop.host.host import GameStore, Host
from casino_desktop.host.snapshot import Phase, Presence, Snapshot
from casino_desktop.text.catalogue import speaking

STAND_IN = "casual"
BEAT_SECONDS = 1.4
UNATTENDED_SCORE_SECONDS = 8
UNDO_SECONDS = 30
_DISK_SECONDS = 1
# Older versions drew 48 bits, few enough to search. A smaller seed was chosen by someone, and is respected.
_OLD_SEEDS = range(2**32, 2**48)


class _Votes:
    """Counts who is ready to go on, and who has yet to agree to an undo, at one revision.

    An undo that nobody answers is declined. `declined` is called with the seat that asked.
    """

    def __init__(self, clock: Clock, declined: Callable[[int], None]) -> None:
        self.ready: set[int] = set()
        self.undo_asker: int | None = None
        self.undo_awaits: frozenset[int] = frozenset()
        self.may_ask = True  # once, or one guest could hold the table up for ever
        self._deadline, self._declined = Timer(clock), declined

    def ask_undo(self, seat: int, others: frozenset[int]) -> None:
        self.undo_asker, self.undo_awaits, self.may_ask = seat, others, False
        self._deadline.start(UNDO_SECONDS, self.decline_undo)

    def decline_undo(self) -> None:
        if (asker := self.end_undo()) is not None:
            self._declined(asker)

    def end_undo(self) -> int | None:
        """Ends the vote on an undo, and returns who had asked."""
        self._deadline.cancel()
        asker, self.undo_asker, self.undo_awaits = self.undo_asker, None, frozenset()
        return asker

    def reset(self) -> None:
        """Forgets the votes when the game has moved on, which also declines an undo."""
        self.ready.clear()
        self.may_ask = True
        self.decline_undo()


class _TableStore:
    """A `GameStore` that saves the table first, so that no game is on the disk without its tokens."""

    def __init__(self, games: GameStore, saved_tables: SavedTables, saved_table: SavedTable) -> None:
        self._games, self.saved_tables, self._saved_table = games, saved_tables, saved_table
        self._game_id = ""
        self._last_saved: tuple[str, SavedTable] | None = None

    def save(self, game: Game) -> None:
        self._game_id = game.record.id
        self.save_table()
        self._games.save(game)

    def finish(self, game: Game, when: datetime) -> None:
        if game.is_between_games:  # the store deals the next game at once
            self.saved_tables.save(game.next_id, self._saved_table)
        self._games.finish(game, when)

    def save_table(self) -> None:
        """Saves the table if it has changed, so that joining over and over wears no disk out."""
        if self._last_saved != (self._game_id, self._saved_table):
            self.saved_tables.save(self._game_id, self._saved_table)
            self._last_saved = self._game_id, deepcopy(self._saved_table)

    def note_deal(self, snapshot: Snapshot) -> None:
        """Notes that a round was dealt, which a saved game cannot tell from the score shown before it."""
        if snapshot.phase is not Phase.PLAY:
            self._saved_table.dealt = ""
        elif snapshot.rounds and not snapshot.view.steps:
            self._saved_table.dealt = self._round_after(snapshot)

    def was_dealt_after(self, snapshot: Snapshot) -> bool:
        return snapshot.phase is Phase.SCORE and self._saved_table.dealt == self._round_after(snapshot)

    def _round_after(self, snapshot: Snapshot) -> str:
        return _round_name(self._game_id, len(snapshot.rounds))


def _round_name(game_id: str, index: int) -> str:
    return f"{game_id}/{index}"


class GameServer:
    """Wraps a `Host` with seats for guests. Any other person's seat is played at the host's own screen.

    A computer moves `beat_seconds` after the move before, while anyone has a table to watch it on.
    With `waits_for_disk`, nobody is shown a move that could not be saved, and play waits until it is.
    A `resumed` game with a seed from an older version gets a fresh one.
    """

    def __init__(
        self,
        game: Game,
        saved_table: SavedTable,
        *,
        clock: Clock,
        computers: Computers,
        store: GameStore,
        saved_tables: SavedTables,
        revision: int = 0,
        takes_knocks: bool = False,
        beat_seconds: float = 0,
        waits_for_disk: bool = False,
        held: bool = False,
        resumed: bool = False,
        rematch_rules: RematchRules = unchanged,
    ) -> None:
        self.saved_table, self._clock, self._computers = saved_table, clock, computers
        self._beat, self._has_screen, self._waits_for_disk = beat_seconds, takes_knocks, waits_for_disk
        self._store, self._seats = _TableStore(store, saved_tables, saved_table), SeatAssignments(saved_table)
        self._votes, self._timer = _Votes(clock, self._on_declined), Timer(clock)
        self._phrases, self.rematch_rules = PhraseQueue(clock, self._pass_round), rematch_rules
        self._absences = Absences(clock, self._on_long_away)
        # By seat: a game's end that its guest may have missed, as a rematch waits for nobody.
        self._endings: dict[int, tuple[Snapshot, LobbyState, str, Record]] = {}
        self._finished: Record | None = None
        self.seated = self._seats.connections
        self.admission = Admission(
            saved_table,
            self._seats,
            lambda: self._shown[0].seats,
            clock,
            takes_knocks,
            self._admit,
            self.publish,
        )
        self.screen_tempo = 0.0  # the pace at the host's own window
        self.on_said: Callable[[int, str], None] = lambda seat, phrase: None
        self.on_undo_declined: Callable[[], None] = lambda: None
        self._listeners: list[Callable[[], None]] = []
        self._is_held, self._is_changing, self._is_unsaved = held, False, False
        if resumed and game.record.seed in _OLD_SEEDS:
            game.renew_seed(deals_again=saved_table.dealt != _round_name(game.record.id, len(game.rounds)))
        with self._batch():
            self._start_host(game, revision)

    @property
    def lobby_state(self) -> LobbyState:
        votes, saved_table = self._votes, self.saved_table
        presence = tuple(self._seats.presence(*each) for each in enumerate(self._shown[0].seats))
        asked = votes.undo_asker, votes.undo_awaits
        return LobbyState(saved_table.started, presence, frozenset(votes.ready), saved_table.hints, *asked)

    @property
    def plain_seats(self) -> list[int]:
        """The seats whose guest has come by the plain protocol, which anyone on the network can read."""
        return [each.seat for each in self.saved_table.taken if each.came_plain]

    def snapshot(self, seat: int) -> Snapshot:
        """Returns what a seat is shown. There is no redo, since an undo is something that all agreed to."""
        snapshot = self._shown[seat]
        return replace(snapshot, can_undo=snapshot.can_undo and self._votes.may_ask, can_redo=False)

    def subscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def submit(self, command: Command) -> Refusal | None:
        seat, snapshot = command.seat, self.snapshot(command.seat)
        if command.revision != snapshot.revision:
            return Denial.STALE
        if self._is_unsaved:
            return Denial.NOT_SAVED
        self.note_ending_seen(seat)  # since they play on
        match command, snapshot.phase:
            case _ if not self.saved_table.started or self.admission.is_closed:
                return Denial.NOT_NOW
            case Play() | NoteHint(), _:
                return self.host.submit(command)
            case Undo(), _ if snapshot.can_undo:
                self._votes.ask_undo(seat, self.lobby_state.players - self._voting_with(seat))
            case (Ready(), Phase.SCORE) | (Rematch(), Phase.OVER):
                self._votes.ready.add(seat)
            case _:
                return Denial.NOT_NOW
        self.publish()
        return None

    def go_on(self) -> None:
        """Starts the next round or the next game, whether or not all are ready."""
        snapshot = self._shown[0]
        for seat in self.host.attended:
            command = Rematch if snapshot.phase is Phase.OVER else Ready
            self.host.submit(command(seat, snapshot.revision))

    def answer_undo(self, seat: int, yes: bool) -> None:
        if seat in self._votes.undo_awaits:
            with self._batch():
                if yes:
                    self._votes.undo_awaits -= self._voting_with(seat)
                else:
                    self._votes.decline_undo()

    def say(self, seat: int, phrase: str) -> bool:
        """Passes one of the ready phrases round the table. Returns False if that seat talks too fast."""
        return self._phrases.add(seat, phrase)

    def note_ending_seen(self, seat: int) -> None:
        self._endings.pop(seat, None)

    def allow_hints(self, allowed: bool) -> None:
        self.saved_table.hints = allowed
        self.publish()

    def hand_over(self, seat: int, level: str = STAND_IN) -> None:
        """Lets a computer play a guest's seat. No level gives it back, as the guest's return or move does."""
        with self._batch():
            self._seats.guest_seats[seat].stand_in = level
            self.host.set_stand_in(seat, level)

    def remove(self, seat: int) -> None:
        """Frees a guest's seat. Their token, their invitation and the link's key stop working."""
        with self._batch():
            self.saved_table.free(self._seats.guest_seats[seat])
            self._vacate(seat, "removed")

    def give_up(self, seat: int) -> None:
        """Frees the seat of a guest who chooses to leave. The link and their invitation still work.

        With no host to see to it, a computer plays the seat for as long as it is free and others play on.
        """
        with self._batch():
            self._vacate(seat, "left")
            if self._shown[0].phase is Phase.OVER:
                self._votes.ready.clear()  # the others asked for a rematch with this guest in it
            if self.saved_table.started and not self._has_screen and self.lobby_state.players:
                self.hand_over(seat)

    def hold(self, held: bool) -> None:
        """Keeps a full table from starting, or lets it start."""
        self._is_held = held
        self.publish()

    def replace_game(self, game: Game, guest_seats: list[GuestSeat]) -> None:
        """Changes the seats or the rules before play starts. Every token must be in `guest_seats`."""
        with self._batch():
            self._seats.rearrange(guest_seats)
            self._start_host(game, self._shown[0].revision + 1)
            for seat, connection in self.seated.items():
                connection.welcome(self._seats.guest_seats[seat])

    def publish(self) -> None:
        """Saves what has changed, and tells everyone. Call it after changing `saved_table`."""
        if self._is_changing or self.admission.is_closed:
            return
        self._is_changing = True
        try:
            while self._save_and_show() and self._act_on_votes():
                pass
        finally:
            self._is_changing = False
        self.admission.follow_seats()
        self._absences.follow(
            set() if self.saved_table.started else {each.token for each in self._seats.away}
        )
        for seat, connection in self.seated.items():
            connection.send_state(self.snapshot(seat), self.lobby_state, self._shown_id, self._finished)
            if self._finished is None and seat in self._endings:
                connection.send_result(self._endings[seat][0])
            if connection.unforeseen:
                self._clock.call_later(0, connection.send_foreseen)  # once the states are on their way
        for listener in list(self._listeners):
            listener()

    def leave(self, connection: GuestConnection) -> None:
        with self._batch():
            connection.is_gone = True
            self.admission.leave(connection)
            self._seats.release(connection)

    def close(self) -> None:
        """Disconnects everyone. The game and the seats stay saved for another evening."""
        self.admission.close()
        self.host.set_paused(True)
        self._listeners.clear()
        self._votes.end_undo()
        self._timer.cancel()
        self._absences.follow(set())
        while self.seated:
            self.seated.popitem()[1].dismiss()

    def _start_host(self, game: Game, revision: int) -> None:
        guest_seats = self._seats.guest_seats
        self.here = [seat for seat in people_among(game.record.seats) if seat not in guest_seats]
        self.host = Host(
            game,
            clock=self._clock,
            computers=self._computers,
            store=self._store,
            revision=revision,
            rematch_rules=self.rematch_rules,
        )
        self.host.subscribe(self.publish)
        for guest_seat in self.saved_table.guest_seats:
            self.host.set_stand_in(guest_seat.seat, guest_seat.stand_in)
        self._show(self.host.snapshot(0))
        if self._store.was_dealt_after(self._shown[0]):
            self.go_on()

    def _admit(self, connection: GuestConnection, guest_seat: GuestSeat) -> None:
        with self._batch():
            self.admission.leave(connection)
            self._seats.assign(connection, guest_seat.seat)
            self.hand_over(guest_seat.seat, "")
            self.host.reseat(guest_seat.seat, connection.as_seat(guest_seat.seat, self._shown[0].seats))
            self._store.save_table()
            connection.welcome(guest_seat)
            # A copy of the app gets the whole game, to count in its statistics.
            if self._finished is None and connection.client == APP and guest_seat.seat in self._endings:
                connection.send_state(*self._endings.pop(guest_seat.seat))

    def _vacate(self, seat: int, reason: str) -> None:
        self._seats.guest_seats[seat].vacate()
        self._votes.ready.discard(seat)
        self._endings.pop(seat, None)
        if connection := self.seated.pop(seat, None):
            connection.turn_away(reason)
        if not self.saved_table.started:
            self.host.reseat(seat, Seat())

    def _on_long_away(self, token: str) -> None:
        with self._batch():
            self._vacate(next(each.seat for each in self._seats.away if each.token == token), "")

    def _pass_round(self, seat: int, phrase: str) -> None:
        if self.admission.is_closed or seat >= len(self._shown):  # it may have waited
            return
        for connection in self.seated.values():
            with speaking(connection.language):
                connection.send(SaidMessage(seat, phrase, phrase_text(phrase)))
        self.on_said(seat, phrase)

    def _undo(self, asker: int) -> bool:
        """Takes a move back. The phones are told in words, which a window finds for itself."""
        if self.host.submit(Undo(asker, self._shown[0].revision)) is not None:
            return False
        for seat, connection in self.seated.items():
            if connection.client == PHONE:
                with speaking(connection.language):
                    connection.send(UndoneMessage(asker, undone_text(seat == asker)))
        return True

    def _voting_with(self, seat: int) -> set[int]:
        """Returns the seats that vote as one with this: all those at the host's screen, or itself alone."""
        return set(self.here) if seat in self.here else {seat}

    def _on_declined(self, asker: int) -> None:
        if connection := self.seated.get(asker):
            connection.refuse("undo-declined")
        elif asker in self.here:
            self.on_undo_declined()
        self.publish()

    @contextmanager
    def _batch(self) -> Iterator[None]:
        """Makes several changes as one, so that nobody is told of the steps in between."""
        was_changing, self._is_changing = self._is_changing, True
        try:
            yield
        finally:
            self._is_changing = was_changing
        self.publish()

    def _save_and_show(self) -> bool:
        """Saves, and then shows, what has happened. Returns whether it could."""
        self.host.set_tempo(max([self.screen_tempo, *(each.tempo for each in self.seated.values())]))
        now, saved_table = self.host.snapshot(0), self.saved_table
        has_moved_on = now.revision != self._shown[0].revision
        is_missing_someone = {Presence.FREE, Presence.AWAY} & set(self.lobby_state.presence)
        starts = not (saved_table.started or is_missing_someone or self._is_held)
        saved_table.started |= starts
        self._store.note_deal(now)
        self._store.save_table()
        self._is_unsaved = has_moved_on and self._waits_for_disk and self._store.saved_tables.is_behind
        if self._is_unsaved:
            self.host.set_paused(True)
            self._timer.start(_DISK_SECONDS, self.publish)
            return False
        self._show(now)
        if has_moved_on:
            self._timer.cancel()
            self._votes.reset()
        is_watched = self._has_screen or any(each.shows_table for each in self.seated.values())
        if (starts or has_moved_on) and is_watched and self._beat:
            self.host.delay_computer((2 if starts else 1) * self._beat)
        return True

    def _act_on_votes(self) -> bool:
        """Undoes or goes on if all have agreed to. Returns whether the game has moved on."""
        votes, players, shown = self._votes, self.lobby_state.players, self._shown[0]
        if votes.undo_asker not in players:
            votes.end_undo()
        elif not votes.undo_awaits & players and (asker := votes.end_undo()) is not None:
            return self._undo(asker)
        if votes.ready and votes.ready >= players:
            self.go_on()
            return True
        self.host.set_paused(not self.saved_table.started or votes.undo_asker is not None)
        if players or shown.phase is not Phase.SCORE or not self.saved_table.started:
            self._timer.cancel()
        elif not self._timer.is_running:
            self._timer.start(UNATTENDED_SCORE_SECONDS, self.go_on)
        return False

    def _show(self, first: Snapshot) -> None:
        self._shown = [first, *map(self.host.snapshot, range(1, len(first.seats)))]
        was_over = self._finished is not None
        self._shown_id, self._finished = self.host.game_id, self.host.finished_game()
        if self._finished and not was_over:
            for seat in (guest.seat for guest in self.saved_table.taken):
                self._endings[seat] = self.snapshot(seat), self.lobby_state, self._shown_id, self._finished
        elif not self._finished and any(
            game_id == self._shown_id for _, _, game_id, _ in self._endings.values()
        ):
            self._endings.clear()  # the last move was taken back

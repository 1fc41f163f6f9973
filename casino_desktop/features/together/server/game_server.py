"""A hosted game with guests: it takes their commands, and tells each what they may know. It has no socket."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine.game import Game
from casino_desktop.engine.rule_changes import RematchRules, unchanged
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.server.admission import Admission, pairing_of
from casino_desktop.features.together.server.endings import Endings
from casino_desktop.features.together.server.guest_connection import APP, PHONE, GuestConnection
from casino_desktop.features.together.server.phrases import Phrases
from casino_desktop.features.together.server.saved_tables import (
    GuestSeat,
    SavedTable,
    SavedTables,
    new_secret,
)
from casino_desktop.features.together.server.seating import Seating, seat_for
from casino_desktop.features.together.server.table_store import TableStore
from casino_desktop.features.together.server.votes import Votes
from casino_desktop.host.commands import Command, Denial, NoteHint, Play, Ready, Refusal, Rematch, Undo
from casino_desktop.host.computers import Computers
from casino_desktop.host.host import GameStore, Host
from casino_desktop.host.snapshot import Phase, Snapshot

STAND_IN = "casual"
BEAT_SECONDS = 1.4
UNATTENDED_SCORE_SECONDS = 8
_DISK_SECONDS = 1


class GameServer:
    """The people's seats that have no chair in the sitting are played at the host's own screen."""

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
        rematch_rules: RematchRules = unchanged,
    ) -> None:
        """A computer moves `beat_seconds` after the move before, while anyone has a table to watch it on.

        With `waits_for_disk`, nobody is shown a move that could not be saved, and play waits until it is.
        """
        self.saved_table, self._clock, self._computers = saved_table, clock, computers
        self._beat, self._has_screen, self._waits_for_disk = beat_seconds, takes_knocks, waits_for_disk
        self._store, self._seating = TableStore(store, saved_tables, saved_table), Seating(saved_table)
        self._votes, self._phrases = Votes(clock, self._on_declined), Phrases(clock)
        self._endings, self.rematch_rules = Endings(), rematch_rules
        self.seated = self._seating.connections
        self.admission = Admission(saved_table, clock, takes_knocks, self._admit, self._changed)
        self.on_said: Callable[[int, str], None] = lambda seat, phrase: None
        self.on_undo_declined: Callable[[], None] = lambda: None
        self._listeners: list[Callable[[], None]] = []
        self._alarm: Cancellable | None = None
        self._is_held, self._is_changing, self._is_unsaved = held, False, False
        with self._one_change():
            self._lay(game, revision)

    @property
    def lobby_state(self) -> LobbyState:
        votes, saved_table = self._votes, self.saved_table
        presence = tuple(self._seating.presence(*each) for each in enumerate(self._shown[0].seats))
        asked = votes.undo_asker, votes.undo_awaits
        return LobbyState(saved_table.started, presence, frozenset(votes.ready), saved_table.hints, *asked)

    def snapshot(self, seat: int) -> Snapshot:
        """Nobody redoes what the others have agreed to take back."""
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
        self._endings.forget(seat)
        match command, snapshot.phase:
            case _ if not self.saved_table.started or self.admission.is_closed:
                return Denial.NOT_NOW
            case Play() | NoteHint(), _:
                return self.host.submit(command)
            case Undo(), _ if snapshot.can_undo:
                self._votes.ask_undo(seat, self.lobby_state.players - self._one_voice(seat))
            case (Ready(), Phase.SCORE) | (Rematch(), Phase.OVER):
                self._votes.ready.add(seat)
            case _:
                return Denial.NOT_NOW
        self._changed()
        return None

    def go_on(self) -> None:
        """To the next round or the next game, whoever is ready."""
        snapshot = self._shown[0]
        for seat in self.host.attended:
            command = Rematch if snapshot.phase is Phase.OVER else Ready
            self.host.submit(command(seat, snapshot.revision))

    def can_play_by(self, rules: Rules) -> bool:
        return True

    def answer_undo(self, seat: int, yes: bool) -> None:
        if seat in self._votes.undo_awaits:
            with self._one_change():
                if yes:
                    self._votes.undo_awaits -= self._one_voice(seat)
                else:
                    self._votes.decline_undo()

    def say(self, seat: int, phrase: str) -> None:
        if self._phrases.say(seat, phrase, self.seated.values()):
            self.on_said(seat, phrase)

    def allow_hints(self, allowed: bool) -> None:
        self.saved_table.hints = allowed
        self.save()

    def hand_over(self, seat: int, level: str = STAND_IN) -> None:
        """To a computer, or with no level back. A guest who returns, or moves, takes it back too."""
        with self._one_change():
            self._seating.guest_seats[seat].stand_in = level
            self.host.set_stand_in(seat, level)

    def remove(self, seat: int) -> None:
        """Frees a guest's seat. Their token, their invitation and the link's key stop working."""
        guest_seat, saved_table = self._seating.guest_seats[seat], self.saved_table
        with self._one_change():
            saved_table.invited = [
                pairing for pairing in saved_table.invited if pairing != pairing_of(guest_seat)
            ]
            guest_seat.token = guest_seat.guest_id = ""
            saved_table.key = new_secret()
            self._votes.ready.discard(seat)
            if connection := self.seated.pop(seat, None):
                connection.turn_away("removed")
            if not saved_table.started:
                self.host.reseat(seat, Seat())

    def hold(self, held: bool) -> None:
        """While it is held, a full table does not start."""
        self._is_held = held
        self._changed()

    def lay_anew(self, game: Game, guest_seats: list[GuestSeat]) -> None:
        """Other seats or rules, before play has started. Every token must be among the chairs."""
        with self._one_change():
            self._seating.rearrange(guest_seats)
            self._lay(game, self._shown[0].revision + 1)
            for seat, connection in self.seated.items():
                connection.welcome(self._seating.guest_seats[seat].token)

    def save(self) -> None:
        """After a change to the sitting."""
        self._changed()

    def leave(self, connection: GuestConnection) -> None:
        with self._one_change():
            connection.is_gone = True
            self.admission.leave(connection)
            self._seating.rise(connection)

    def close(self) -> None:
        """The game and the seats are kept for another evening."""
        self.admission.close()
        self.host.set_paused(True)
        self._listeners.clear()
        self._votes.end_undo()
        self._set_alarm(None)
        while self.seated:
            self.seated.popitem()[1].dismiss()

    def _lay(self, game: Game, revision: int) -> None:
        self.here = [
            seat for seat in people_among(game.record.seats) if seat not in self._seating.guest_seats
        ]
        self.host = Host(
            game,
            clock=self._clock,
            computers=self._computers,
            store=self._store,
            revision=revision,
            rematch_rules=self.rematch_rules,
        )
        self.host.subscribe(self._changed)
        for guest_seat in self.saved_table.guest_seats:
            self.host.set_stand_in(guest_seat.seat, guest_seat.stand_in)
        self._look(self.host.snapshot(0))
        if self._store.was_dealt_after(self._shown[0]):
            self.go_on()

    def _admit(self, connection: GuestConnection, guest_seat: GuestSeat) -> None:
        with self._one_change():
            self.admission.leave(connection)
            self._seating.sit(connection, guest_seat.seat)
            self.hand_over(guest_seat.seat, "")
            self.host.reseat(guest_seat.seat, seat_for(connection, guest_seat.seat, self._shown[0].seats))
            self._store.save_table()
            connection.welcome(guest_seat.token)
            if self._finished is None:
                self._endings.tell(connection, guest_seat)

    def _one_voice(self, seat: int) -> set[int]:
        """The seats at the host's screen answer as one."""
        return set(self.here) if seat in self.here else {seat}

    def _on_declined(self, asker: int) -> None:
        if connection := self.seated.get(asker):
            connection.refuse("undo-declined")
        elif asker in self.here:
            self.on_undo_declined()
        self._changed()

    @contextmanager
    def _one_change(self) -> Iterator[None]:
        """Nobody is told of the steps in between."""
        was_changing, self._is_changing = self._is_changing, True
        try:
            yield
        finally:
            self._is_changing = was_changing
        self._changed()

    def _changed(self) -> None:
        if self._is_changing or self.admission.is_closed:
            return
        self._is_changing = True
        try:
            while self._catch_up() and self._act_on_votes():
                pass
        finally:
            self._is_changing = False
        for seat, connection in self.seated.items():
            connection.tell(self.snapshot(seat), self.lobby_state, self._finished)
        for listener in list(self._listeners):
            listener()

    def _catch_up(self) -> bool:
        """Saves, and then shows, what has happened. Returns whether it could."""
        now, saved_table = self.host.snapshot(0), self.saved_table
        has_moved_on = now.revision != self._shown[0].revision
        starts = not saved_table.started and self._seating.is_full and not self._is_held
        saved_table.started |= starts
        self._store.note_deal(now)
        self._store.save_table()
        self._is_unsaved = has_moved_on and self._waits_for_disk and self._store.is_behind
        if self._is_unsaved:
            self.host.set_paused(True)
            self._set_alarm(self._clock.call_later(_DISK_SECONDS, self._changed))
            return False
        self._look(now)
        if has_moved_on:
            self._set_alarm(None)
            self._votes.start_anew()
        is_watched = self._has_screen or any(each.client in (APP, PHONE) for each in self.seated.values())
        if (starts or has_moved_on) and is_watched and self._beat:
            self.host.delay_computer((2 if starts else 1) * self._beat)
        return True

    def _act_on_votes(self) -> bool:
        """Returns whether the game has moved on."""
        votes, players, shown = self._votes, self.lobby_state.players, self._shown[0]
        if votes.undo_asker not in players:
            votes.end_undo()
        elif not votes.undo_awaits & players and (asker := votes.end_undo()) is not None:
            return self.host.submit(Undo(asker, shown.revision)) is None
        if votes.ready and votes.ready >= players:
            self.go_on()
            return True
        self.host.set_paused(not self.saved_table.started or votes.undo_asker is not None)
        if players or shown.phase is not Phase.SCORE or not self.saved_table.started:
            self._set_alarm(None)
        elif not self._alarm:
            self._set_alarm(self._clock.call_later(UNATTENDED_SCORE_SECONDS, self.go_on))
        return False

    def _look(self, first: Snapshot) -> None:
        self._shown = [first, *map(self.host.snapshot, range(1, len(first.seats)))]
        self._finished = self.host.finished_game()
        if self._finished:
            for guest_seat in self.saved_table.guest_seats:
                self._endings.save(
                    guest_seat, self.snapshot(guest_seat.seat), self.lobby_state, self._finished
                )

    def _set_alarm(self, alarm: Cancellable | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = alarm

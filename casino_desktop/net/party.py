"""A hosted game with guests: who is there, and what they must agree on. It knows no socket."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import PERSON, Seat, people_among
from casino_desktop.host.commands import Command, Denial, NoteHint, Play, Ready, Refusal, Rematch, Undo
from casino_desktop.host.computers import Computers
from casino_desktop.host.host import GameStore, Host
from casino_desktop.host.snapshot import Phase, Snapshot
from casino_desktop.net.door import Door, pairing_of
from casino_desktop.net.gathering import Gathering, Presence
from casino_desktop.net.undo_request import UndoRequest
from casino_desktop.net.visitor import Visitor
from casino_desktop.storage.sittings import Chair, Sitting, Sittings, new_secret
from casino_desktop.text.catalogue import speaking
from casino_desktop.text.together import guest_name, phrase_text

STAND_IN = "casual"
_UNATTENDED_SCORE_SECONDS = 8
_PHRASE_PAUSE_SECONDS = 2


class _SittingFirst:
    """A game is never on the disk without the tokens to its seats, a rematch included."""

    def __init__(self, store: GameStore, keep_sitting: Callable[[str], None]) -> None:
        self._store, self._keep_sitting, self._game_id = store, keep_sitting, ""

    def keep(self, game: Game) -> None:
        if game.record.id != self._game_id:
            self._game_id = game.record.id
            self._keep_sitting(self._game_id)
        self._store.keep(game)

    def finish(self, game: Game, when: datetime) -> None:
        self._store.finish(game, when)


class Party:
    """The people's seats that have no chair in the sitting are played at the host's own screen."""

    def __init__(
        self,
        game: Game,
        sitting: Sitting,
        *,
        clock: Clock,
        computers: Computers,
        store: GameStore,
        sittings: Sittings,
        revision: int = 0,
        takes_knocks: bool = False,
        beat_seconds: float = 0,
    ) -> None:
        """A computer moves `beat_seconds` after the move before, while anyone has a table to watch it on."""
        self.sitting, self._sittings, self._clock, self._beat = sitting, sittings, clock, beat_seconds
        self._chairs = {chair.seat: chair for chair in sitting.chairs}
        self.here = [seat for seat in people_among(game.record.seats) if seat not in self._chairs]
        self.door = Door(sitting, clock, takes_knocks, self._admit, self._changed)
        self.seated: dict[int, Visitor] = {}
        self.on_said: Callable[[int, str], None] = lambda seat, phrase: None
        self.on_undo_declined: Callable[[], None] = lambda: None
        self._has_screen = takes_knocks
        self._listeners: list[Callable[[], None]] = []
        self._ready: set[int] = set()
        self._undo: UndoRequest | None = None
        self._moving_on: Cancellable | None = None
        self._hushed: set[int] = set()
        self._revision = revision
        kept = _SittingFirst(store, lambda game_id: sittings.keep(game_id, sitting))
        self.host = Host(game, clock=clock, computers=computers, store=kept, revision=revision)
        self.host.subscribe(self._changed)
        for chair in sitting.chairs:
            self.host.set_stand_in(chair.seat, chair.stand_in)
        self._start_if_full()

    @property
    def gathering(self) -> Gathering:
        seats, undo = self.snapshot(0).seats, self._undo
        presence = tuple(self._presence(number, seat) for number, seat in enumerate(seats))
        asked = (undo.seat, undo.awaits) if undo else (None, frozenset[int]())
        return Gathering(self.sitting.started, presence, frozenset(self._ready), self.sitting.hints, *asked)

    def snapshot(self, seat: int) -> Snapshot:
        """Nobody redoes what the others have agreed to take back."""
        snapshot = self.host.snapshot(seat)
        return replace(snapshot, can_undo=snapshot.can_undo and self._undo is None, can_redo=False)

    def subscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def submit(self, command: Command) -> Refusal | None:
        seat, phase = command.seat, self.snapshot(0).phase
        if command.revision != self._revision:
            return Denial.STALE
        if not self.sitting.started:
            return Denial.NOT_NOW
        match command:
            case Play() | NoteHint():
                return self.host.submit(command)
            case Undo() if self.snapshot(seat).can_undo:
                self._ask_to_undo(seat)
            case Ready() if phase is Phase.SCORE:
                self._ready.add(seat)
            case Rematch() if phase is Phase.OVER:
                self._ready.add(seat)
            case _:
                return Denial.NOT_NOW
        self._changed()
        return None

    def go_on(self) -> None:
        """To the next round or the next game, whoever is ready."""
        snapshot = self.snapshot(0)
        for seat in self.host.attended:
            command = Rematch if snapshot.phase is Phase.OVER else Ready
            self.host.submit(command(seat, snapshot.revision))

    def answer_undo(self, seat: int, yes: bool) -> None:
        """The seats at the host's screen answer as one."""
        if self._undo and seat in self._undo.awaits and not yes:
            self._decline_undo()
        elif self._undo:
            self._undo.awaits -= set(self.here) if seat in self.here else {seat}
            self._changed()

    def say(self, seat: int, phrase: str) -> None:
        if seat in self._hushed:
            return
        self._hushed.add(seat)
        self._clock.call_later(_PHRASE_PAUSE_SECONDS, lambda: self._hushed.discard(seat))
        for visitor in self.seated.values():
            with speaking(visitor.language):
                visitor.send({"type": "said", "seat": seat, "phrase": phrase, "text": phrase_text(phrase)})
        self.on_said(seat, phrase)

    def allow_hints(self, allowed: bool) -> None:
        self.sitting.hints = allowed
        self.keep()

    def hand_over(self, seat: int, level: str = STAND_IN) -> None:
        """To a computer, or with no level back. A guest who returns, or moves, takes it back too."""
        self._chairs[seat].stand_in = level
        self.host.set_stand_in(seat, level)
        self.keep()

    def remove(self, seat: int) -> None:
        """Frees a guest's seat. Their token, their invitation and the link's key stop working."""
        chair, sitting = self._chairs[seat], self.sitting
        sitting.invited = [pairing for pairing in sitting.invited if pairing != pairing_of(chair)]
        chair.token = chair.guest_id = ""
        sitting.key = new_secret()
        if visitor := self.seated.pop(seat, None):
            visitor.turn_away("removed")
        if not sitting.started:
            self.host.reseat(seat, Seat())
        self.keep()

    def keep(self) -> None:
        """After a change to the sitting."""
        self._sittings.keep(self.host.game_id, self.sitting)
        self._start_if_full()
        self._changed()

    def leave(self, visitor: Visitor) -> None:
        visitor.is_gone = True
        self.door.leave(visitor)
        if visitor.seat is not None and self.seated.get(visitor.seat) is visitor:
            del self.seated[visitor.seat]
            self._changed()

    def close(self) -> None:
        """The game and the seats are kept for another evening."""
        self.host.set_paused(True)
        self._listeners.clear()
        self._end_waits()
        while self.seated:
            visitor = self.seated.popitem()[1]
            visitor.send({"type": "closing"})
            visitor.seat, visitor.is_gone = None, True
            visitor.link.close()

    def tell(self, visitor: Visitor, again: bool = False) -> None:
        if visitor.seat is not None:
            visitor.tell(self.snapshot(visitor.seat), self.gathering, self.host.finished_game(), again)

    def _presence(self, number: int, seat: Seat) -> Presence:
        chair = self._chairs.get(number)
        if chair is None:
            return Presence.HERE if seat.is_person else Presence.COMPUTER
        if chair.stand_in:
            return Presence.STAND_IN
        return (
            Presence.CONNECTED if number in self.seated else Presence.AWAY if chair.token else Presence.FREE
        )

    def _admit(self, visitor: Visitor, chair: Chair) -> None:
        seat, older = chair.seat, self.seated.pop(chair.seat, None)
        if older and older is not visitor:
            older.turn_away("replaced")
        chair.stand_in = ""
        self.host.set_stand_in(seat, "")
        self.host.reseat(seat, self._seat_for(visitor, seat))
        self._sittings.keep(self.host.game_id, self.sitting)
        self.seated[seat], visitor.seat = visitor, seat
        visitor.send({"type": "welcome", "seat": seat, "token": chair.token})
        self._start_if_full()
        self.tell(visitor, again=True)
        self._changed()

    def _seat_for(self, visitor: Visitor, number: int) -> Seat:
        seats = self.snapshot(0).seats
        old, taken = seats[number], {seat.name.casefold() for at, seat in enumerate(seats) if at != number}
        name = visitor.name or old.name or guest_name(number + 1)
        name = f"{name[:37]} {number + 1}" if name.casefold() in taken else name
        if name == old.name:
            return replace(old, portrait=visitor.portrait or old.portrait)
        return Seat.of(PERSON, name, visitor.portrait)

    def _start_if_full(self) -> None:
        sitting = self.sitting
        if not sitting.started and all(chair.token or chair.stand_in for chair in sitting.chairs):
            sitting.started = True
            self._sittings.keep(self.host.game_id, sitting)
            self._pace(2)
        self.host.set_paused(not sitting.started)

    def _pace(self, beats: float = 1) -> None:
        if self._beat and (self._has_screen or any(visitor.client for visitor in self.seated.values())):
            self.host.delay_computer(beats * self._beat)

    def _ask_to_undo(self, seat: int) -> None:
        others = self.gathering.players - (set(self.here) if seat in self.here else {seat})
        self._undo = UndoRequest(seat, self._revision, others, self._clock, self._decline_undo)

    def _decline_undo(self) -> None:
        if undo := self._undo:
            undo.end()
            self._undo = None
            if visitor := self.seated.get(undo.seat):
                visitor.refuse("undo-declined")
            elif undo.seat in self.here:
                self.on_undo_declined()
            self._changed()

    def _end_waits(self) -> None:
        if self._undo:
            self._undo.end()
        if self._moving_on:
            self._moving_on.cancel()
        self._undo = self._moving_on = None
        self._ready.clear()

    def _changed(self) -> None:
        snapshot = self.snapshot(0)
        if snapshot.revision != self._revision:
            self._revision = snapshot.revision
            self._end_waits()
            self._pace()
        players = self.gathering.players
        if self._undo and not self._undo.awaits & players:
            self.host.submit(Undo(self._undo.seat, self._undo.revision))
        elif self._ready and self._ready >= players:
            self.go_on()
        else:
            if snapshot.phase is Phase.SCORE and not players and not self._moving_on:
                self._moving_on = self._clock.call_later(_UNATTENDED_SCORE_SECONDS, self.go_on)
            for visitor in list(self.seated.values()):
                self.tell(visitor)
            for listener in list(self._listeners):
                listener()

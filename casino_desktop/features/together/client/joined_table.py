"""Plays a seat at another computer's table, over as many connections as that takes."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine import savefile
from casino_desktop.engine.game import Game
from casino_desktop.engine.moves import Move
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.rejoin_info import RejoinInfo
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.protocol import messages, states
from casino_desktop.features.together.protocol.messages import PROTOCOL, JoinMessage, Message, as_dict, parse
from casino_desktop.features.together.protocol.shared_table import LobbyState
from casino_desktop.features.together.protocol.states import RoundMessage, StateMessage
from casino_desktop.features.together.words import PHRASES
from casino_desktop.host.call_beat import USUAL_TEMPO
from casino_desktop.host.commands import Command, Denial, NoteHint, Play, Ready, Refusal, Rematch, Undo
from casino_desktop.host.snapshot import Arrival, FinishedRound, Phase, Snapshot
from casino_desktop.host.transcript import Transcript
from casino_desktop.text.catalogue import language

RESEND_SECONDS = 2
_Resendable = messages.MoveMessage | messages.CommandMessage
_TYPES = {Ready: "ready", Rematch: "rematch", Undo: "undo", NoteHint: "hinted", Play: "move"}
ANOTHER_TABLE = "another-table"  # the seat is still there, in a game that needs a new `JoinedTable`
ENDED = "ended"  # the table is gone, and the host has sent the game that was played at it
OLD_HOST = "old-host"  # it cannot encrypt, so it has been sent nothing
_JOIN_REFUSALS = {"protocol", OLD_HOST, "wrong-key", "no-key", "unknown-token", "declined", "full", "busy"}
_FINAL = _JOIN_REFUSALS | {"replaced", "removed", "left", messages.PLAYED_HERE, ENDED, ANOTHER_TABLE}


class GameReplaced(Exception):
    """The host has replaced this game with one that has other seats or cards."""


class RemoteGame:
    """The game as the host has told it. A message that cannot be true raises `ValueError`, unapplied."""

    def __init__(self, person: str) -> None:
        self.seat = 0
        self.seats: tuple[Seat, ...] = ()
        self.lobby_state = LobbyState(False, (), frozenset(), hints=False)
        self.latest: Snapshot | None = None
        self.finished: Game | None = None
        self.id_at_host: str | None = None
        self._person = person
        self._rounds: list[FinishedRound] = []
        self._record: tuple[str, Game] | None = None

    @property
    def has_begun(self) -> bool:
        return self.latest is not None

    def apply_round(self, message: states.RoundMessage) -> None:
        index = messages.within(message.index, min(len(self._rounds) + 1, savefile.MAX_ROUNDS), "index")
        self._rounds[index : index + 1] = [states.read_round(message)]

    def apply_record(self, text: str) -> None:
        if not self._record or self._record[0] != text:
            record = savefile.parse(text)
            if len(record.moves) > len(self._rounds):  # replaying takes time
                raise messages.BadMessage("a record holds only the rounds that were played")
            self._record = text, Game(record)

    def apply_state(self, state: states.StateMessage, is_new_link: bool) -> bool:
        """Applies a state, or returns False if a later one has come already. Raises `GameReplaced`."""
        before = self.latest
        if before and not is_new_link and state.revision < before.revision:
            return False
        seats, lobby_state = states.read_seats(state, self._person), states.read_lobby_state(state)
        now = states.read_snapshot(state, seats, self._rounds) if lobby_state.started else None
        if before:
            now = _with_arrival(before, now)
        self.seat, self.seats, self.lobby_state, self.latest = state.seat, seats, lobby_state, now
        self.id_at_host = state.app.game if now and state.app else None
        self.finished = self._finished_at(now) if now and now.phase is Phase.OVER else None
        return True

    def _finished_at(self, snapshot: Snapshot) -> Game | None:
        game = self._record[1] if self._record else None
        if not game or (game.position, game.winner) != (snapshot.rounds[-1].end, snapshot.winner):
            return None
        game.record.seats = snapshot.seats
        return game


def _won_game(outcome: messages.OutcomeMessage) -> Game:
    game = Game(savefile.parse(outcome.game))
    if game.record.id != outcome.id or game.winner is None:
        raise messages.BadMessage("an outcome is the game that it names, played to its end")
    return game


def _with_arrival(before: Snapshot, now: Snapshot | None) -> Snapshot:
    """Gives a snapshot the arrival that fits what this copy last saw, since it may have missed states."""
    if (
        not now
        or (before.view.seat, len(before.seats)) != (now.view.seat, len(now.seats))
        or (now.revision == before.revision and now.view != before.view)
    ):
        raise GameReplaced
    if now.revision == before.revision:
        return replace(now, arrival=before.arrival)
    if now.arrival is Arrival.DEAL and not now.view.steps and now.view != before.view:
        return now
    return replace(now, arrival=Arrival.MOVE if _is_one_move_later(before, now) else Arrival.JUMP)


def _is_one_move_later(before: Snapshot, after: Snapshot) -> bool:
    """Whether one move leads from the one to the other, so that a table can show it being made."""
    old, new = before.view, after.view
    if not new.steps or new.steps[:-1] != old.steps or old.rules != new.rules:
        return False
    step = new.steps[-1]
    source = before.open_hands[step.seat] or old.unseen
    before_step = step.seat, step.table, step.open_piles, step.call
    fits = before_step == (old.turn, old.table, old.open_piles, old.call) and not old.is_over
    return fits and (step.move.is_call or step.move.card in source)


class ConnectionState(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    SEATED = auto()
    LOST = auto()  # and reconnecting
    CLOSED = auto()  # by the host, who may open it again
    REFUSED = auto()  # for good


class _PendingCommand:
    """Sends a guest's move, or their being ready, again and again until the host has acted on it."""

    def __init__(self, clock: Clock, send: Callable[[Struct], None]) -> None:
        self._timer, self._send = Timer(clock), send
        self._message: _Resendable | None = None

    def start(self, message: _Resendable) -> None:
        self._message = message
        self._timer.start(RESEND_SECONDS, lambda: self.start(message))
        self._send(message)

    def cancel(self) -> None:
        self._message = None
        self._timer.cancel()

    def on_state(self, before: Snapshot, now: Snapshot, is_ready: bool, is_new_link: bool) -> None:
        if not (message := self._message):
            return
        if before.view != now.view or (now.revision != message.revision and not is_new_link):
            self.cancel()
            return
        # A host that was restarted has a new revision for the same cards, and has forgotten who is ready.
        message.revision = now.revision
        if is_ready:
            self._timer.cancel()
        elif is_new_link:
            self.start(message)


class JoinedTable(RemoteGame):
    """A guest's `SharedTable`. `attended` and `snapshot` may be used once `has_begun`."""

    def __init__(self, own: Seat, rejoin_info: RejoinInfo, clock: Clock) -> None:
        super().__init__(own.person)
        self.rejoin_info = rejoin_info
        self.connection_state, self.refusal = ConnectionState.CONNECTING, ""
        self.on_said: Callable[[int, str], None] = lambda seat, phrase: None
        self.on_refused: Callable[[str], None] = lambda reason: None
        self.on_rejoin_info: Callable[[], None] = lambda: None  # it has changed, and should be saved
        self.on_finished: Callable[[Game], None] = lambda game: None
        self.on_move: Callable[[Move], None] = lambda move: None  # it has been sent
        self.on_outcome: Callable[[str, Game | None], None] = lambda game_id, game: None
        self.awaited: dict[
            str, str
        ] = {}  # by a game's id, the token of a seat in it whose outcome is unknown
        self._has_ended = False
        self._tempo = USUAL_TEMPO  # which the host assumes of each new link
        self._own, self._run = own, secrets.token_hex(16)
        self._pending = _PendingCommand(clock, self._send)
        self._link: Link | None = None
        self._is_new_link = True  # no state has come over it yet
        self._listeners: list[Callable[[], None]] = []
        self._counted: Game | None = None

    @property
    def is_replaced(self) -> bool:
        return self.refusal == ANOTHER_TABLE

    @property
    def attended(self) -> list[int]:
        return [self.seat]

    played_here = attended

    @property
    def game_id(self) -> str:
        """An id of this copy's making, which stays the same through the games at one table."""
        return self.rejoin_info.id

    @property
    def can_look_back(self) -> bool:
        return self.finished is not None

    def attach(self, link: Link) -> None:
        """Joins the table over a new link, which takes the place of the last."""
        if self.connection_state is ConnectionState.REFUSED:
            link.close()
            return
        self._link, self._is_new_link = link, True
        link.on_message = lambda message: self._on_message(link, message)
        link.on_closed = lambda: self._on_closed(link)
        saved, own = self.rejoin_info, self._own
        join = JoinMessage(PROTOCOL, saved.key, saved.token, saved.id, own.name, own.portrait, language())
        join.client, join.run, join.format = "app", self._run, savefile.FORMAT
        if saved.name and not saved.token:
            join.name, join.returning = saved.name, True
        join.awaited = [(game, messages.proof(token, game)) for game, token in self.awaited.items()]
        link.send(as_dict(join))

    def close(self) -> None:
        self._pending.cancel()
        self._listeners.clear()
        self._disconnect()

    def note_refusal(self, reason: str) -> None:
        if reason == "unknown-token" and self.rejoin_info.key and self.seats and not self.has_begun:
            # The lobby has freed the seat while this copy was away. The next link joins by the key.
            self._welcomed("")
            self._disconnect()
            self._enter(ConnectionState.CONNECTING)
        elif reason in _FINAL:
            self.refusal = ENDED if self._has_ended and reason == "unknown-token" else reason
            self._pending.cancel()
            self._disconnect()
            self._enter(ConnectionState.REFUSED)
        elif reason != "stale":  # a command that was sent twice
            if reason in ("illegal", "not-your-turn"):
                self._pending.cancel()
            self.on_refused(reason)

    def leave(self) -> None:
        """Gives the seat up, if the host can be reached. The host answers with the refusal `left`."""
        if self._link:
            self._link.send({"type": "leave"})

    def subscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def snapshot(self, seat: int) -> Snapshot:
        assert self.latest is not None
        return self.latest

    def submit(self, command: Command) -> Refusal | None:
        """Sends a command to the host. A move, or being ready, is sent again until the host answers."""
        if type(command) not in _TYPES or self.connection_state is ConnectionState.REFUSED:
            return Denial.NOT_NOW
        if command.revision != self.snapshot(self.seat).revision:
            return Denial.STALE
        message: _Resendable = messages.CommandMessage(_TYPES[type(command)], command.revision)
        if isinstance(command, Play):
            if reason := self.snapshot(self.seat).view.refusal(command.move):
                return reason
            message = messages.MoveMessage(command.revision, str(command.move))
        if isinstance(command, Play | Ready | Rematch):
            self._pending.start(message)
        else:
            self._send(message)
        if isinstance(command, Play):
            self.on_move(command.move)
        return None

    def answer_undo(self, yes: bool) -> None:
        self._send(messages.UndoAnswerMessage(self.snapshot(self.seat).revision, yes))

    def say(self, phrase: str) -> None:
        self._send(messages.SayMessage(phrase))

    def set_paused(self, paused: bool) -> None:
        """Does nothing, since a guest cannot pause the game for the others."""

    def set_tempo(self, tempo: float) -> None:
        if tempo != self._tempo:
            self._tempo = tempo
            self._send(messages.TempoMessage(tempo))

    def delay_computer(self, seconds: float) -> None:
        """Does nothing, since the host sets the pace."""

    def transcript(self) -> Transcript:
        assert self.finished is not None
        return Transcript.of(self.finished)

    def save_as(self, path: Path) -> None:
        assert self.finished is not None
        self.finished.save(path)

    def _send(self, message: Struct) -> None:
        if self._link and not self._is_new_link:
            self._link.send(as_dict(message))

    def _disconnect(self) -> None:
        if link := self._link:
            self._link = None
            link.close()

    def _on_closed(self, link: Link) -> None:
        if link is self._link:
            self._link = None
            if self.connection_state in (ConnectionState.SEATED, ConnectionState.KNOCKING):
                self._enter(ConnectionState.LOST if self.rejoin_info.token else ConnectionState.CONNECTING)

    def _on_message(self, link: Link, message: Message) -> None:
        if link is not self._link:
            return
        try:
            act = self._read(message)
        except GameReplaced:
            self.note_refusal(ANOTHER_TABLE)
        except ValueError as error:
            logging.getLogger(__name__).warning("The host sent what cannot be used: %s", error)
            self.note_refusal("protocol")
        else:
            act()

    def _read(self, message: Message) -> Callable[[], object]:
        """Checks a message, and returns what is then to be done. Raises `ValueError`."""
        match message["type"]:
            case "welcome":
                token = parse(message, messages.WelcomeMessage).token[:200]
                return lambda: self._welcomed(token)
            case "knocked":
                return lambda: self._enter(ConnectionState.KNOCKING)
            case "closing":
                return lambda: self._enter(ConnectionState.CLOSED)
            case "refused":
                reason = parse(message, messages.RefusedMessage).reason
                return lambda: self.note_refusal(reason)
            case "said" if message.get("phrase") in PHRASES and self.seats:
                seat = messages.within(parse(message, messages.SaidMessage).seat, len(self.seats), "seat")
                return lambda: self.on_said(seat, message["phrase"])
            case "round":
                self.apply_round(parse(message, RoundMessage))
            case "record":
                self.apply_record(parse(message, messages.RecordMessage).game)
            case "outcome":
                outcome = parse(message, messages.OutcomeMessage)
                if outcome.id in self.awaited or outcome.id == self.id_at_host:
                    game = _won_game(outcome) if outcome.game else None
                    return lambda: self._on_outcome(outcome.id, game)
            case "state":
                before = self.latest
                if self.apply_state(parse(message, StateMessage), self._is_new_link):
                    return lambda: self._on_state(before)
        return lambda: None

    def _on_state(self, before: Snapshot | None) -> None:
        now, finished, was_new = self.latest, self.finished, self._is_new_link
        self._is_new_link = False
        if was_new and self._tempo != USUAL_TEMPO:
            self._send(messages.TempoMessage(self._tempo))
        if before and now:
            self._pending.on_state(before, now, self.seat in self.lobby_state.ready, was_new)
        if finished and finished is not self._counted:
            self._counted = finished
            self.on_finished(finished)
        self._enter(ConnectionState.SEATED)

    def _on_outcome(self, game_id: str, game: Game | None) -> None:
        token = self.awaited.pop(game_id, None)
        self._has_ended |= game is not None and token == self.rejoin_info.token
        self.on_outcome(game_id, game)

    def _welcomed(self, token: str) -> None:
        if token != self.rejoin_info.token:
            self.rejoin_info.token = token
            self.on_rejoin_info()

    def _enter(self, connection_state: ConnectionState) -> None:
        self.connection_state = connection_state
        for listener in list(self._listeners):
            listener()

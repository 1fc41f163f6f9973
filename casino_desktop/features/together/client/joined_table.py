"""Another machine's table, as a guest's copy of the app sees it. It outlives the links that carry it."""

import logging
import secrets
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path

from casino_desktop.clock import Clock
from casino_desktop.engine import savefile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.game_mirror import AnotherTable, GameMirror
from casino_desktop.features.together.client.pending_command import PendingCommand
from casino_desktop.features.together.client.rejoin_info import RejoinInfo
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.protocol.messages import PROTOCOL, Message, field, within
from casino_desktop.features.together.words import PHRASES
from casino_desktop.host.commands import Command, Denial, NoteHint, Play, Ready, Refusal, Rematch, Undo
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.host.transcript import Transcript
from casino_desktop.text.catalogue import language

_TYPES = {Ready: "ready", Rematch: "rematch", Undo: "undo", NoteHint: "hinted", Play: "move"}
ANOTHER_TABLE = "another-table"  # the seat is still there, in a game that needs a new `JoinedTable`
_TURNED_DOWN = {"protocol", "wrong-key", "no-key", "unknown-token", "declined", "full", "busy"}
_FINAL = _TURNED_DOWN | {"replaced", "removed", ANOTHER_TABLE}


class Contact(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    SEATED = auto()
    LOST = auto()  # and being sought again
    CLOSED = auto()  # by the host, who may open it again
    REFUSED = auto()  # for good


class JoinedTable:
    """`attended` and `snapshot` may be used once `has_begun`."""

    def __init__(self, own: Seat, rejoin_info: RejoinInfo, clock: Clock) -> None:
        self.rejoin_info = rejoin_info
        self.contact, self.refusal = Contact.CONNECTING, ""
        self.on_said: Callable[[int, str], None] = lambda seat, phrase: None
        self.on_refused: Callable[[str], None] = lambda reason: None
        self.on_rejoin_info: Callable[[], None] = lambda: None  # it has changed, and is worth keeping
        self.on_finished: Callable[[Game], None] = lambda game: None
        self._own, self._run = own, secrets.token_hex(16)
        self._mirror, self._pending = GameMirror(own.person), PendingCommand(clock, self._send)
        self._link: Link | None = None
        self._is_new_link = True  # no state has come over it yet
        self._listeners: list[Callable[[], None]] = []
        self._counted: Game | None = None

    @property
    def seat(self) -> int:
        return self._mirror.seat

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._mirror.seats

    @property
    def lobby_state(self) -> LobbyState:
        return self._mirror.lobby_state

    @property
    def has_begun(self) -> bool:
        return self._mirror.snapshot is not None

    @property
    def attended(self) -> list[int]:
        return [self.seat]

    @property
    def played_here(self) -> list[int]:
        return [self.seat]

    @property
    def game_id(self) -> str:
        """The host's own is told only at the end."""
        return self.rejoin_info.id

    @property
    def can_look_back(self) -> bool:
        return self._mirror.finished is not None

    def attach(self, link: Link) -> None:
        """Each new link takes the place of the last."""
        if self.contact is Contact.REFUSED:
            link.close()
            return
        self._link, self._is_new_link = link, True
        link.on_message = lambda message: self._on_message(link, message)
        link.on_closed = lambda: self._on_closed(link)
        rejoin_info, own = self.rejoin_info, self._own
        who = {
            "name": own.name,
            "portrait": own.portrait,
            "language": language(),
            "client": "app",
            "run": self._run,
            "format": savefile.FORMAT,
        }
        link.send(
            {
                "type": "join",
                "protocol": PROTOCOL,
                "key": rejoin_info.key,
                "token": rejoin_info.token,
                "id": rejoin_info.id,
            }
            | who
        )

    def close(self) -> None:
        self._pending.end()
        self._listeners.clear()
        self._hang_up()

    def subscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def snapshot(self, seat: int) -> Snapshot:
        assert self._mirror.snapshot is not None
        return self._mirror.snapshot

    def submit(self, command: Command) -> Refusal | None:
        """A move, and being ready, are sent again until the host has answered."""
        message: Message = {"type": _TYPES.get(type(command), ""), "revision": command.revision}
        if not message["type"] or self.contact is Contact.REFUSED:
            return Denial.NOT_NOW
        if command.revision != self.snapshot(self.seat).revision:
            return Denial.STALE
        if isinstance(command, Play):
            if reason := self.snapshot(self.seat).view.refusal(command.move):
                return reason
            message["move"] = str(command.move)
        if isinstance(command, Play | Ready | Rematch):
            self._pending.begin(message)
        else:
            self._send(message)
        return None

    def answer_undo(self, yes: bool) -> None:
        self._send({"type": "undo-answer", "revision": self.snapshot(self.seat).revision, "yes": yes})

    def say(self, phrase: str) -> None:
        self._send({"type": "say", "phrase": phrase})

    def set_paused(self, paused: bool) -> None:
        """A guest holds nobody up."""

    def delay_computer(self, seconds: float) -> None:
        """The host sets the pace."""

    def transcript(self) -> Transcript:
        assert self._mirror.finished is not None
        return Transcript.of(self._mirror.finished)

    def save_as(self, path: Path) -> None:
        assert self._mirror.finished is not None
        self._mirror.finished.save(path)

    def _send(self, message: Message) -> None:
        if self._link and not self._is_new_link:
            self._link.send(message)

    def _hang_up(self) -> None:
        if link := self._link:
            self._link = None
            link.close()

    def _on_closed(self, link: Link) -> None:
        if link is self._link:
            self._link = None
            if self.contact in (Contact.SEATED, Contact.KNOCKING):
                self._set_contact(Contact.LOST if self.rejoin_info.token else Contact.CONNECTING)

    def _on_message(self, link: Link, message: Message) -> None:
        if link is not self._link:
            return
        try:
            act = self._read(message)
        except AnotherTable:
            self._refused(ANOTHER_TABLE)
        except ValueError as error:
            logging.getLogger(__name__).warning("The host sent what cannot be used: %s", error)
            self._refused("protocol")
        else:
            act()

    def _read(self, message: Message) -> Callable[[], object]:
        """Checks a message, and returns what is then to be done. Raises `ValueError`."""
        match message["type"]:
            case "welcome":
                token = field(message, "token", str)[:200]
                return lambda: self._welcomed(token)
            case "knocked":
                return lambda: self._set_contact(Contact.KNOCKING)
            case "closing":
                return lambda: self._set_contact(Contact.CLOSED)
            case "refused":
                reason = field(message, "reason", str)
                return lambda: self._refused(reason)
            case "said" if message.get("phrase") in PHRASES and self.seats:
                seat = within(field(message, "seat", int), len(self.seats), "seat")
                return lambda: self.on_said(seat, message["phrase"])
            case "round":
                self._mirror.take_round(message)
            case "record":
                self._mirror.take_record(message)
            case "state":
                before = self._mirror.snapshot
                if self._mirror.take_state(message, self._is_new_link):
                    return lambda: self._on_state(before)
        return lambda: None

    def _on_state(self, before: Snapshot | None) -> None:
        now, finished, was_new = self._mirror.snapshot, self._mirror.finished, self._is_new_link
        self._is_new_link = False
        if before and now:
            self._pending.follow(before, now, self.seat in self.lobby_state.ready, was_new)
        if finished and finished is not self._counted:
            self._counted = finished
            self.on_finished(finished)
        self._set_contact(Contact.SEATED)

    def _welcomed(self, token: str) -> None:
        if token != self.rejoin_info.token:
            self.rejoin_info.token = token
            self.on_rejoin_info()

    def _refused(self, reason: str) -> None:
        if reason in _FINAL:
            self.refusal = reason
            self._pending.end()
            self._hang_up()
            self._set_contact(Contact.REFUSED)
        elif reason != "stale":  # a command that was sent twice
            if reason in ("illegal", "not-your-turn"):
                self._pending.end()
            self.on_refused(reason)

    def _set_contact(self, contact: Contact) -> None:
        self.contact = contact
        for listener in list(self._listeners):
            listener()

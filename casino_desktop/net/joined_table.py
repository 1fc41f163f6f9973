"""Another machine's table, as a guest's copy of the app sees it. It outlives the links that carry it."""

import logging
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine import savefile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.host.commands import Command, Denial, NoteHint, Play, Ready, Refusal, Rematch, Undo
from casino_desktop.host.snapshot import Arrival, FinishedRound, Phase, Snapshot
from casino_desktop.host.transcript import Transcript
from casino_desktop.net.gathering import Gathering
from casino_desktop.net.links import Link
from casino_desktop.net.messages import PROTOCOL, Message, field, within
from casino_desktop.net.state_reader import follows, read_gathering, read_round, read_seats, read_snapshot
from casino_desktop.storage.tickets import Ticket
from casino_desktop.text.catalogue import language
from casino_desktop.text.together import PHRASES

RESEND_SECONDS = 2
_TYPES = {Ready: "ready", Rematch: "rematch", Undo: "undo", NoteHint: "hinted", Play: "move"}
_FINAL = {
    "protocol",
    "wrong-key",
    "no-key",
    "unknown-token",
    "declined",
    "full",
    "busy",
    "replaced",
    "removed",
}


class Contact(Enum):
    CONNECTING = auto()
    KNOCKING = auto()
    SEATED = auto()
    LOST = auto()  # and being sought again
    CLOSED = auto()  # by the host, who may open it again
    REFUSED = auto()  # for good


class JoinedTable:
    """`attended` and `snapshot` may be used once `has_begun`."""

    def __init__(self, own: Seat, ticket: Ticket, clock: Clock) -> None:
        self.ticket = ticket
        self.contact, self.refusal = Contact.CONNECTING, ""
        self.seat = 0
        self.seats: tuple[Seat, ...] = ()
        self.gathering = Gathering(False, (), frozenset(), hints=False)
        self.on_said: Callable[[int, str], None] = lambda seat, phrase: None
        self.on_refused: Callable[[str], None] = lambda reason: None
        self.on_ticket: Callable[[], None] = lambda: None  # it has changed, and is worth keeping
        self.on_finished: Callable[[Game], None] = lambda game: None
        self._own, self._clock = own, clock
        self._link: Link | None = None
        self._listeners: list[Callable[[], None]] = []
        self._snapshot: Snapshot | None = None
        self._is_fresh = True  # no state has come over this link yet
        self._rounds: list[FinishedRound] = []
        self._finished: Game | None = None
        self._counted: Game | None = None
        self._unanswered: Message | None = None
        self._resending: Cancellable | None = None

    @property
    def has_begun(self) -> bool:
        return self._snapshot is not None

    @property
    def attended(self) -> list[int]:
        return [self.seat]

    @property
    def played_here(self) -> list[int]:
        return [self.seat]

    @property
    def game_id(self) -> str:
        """The host's own is told only at the end."""
        return self.ticket.id

    @property
    def can_look_back(self) -> bool:
        return self._finished is not None

    def attach(self, link: Link) -> None:
        """Each new link takes the place of the last."""
        if self.contact is Contact.REFUSED:
            link.close()
            return
        self._link, self._is_fresh, self._rounds = link, True, []
        link.on_message = lambda message: self._on_message(link, message)
        link.on_closed = lambda: self._on_closed(link)
        ticket, own = self.ticket, self._own
        who = {"name": own.name, "portrait": own.portrait, "language": language(), "client": "app"}
        link.send(
            {"type": "join", "protocol": PROTOCOL, "key": ticket.key, "token": ticket.token, "id": ticket.id}
            | who
        )

    def close(self) -> None:
        self._answered()
        self._listeners.clear()
        if link := self._link:
            self._link = None
            link.close()

    def subscribe(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def snapshot(self, seat: int) -> Snapshot:
        assert self._snapshot is not None
        return self._snapshot

    def submit(self, command: Command) -> Refusal | None:
        """A move, and being ready, are sent again until the host has answered."""
        message: Message = {"type": _TYPES.get(type(command), ""), "revision": command.revision}
        if not message["type"] or self.contact is Contact.REFUSED:
            return Denial.NOT_NOW
        if isinstance(command, Play):
            if reason := self.snapshot(self.seat).view.refusal(command.move):
                return reason
            message["move"] = str(command.move)
        if isinstance(command, Play | Ready | Rematch):
            self._unanswered = message
            self._resend()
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
        assert self._finished is not None
        return Transcript.of(self._finished)

    def save_as(self, path: Path) -> None:
        assert self._finished is not None
        self._finished.save(path)

    def _send(self, message: Message) -> None:
        if self._link and self.contact is Contact.SEATED:
            self._link.send(message)

    def _resend(self) -> None:
        if self._resending:
            self._resending.cancel()
        if self._unanswered:
            self._send(self._unanswered)
            self._resending = self._clock.call_later(RESEND_SECONDS, self._resend)

    def _answered(self) -> None:
        self._unanswered = None
        self._resend()

    def _on_closed(self, link: Link) -> None:
        if link is self._link:
            self._link = None
            if self.contact in (Contact.SEATED, Contact.KNOCKING):
                self._set_contact(Contact.LOST if self.ticket.token else Contact.CONNECTING)

    def _on_message(self, link: Link, message: Message) -> None:
        if link is not self._link:
            return
        try:
            act = self._read(message)
        except ValueError as error:
            logging.getLogger(__name__).warning("The host sent what cannot be used: %s", error)
            self._refused("protocol")
            return
        act()

    def _read(self, message: Message) -> Callable[[], object]:
        """Checks a message whole, and returns what it asks for. Raises `ValueError`."""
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
                index = within(
                    field(message, "index", int), min(len(self._rounds) + 1, savefile.MAX_ROUNDS), "index"
                )
                self._rounds[index:] = [read_round(message)]
            case "record":
                self._finished = Game(savefile.parse(field(message, "game", str)))
            case "state":
                return self._read_state(message)
        return lambda: None

    def _read_state(self, state: Message) -> Callable[[], object]:
        seats, gathering, seat = list(read_seats(state)), read_gathering(state), field(state, "seat", int)
        seats[seat] = replace(seats[seat], person=self._own.person)
        before = self._snapshot
        snapshot = (
            replace(read_snapshot(state, self._rounds), seats=tuple(seats)) if gathering.started else None
        )
        if before and snapshot and not self._is_fresh and snapshot.revision < before.revision:
            return lambda: None  # it was overtaken
        if before and not (snapshot and (before.view.seat, len(before.seats)) == (seat, len(seats))):
            return lambda: self._refused("unknown-token")  # the host has laid another table
        if before and snapshot and snapshot.revision == before.revision and snapshot.view != before.view:
            return lambda: self._refused("unknown-token")
        return lambda: self._take(seat, tuple(seats), gathering, snapshot)

    def _take(
        self, seat: int, seats: tuple[Seat, ...], gathering: Gathering, snapshot: Snapshot | None
    ) -> None:
        before, was_fresh = self._snapshot, self._is_fresh
        if before and snapshot and snapshot.arrival is not Arrival.DEAL:
            snapshot = replace(snapshot, arrival=Arrival.MOVE if follows(before, snapshot) else Arrival.JUMP)
        self.seat, self.seats, self.gathering, self._snapshot = seat, seats, gathering, snapshot
        self._is_fresh, self.contact = False, Contact.SEATED
        if snapshot and self._unanswered:
            self._follow_up(self._unanswered, before, snapshot, was_fresh)
        self._take_record(snapshot, seats)
        self._tell()

    def _follow_up(self, message: Message, before: Snapshot | None, now: Snapshot, was_fresh: bool) -> None:
        """A host that was restarted has a new revision for the same cards, and still needs the move."""
        same_cards = before is not None and before.view == now.view
        if (
            self.seat in self.gathering.ready
            or not same_cards
            or (now.revision != message["revision"] and not was_fresh)
        ):
            self._answered()
        elif was_fresh:
            self._unanswered = message | {"revision": now.revision}
            self._resend()

    def _take_record(self, snapshot: Snapshot | None, seats: tuple[Seat, ...]) -> None:
        game = self._finished
        fits = game and snapshot and snapshot.phase is Phase.OVER and game.position == snapshot.rounds[-1].end
        if not (game and fits and game.winner is not None):
            self._finished = None
        elif game is not self._counted:
            game.record.seats, self._counted = seats, game
            self.on_finished(game)

    def _welcomed(self, token: str) -> None:
        if token != self.ticket.token:
            self.ticket.token = token
            self.on_ticket()

    def _refused(self, reason: str) -> None:
        if reason in _FINAL:
            self.refusal = reason
            self._answered()
            if self._link:
                self._link.close()
            self._link = None
            self._set_contact(Contact.REFUSED)
        elif reason != "stale":  # a command that was sent twice
            if reason in ("illegal", "not-your-turn"):
                self._answered()
            self.on_refused(reason)

    def _set_contact(self, contact: Contact) -> None:
        self.contact = contact
        self._tell()

    def _tell(self) -> None:
        for listener in list(self._listeners):
            listener()

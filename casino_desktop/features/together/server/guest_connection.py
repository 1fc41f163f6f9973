"""Sends messages to one guest of a hosted table, and remembers what they have been sent."""

from dataclasses import replace

from msgspec import Struct

from casino_desktop.engine import savefile
from casino_desktop.engine.record import Record
from casino_desktop.engine.refusals import Reason
from casino_desktop.engine.seats import clean_name
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.phone.view import phone_fields
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.protocol.messages import (
    JoinMessage,
    RecordMessage,
    RefusedMessage,
    WelcomeMessage,
    as_dict,
    clean_portrait,
)
from casino_desktop.features.together.protocol.states import app_fields, round_message, state_message
from casino_desktop.features.together.server.saved_tables import GuestSeat
from casino_desktop.features.together.words import denial_text
from casino_desktop.host.commands import Refusal
from casino_desktop.host.snapshot import FinishedRound, Snapshot
from casino_desktop.text.catalogue import LANGUAGES, speaking
from casino_desktop.text.refusals import refusal_sentence

APP, PHONE = "app", "phone"


class GuestConnection:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.seat: int | None = None
        self.client = ""  # `APP`, `PHONE`, or anything else for the public messages alone
        self.language = "en"
        self.name = self.portrait = self.guest_id = ""
        self.run = ""  # the same on each connection of one running program
        self.is_gone = False
        self._last_sent: tuple[Snapshot, LobbyState] | None = None
        self._rounds: list[FinishedRound] = []
        self._record: Record | None = None

    def introduce(self, join: JoinMessage) -> None:
        """Notes what a guest says of themselves."""
        self.name, self.portrait = clean_name(join.name), clean_portrait(join.portrait)
        self.client, self.run, language = str(join.client), str(join.run), str(join.language)
        self.language = language if language in LANGUAGES else "en"

    def welcome(self, seat: GuestSeat) -> None:
        """Tells the guest their seat and its token. The next state is sent even if nothing has changed."""
        self.send(WelcomeMessage(seat.seat, seat.token))
        self._last_sent = None

    def send_state(self, snapshot: Snapshot, lobby_state: LobbyState, finished: Record | None) -> None:
        """Sends a state, unless it would be the last one over again."""
        if self._last_sent == (snapshot, lobby_state):
            return
        self._last_sent, state = (snapshot, lobby_state), state_message(snapshot, lobby_state)
        if self.client == APP and lobby_state.started:
            self._send_rounds(snapshot)
            self._send_record(finished)
            state.app = app_fields(snapshot)
        message = as_dict(state)
        if self.client == PHONE:
            with speaking(self.language):
                message["phone"] = phone_fields(snapshot, lobby_state)
        self.link.send(message)

    def refuse(self, refusal: str | Refusal, text: str = "") -> None:
        """Sends a refusal in the guest's language. It is given as the protocol's word, or as the host's."""
        with speaking(self.language):
            if isinstance(refusal, Reason):
                reason, text = "illegal", refusal_sentence(refusal)
            else:
                reason = refusal if isinstance(refusal, str) else refusal.name.lower().replace("_", "-")
            self.send(RefusedMessage(reason, text or denial_text(reason)))

    def send(self, message: Struct) -> None:
        self.link.send(as_dict(message))

    def turn_away(self, reason: str) -> None:
        """Closes the link, after a refusal if there is a reason."""
        if reason:
            self.refuse(reason)
        self.seat, self.is_gone = None, True
        self.link.close()

    def dismiss(self) -> None:
        """Tells the guest that the table is closing, and closes the link."""
        self.link.send({"type": "closing"})
        self.turn_away("")

    def _send_rounds(self, snapshot: Snapshot) -> None:
        for index, finished in enumerate(snapshot.rounds):
            if index >= len(self._rounds) or self._rounds[index] is not finished:
                self._rounds[index:] = [finished]
                self.send(round_message(index, finished))

    def _send_record(self, finished: Record | None) -> None:
        if finished and finished != self._record:
            seats = tuple(replace(seat, person="") for seat in finished.seats)
            self.send(RecordMessage(savefile.write(replace(finished, seats=seats))))
        self._record = finished

"""One connection to a hosted table, and what it has been told."""

import re
from dataclasses import replace

from casino_desktop.engine import savefile
from casino_desktop.engine.reasons import Reason
from casino_desktop.engine.record import Record
from casino_desktop.engine.seats import clean_name
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.phone.view import phone_fields
from casino_desktop.features.together.protocol.lobby_state import LobbyState
from casino_desktop.features.together.protocol.messages import Message, field
from casino_desktop.features.together.protocol.states import app_fields, round_message, state_message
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
        self.client = ""  # `APP`, `PHONE`, or anything else for the least that the protocol has
        self.language = "en"
        self.name = self.portrait = self.guest_id = ""
        self.run = ""  # the same on each connection of one running program
        self.is_gone = False
        self._told: tuple[Snapshot, LobbyState] | None = None
        self._rounds: list[FinishedRound] = []
        self._record: Record | None = None

    def introduce(self, join: Message) -> None:
        """Takes what a guest says of themselves. Only a name that is no text raises `BadMessage`."""
        self.name = clean_name(field(join, "name", str, ""))
        self.client, self.run, language, portrait = (
            text if isinstance(text := join.get(name), str) else ""
            for name in ("client", "run", "language", "portrait")
        )
        self.language = language if language in LANGUAGES else "en"
        self.portrait = portrait if re.fullmatch(r"[a-z-]{0,40}", portrait) else ""

    def welcome(self, token: str) -> None:
        """The next state is sent even if it is the last one over again."""
        self.send({"type": "welcome", "seat": self.seat, "token": token})
        self._told = None

    def tell(self, snapshot: Snapshot, lobby_state: LobbyState, finished: Record | None) -> None:
        """Sends a state, unless it would be the last one over again."""
        if self._told == (snapshot, lobby_state):
            return
        self._told, state = (snapshot, lobby_state), state_message(snapshot, lobby_state)
        if self.client == APP and lobby_state.started:
            self._tell_rounds(snapshot)
            self._tell_record(finished)
            state["app"] = app_fields(snapshot)
        elif self.client == PHONE:
            with speaking(self.language):
                state["phone"] = phone_fields(snapshot, lobby_state)
        self.link.send(state)

    def refuse(self, why: str | Refusal, text: str = "") -> None:
        """`why` is the protocol's word, or the host's own refusal."""
        with speaking(self.language):
            if isinstance(why, Reason):
                reason, text = "illegal", refusal_sentence(why)
            else:
                reason = why if isinstance(why, str) else why.name.lower().replace("_", "-")
            self.link.send({"type": "refused", "reason": reason, "text": text or denial_text(reason)})

    def send(self, message: Message) -> None:
        self.link.send(message)

    def turn_away(self, reason: str) -> None:
        """With no reason, the link is only closed."""
        if reason:
            self.refuse(reason)
        self.seat, self.is_gone = None, True
        self.link.close()

    def dismiss(self) -> None:
        """The table closes, and may open again."""
        self.send({"type": "closing"})
        self.turn_away("")

    def _tell_rounds(self, snapshot: Snapshot) -> None:
        for index, finished in enumerate(snapshot.rounds):
            if index >= len(self._rounds) or self._rounds[index] is not finished:
                self._rounds[index:] = [finished]
                self.link.send(round_message(index, finished))

    def _tell_record(self, finished: Record | None) -> None:
        if finished and finished != self._record:
            seats = tuple(replace(seat, person="") for seat in finished.seats)
            self.link.send({"type": "record", "game": savefile.write(replace(finished, seats=seats))})
        self._record = finished

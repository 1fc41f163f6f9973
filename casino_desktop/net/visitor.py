"""One connection to a hosted table, and what it has been told."""

from dataclasses import replace

from casino_desktop.clock import Cancellable
from casino_desktop.engine import savefile
from casino_desktop.engine.reasons import Reason
from casino_desktop.engine.record import Record
from casino_desktop.host.commands import Refusal
from casino_desktop.host.snapshot import FinishedRound, Snapshot
from casino_desktop.net.gathering import Gathering
from casino_desktop.net.links import Link
from casino_desktop.net.messages import Message
from casino_desktop.net.phone_view import phone_fields
from casino_desktop.net.states import app_fields, round_message, state_message
from casino_desktop.text.catalogue import speaking
from casino_desktop.text.refusals import refusal_sentence
from casino_desktop.text.together import denial_text

APP, PHONE = "app", "phone"


class Visitor:
    def __init__(self, link: Link) -> None:
        self.link = link
        self.seat: int | None = None
        self.client = ""  # `APP`, `PHONE`, or anything else for the least that the protocol has
        self.language = "en"
        self.name = self.portrait = self.guest_id = ""
        self.waiting: Cancellable | None = None  # for its join to be looked at, or for its time to run out
        self.is_queued = self.is_gone = False
        self._told: tuple[Snapshot, Gathering] | None = None
        self._rounds: list[FinishedRound] = []
        self._record: Record | None = None

    def tell(
        self, snapshot: Snapshot, gathering: Gathering, finished: Record | None, again: bool = False
    ) -> None:
        """Sends a state, unless it would be the last one over again."""
        if self._told == (snapshot, gathering) and not again:
            return
        self._told, state = (snapshot, gathering), state_message(snapshot, gathering)
        if self.client == APP and gathering.started:
            self._tell_rounds(snapshot)
            self._tell_record(finished)
            state["app"] = app_fields(snapshot)
        elif self.client == PHONE:
            with speaking(self.language):
                state["phone"] = phone_fields(snapshot, gathering)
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
        self.refuse(reason)
        self.seat, self.is_gone = None, True
        self.link.close()

    def stop_waiting(self) -> None:
        if self.waiting:
            self.waiting.cancel()
            self.waiting = None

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

"""Pairs this copy with another, by a code that one reads out and the other types."""

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Timer
from casino_desktop.features.together.network.links import Payload
from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.features.together.relay.codes import BadCode, CodeFault, read_code
from casino_desktop.features.together.relay.pairings import Pairing, Pairings
from casino_desktop.household.services import Services
from casino_desktop.players.characters import character_of

_UNDER_WAY = ("connecting", "unreachable", "code", "found")


class Pairer(QObject):
    """Runs one pairing. `status` is empty, `connecting`, `failed`, or one that `relay/pairing.py` reports."""

    changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.status = self.cause = ""
        self.code = ""  # the one to read out, while it can be used
        self.typed = ""
        self.code_fault: CodeFault | None = None
        self.pairing: Pairing | None = None
        self._services, self._pairings = services, Pairings(services.store)
        self._process = process = NetworkProcess(services.clock)
        self._service = Timer(services.clock)
        self.destroyed.connect(lambda: process.close())

    @property
    def is_under_way(self) -> bool:
        return self.status in _UNDER_WAY

    def offer(self) -> None:
        """Asks for a new code, in place of the last."""
        self._start("offer-code", {})

    def type(self, text: str) -> None:
        self.typed, self.code_fault = text, None
        self._stop()
        self.changed.emit()

    def accept(self) -> None:
        """Sends the typed code. A typo is caught first, so that it does not use up the code's one try."""
        if self.status in ("connecting", "found"):
            return
        try:
            self._start("accept-code", {"code": read_code(self.typed)})
        except BadCode as error:
            self.code_fault = error.fault
            self.changed.emit()

    def _start(self, service: str, arguments: Payload) -> None:
        self._stop()
        own = self._services.preferences.now.person
        arguments |= {
            "mailboxes": self._pairings.servers.mailboxes,
            "name": own.name,
            "portrait": character_of(own.seat),
        }
        self.status = "connecting"
        network = self._process.network
        self._service.hold(network.start(service, arguments, lambda note: self._on_status(note, own.name)))
        self.changed.emit()

    def _stop(self) -> None:
        self._service.cancel()
        self.status = self.code = ""

    def _on_status(self, note: Payload, own_name: str) -> None:
        status = note["status"]
        if status not in _UNDER_WAY:
            self._stop()
        if status == "paired":
            theirs = {key: note[key] for key in ("id", "key", "end", "name", "portrait")}
            today = self._services.clock.now().date()
            self.pairing = Pairing(**theirs, known_as=own_name, since=today, hosts=note["end"] == 0)
            self._pairings.add(self.pairing)
        self.status, self.code = status, note.get("code", self.code)
        self.cause = "failed" if status == "failed" else note.get("cause", "")
        self.changed.emit()

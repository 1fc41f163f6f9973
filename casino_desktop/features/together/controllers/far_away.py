"""Reaches people far away: pairs with them by a code, and keeps a table in touch with them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from casino_desktop.clock import Cancellable, Timer
from casino_desktop.features.together import words
from casino_desktop.features.together.network.links import Link, Network, Payload
from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.features.together.relay.codes import BadCode, CodeFault, read_code
from casino_desktop.features.together.relay.pairings import Pairing, Pairings
from casino_desktop.features.together.relay.trouble_words import turned_away_text, unreachable_text
from casino_desktop.household.services import Services
from casino_desktop.players.characters import character_of
from casino_desktop.storage.store import Store
from casino_desktop.text.catalogue import translate

_UNDER_WAY = ("connecting", "unreachable", "code", "found")


class Pairer(QObject):
    """Runs one pairing. `status` is empty, `connecting`, `failed`, or one that `relay/pairing.py` reports."""

    changed = Signal()

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.status = self.cause = ""
        self.notice = ""  # the mailbox's own words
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

    @property
    def trouble(self) -> str:
        """Why the mailbox cannot be used, if that is how things stand."""
        if self.status == "refused":
            return turned_away_text()
        return unreachable_text(self.cause) if self.cause else ""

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
        arguments |= {"name": own.name, "portrait": character_of(own.seat)}
        arguments["mailboxes"] = self._pairings.servers.mailboxes
        self.status = "connecting"
        network = self._process.network
        self._service.hold(network.start(service, arguments, lambda note: self._on_status(note, own.name)))
        self.changed.emit()

    def _stop(self) -> None:
        self._service.cancel()
        self.status = self.code = self.cause = self.notice = ""

    def _on_status(self, note: Payload, own_name: str) -> None:
        status, notice = note["status"], note.get("notice", self.notice)
        if status == "notice":
            status = "connecting"
        if status not in _UNDER_WAY:
            self._stop()
        if status == "paired":
            theirs = {key: note[key] for key in ("id", "key", "end", "name", "portrait")}
            today = self._services.clock.now().date()
            self.pairing = Pairing(**theirs, known_as=own_name, since=today, hosts=note["end"] == 0)
            self._pairings.add(self.pairing)
        self.status, self.code, self.notice = status, note.get("code", self.code), notice
        self.cause = "failed" if status == "failed" else note.get("cause", "")
        self.changed.emit()


@dataclass
class _OpenMeeting:
    pairing: Pairing | None  # None once it has been removed
    status: str = "waiting"
    cause: str = ""
    ports: str = ""
    has_met: bool = False
    service: Cancellable | None = None


class Meetings:
    """Seeks pairings through the relay, and says how each search stands.

    `on_link` is given each connection that is made, and `on_changed` is called when a `sentence` changes.
    """

    def __init__(
        self,
        network: Network,
        store: Store,
        *,
        hosting: bool,
        on_link: Callable[[Link], None],
        on_changed: Callable[[], object] = lambda: None,
    ) -> None:
        self._network, self._pairings, self._hosting = network, Pairings(store), hosting
        self._on_link, self._on_changed = on_link, on_changed
        self._meetings: dict[str, _OpenMeeting] = {}

    @property
    def trouble(self) -> str:
        """Why someone far away cannot be reached, if the fault may be at this end."""
        return next(map(self.sentence, filter(self.is_trouble, self._meetings)), "")

    def follow(self, pairing_ids: Iterable[str]) -> None:
        """Seeks these pairings from now on, and stops seeking any other."""
        wanted = list(pairing_ids)
        for pairing_id in self._meetings.keys() - wanted:
            if service := self._meetings.pop(pairing_id).service:
                service.cancel()
        for pairing_id in wanted:
            if pairing_id not in self._meetings:
                self._start(pairing_id)

    def forget(self, pairing_id: str) -> None:
        """Ends the connection to a pairing that has been removed."""
        if (meeting := self._meetings.get(pairing_id)) and meeting.service:
            meeting.service.cancel()
            self._meetings[pairing_id] = _OpenMeeting(None)
            self._on_changed()

    def pairing(self, pairing_id: str) -> Pairing | None:
        meeting = self._meetings.get(pairing_id)
        return meeting.pairing if meeting else self._pairings.get(pairing_id)

    def sentence(self, pairing_id: str) -> str:
        """Says what is being waited for, or nothing while the two are in touch."""
        meeting = self._meetings.get(pairing_id)
        if meeting is None or meeting.status == "met":
            return ""
        pairing = meeting.pairing
        if pairing is None:
            return translate("Relay", "This computer no longer knows that person. You need a new code.")
        if meeting.status == "same-role":
            gives_way = bool(self.swap_label(pairing_id))
            return words.same_role_text(pairing.name, self._hosting, gives_way)
        if meeting.status != "waiting":
            return unreachable_text(meeting.cause, meeting.ports)
        text = translate("Relay", "Waiting for {name} to press “{button}”.")
        if meeting.has_met:
            text = translate("Relay", "Out of touch with {name}. Play goes on as soon as you are both back.")
        label = words.join_label if self._hosting else words.invite_label
        return text.format(name=words.friend_name(pairing.name), button=label(pairing.known_as))

    def swap_label(self, pairing_id: str) -> str:
        """Names the button that swaps this end's role when both chose the same. The last host stays host."""
        meeting = self._meetings.get(pairing_id)
        pairing = meeting.pairing if meeting and meeting.status == "same-role" else None
        if pairing is None or pairing.hosts == self._hosting:
            return ""
        return words.join_label(pairing.name) if self._hosting else words.invite_label(pairing.name)

    def is_trouble(self, pairing_id: str) -> bool:
        meeting = self._meetings.get(pairing_id)
        return meeting is not None and (not meeting.pairing or meeting.status not in ("waiting", "met"))

    def _start(self, pairing_id: str) -> None:
        pairing = self._pairings.get(pairing_id)
        meeting = self._meetings[pairing_id] = _OpenMeeting(pairing)

        def on_status(note: Payload) -> None:
            meeting.status, meeting.ports = note["status"], note.get("ports", "")
            meeting.cause = "failed" if meeting.status == "failed" else note.get("cause", "")
            if meeting.status == "met" and meeting.pairing and not meeting.has_met:
                meeting.has_met, meeting.pairing = True, replace(meeting.pairing, hosts=self._hosting)
                self._pairings.note_game(pairing_id, self._hosting)
            self._on_changed()

        if pairing:
            identity = {"pairing": pairing.id, "key": pairing.key, "end": pairing.end}
            arguments = identity | {"relays": self._pairings.servers.relays, "hosting": self._hosting}
            meeting.service = self._network.start("meet", arguments, on_status, self._on_link)

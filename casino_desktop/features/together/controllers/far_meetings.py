"""Keeps a table in touch with the people far away who belong at it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from casino_desktop.clock import Cancellable
from casino_desktop.features.together.network.links import Link, Network, Note
from casino_desktop.features.together.relay import words as far
from casino_desktop.features.together.relay.pairings import Pairing, Pairings
from casino_desktop.storage.store import Store


@dataclass
class _OpenMeeting:
    pairing: Pairing | None  # None once it has been removed
    service: Cancellable | None = None
    status: str = "waiting"
    cause: str = ""
    has_met: bool = False


class Meetings:
    """`on_link` is given each link that is made, and `on_changed` is called when a sentence has."""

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

    def follow(self, pairing_ids: Iterable[str]) -> None:
        """Seeks exactly these from now on."""
        wanted = list(pairing_ids)
        for pairing_id in self._meetings.keys() - wanted:
            if service := self._meetings.pop(pairing_id).service:
                service.cancel()
        for pairing_id in wanted:
            if pairing_id not in self._meetings:
                self._start(pairing_id)

    def forget(self, pairing_id: str) -> None:
        """The pairing has been removed, which ends its link too."""
        if (meeting := self._meetings.get(pairing_id)) and meeting.service:
            meeting.service.cancel()
            self._meetings[pairing_id] = _OpenMeeting(None)
            self._on_changed()

    def pairing(self, pairing_id: str) -> Pairing | None:
        meeting = self._meetings.get(pairing_id)
        return meeting.pairing if meeting else self._pairings.get(pairing_id)

    def sentence(self, pairing_id: str) -> str:
        """What is being waited for. Nothing while the two are in touch."""
        meeting = self._meetings.get(pairing_id)
        if meeting is None or meeting.status == "met":
            return ""
        pairing = meeting.pairing
        if pairing is None:
            return far.forgotten_text()
        if meeting.status == "same-role":
            return far.same_role_text(pairing.name, self._hosting, gives_way=bool(self.way_out(pairing_id)))
        if meeting.status != "waiting":
            return far.unreachable_text(meeting.cause)
        if meeting.has_met:
            return far.lost_text(pairing.name)
        return far.waiting_text(pairing.name, pairing.known_as, self._hosting)

    def way_out(self, pairing_id: str) -> str:
        """When both have pressed the same, the button that puts it right. Last time's host stays the host."""
        meeting = self._meetings.get(pairing_id)
        pairing = meeting.pairing if meeting and meeting.status == "same-role" else None
        if pairing is None or pairing.hosts == self._hosting:
            return ""
        return far.join_label(pairing.name) if self._hosting else far.invite_label(pairing.name)

    def is_trouble(self, pairing_id: str) -> bool:
        meeting = self._meetings.get(pairing_id)
        return meeting is not None and (not meeting.pairing or meeting.status not in ("waiting", "met"))

    def _start(self, pairing_id: str) -> None:
        pairing = self._pairings.get(pairing_id)
        meeting = self._meetings[pairing_id] = _OpenMeeting(pairing)

        def on_status(note: Note) -> None:
            meeting.status = note["status"]
            meeting.cause = "failed" if meeting.status == "failed" else note.get("cause", "")
            if meeting.status == "met" and meeting.pairing and not meeting.has_met:
                meeting.has_met, meeting.pairing = True, replace(meeting.pairing, hosts=self._hosting)
                self._pairings.note_game(pairing_id, self._hosting)
            self._on_changed()

        if pairing:
            arguments = {
                "relay": self._pairings.servers.relay,
                "pairing": pairing.id,
                "key": pairing.key,
                "end": pairing.end,
                "hosting": self._hosting,
            }
            meeting.service = self._network.start("meet", arguments, on_status, self._on_link)

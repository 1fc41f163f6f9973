"""Keeps a table in touch with the people far away who belong at it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from casino_desktop.clock import Cancellable
from casino_desktop.features.together.network.links import Link, Network, Payload
from casino_desktop.features.together.relay import words
from casino_desktop.features.together.relay.pairings import Pairing, Pairings
from casino_desktop.storage.store import Store


@dataclass
class _OpenMeeting:
    pairing: Pairing | None  # None once it has been removed
    status: str = "waiting"
    cause: str = ""
    has_met: bool = False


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
        self._services: dict[str, Cancellable] = {}

    @property
    def trouble(self) -> str:
        """Why someone far away cannot be reached, if the fault may be at this end."""
        return next(map(self.sentence, filter(self.is_trouble, self._meetings)), "")

    def follow(self, pairing_ids: Iterable[str]) -> None:
        """Seeks these pairings from now on, and stops seeking any other."""
        wanted = list(pairing_ids)
        for pairing_id in self._meetings.keys() - wanted:
            del self._meetings[pairing_id]
            if service := self._services.pop(pairing_id, None):
                service.cancel()
        for pairing_id in wanted:
            if pairing_id not in self._meetings:
                self._start(pairing_id)

    def forget(self, pairing_id: str) -> None:
        """Ends the connection to a pairing that has been removed."""
        if service := self._services.pop(pairing_id, None):
            service.cancel()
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
            return words.forgotten_text()
        if meeting.status == "same-role":
            return words.same_role_text(
                pairing.name, self._hosting, gives_way=bool(self.swap_label(pairing_id))
            )
        if meeting.status != "waiting":
            return words.unreachable_text(meeting.cause)
        if meeting.has_met:
            return words.lost_text(pairing.name)
        return words.waiting_text(pairing.name, pairing.known_as, self._hosting)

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
            self._services[pairing_id] = self._network.start("meet", arguments, on_status, self._on_link)

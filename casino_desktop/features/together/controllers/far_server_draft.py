"""The servers' addresses, as typed so far."""

from casino_desktop.features.together.relay.pairings import Pairings
from casino_desktop.features.together.relay.servers import (
    USUAL,
    Servers,
    overridden,
    parse_mailboxes,
    parse_relay,
)


class ServerDraft:
    def __init__(self, pairings: Pairings) -> None:
        self._pairings = pairings
        self.typed = _as_text(pairings.chosen_servers)  # by field: mailbox and relay
        self.faulty = ""  # the field that kept it from being saved

    @property
    def is_overridden(self) -> bool:
        """Whether environment variables name the servers, whatever is saved here."""
        blank = Servers((), "")
        return overridden(blank) != blank

    def type(self, field: str, text: str) -> None:
        self.typed[field], self.faulty = text, ""

    def use_usual(self) -> None:
        self.typed, self.faulty = _as_text(USUAL), ""

    def save(self) -> bool:
        """Saves the addresses. If one cannot be read, it returns False and names the field in `faulty`."""
        relay = self.typed["relay"].strip()
        try:
            self.faulty = "mailbox"
            mailboxes = parse_mailboxes(self.typed["mailbox"])
            self.faulty = "relay"
            parse_relay(relay)
        except ValueError:
            return False
        self.faulty = ""
        self._pairings.choose_servers(Servers(mailboxes, relay))
        return True


def _as_text(servers: Servers) -> dict[str, str]:
    return {"mailbox": "  ".join(servers.mailboxes), "relay": servers.relay}

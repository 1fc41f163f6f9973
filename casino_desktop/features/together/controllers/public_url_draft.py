"""The HTTPS address in front of the table, as typed so far."""

from casino_desktop.features.together.network.public_url import parse_public_url
from casino_desktop.household.preferences import Preferences


class PublicUrlDraft:
    def __init__(self, preferences: Preferences, port: int) -> None:
        self.typed = preferences.now.public_url
        self.port = port  # of this computer, which the address must lead to
        self._preferences = preferences

    def type(self, text: str) -> None:
        self.typed = text

    def save(self) -> str:
        """Saves the address, and returns nothing. If it cannot be used, it returns the reason."""
        try:
            self._preferences.update(public_url=parse_public_url(self.typed))
        except ValueError as error:
            return str(error)
        return ""

    def remove(self) -> None:
        self.typed = ""
        self._preferences.update(public_url="")

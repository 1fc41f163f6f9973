"""Passes the ready phrases round a table, no faster than they can be read."""

from collections.abc import Iterable

from casino_desktop.clock import Clock
from casino_desktop.features.together.server.guest_connection import GuestConnection
from casino_desktop.features.together.words import phrase_text
from casino_desktop.text.catalogue import speaking

PAUSE_SECONDS = 2


class Phrases:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._hushed: set[int] = set()

    def say(self, seat: int, phrase: str, hearers: Iterable[GuestConnection]) -> bool:
        """Returns whether it was said."""
        if seat in self._hushed:
            return False
        self._hushed.add(seat)
        self._clock.call_later(PAUSE_SECONDS, lambda: self._hushed.discard(seat))
        for connection in hearers:
            with speaking(connection.language):
                connection.send({"type": "said", "seat": seat, "phrase": phrase, "text": phrase_text(phrase)})
        return True

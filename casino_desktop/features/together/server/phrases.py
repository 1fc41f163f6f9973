"""Spaces out what each seat says, so that every phrase can be read and nobody can flood the table."""

from collections.abc import Callable

from casino_desktop.clock import Clock

PHRASE_SECONDS = 2


class PhraseQueue:
    """Calls `deliver` with a seat and its phrase, at most once in `PHRASE_SECONDS` for each seat."""

    def __init__(self, clock: Clock, deliver: Callable[[int, str], None]) -> None:
        self._clock, self._deliver = clock, deliver
        self._by_seat: dict[int, list[str]] = {}  # the phrase that is showing, and the one that waits

    def add(self, seat: int, phrase: str) -> bool:
        """Says a phrase now or next. Returns False if another waits already. A repeat is said once."""
        phrases = self._by_seat.setdefault(seat, [])
        if phrase in phrases:
            return True
        if len(phrases) > 1:
            return False
        phrases.append(phrase)
        if len(phrases) == 1:
            self._say_first(seat)
        return True

    def _say_first(self, seat: int) -> None:
        self._clock.call_later(PHRASE_SECONDS, lambda: self._go_on(seat))
        self._deliver(seat, self._by_seat[seat][0])

    def _go_on(self, seat: int) -> None:
        del self._by_seat[seat][0]
        if self._by_seat[seat]:
            self._say_first(seat)

"""Decides how soon to try a server again, and names the cause of a failure."""

import asyncio
import errno
import random
import socket
import ssl
import time
from collections.abc import Callable, Iterable


class Backoff:
    """Doubles the pause between attempts. The time that one took counts towards the pause."""

    def __init__(self, first: float, now: Callable[[], float] = time.monotonic) -> None:
        self._first = self._pause = first
        self._now, self._began = now, now()

    def reset(self) -> None:
        self._pause = self._first

    def next_pause(self, longest: float) -> float:
        """Returns how long to wait, with jitter, so that all who lost a server do not come back at once."""
        pause = min(self._pause, longest)
        self._pause, now = 2 * pause, self._now()
        self._began = max(now, self._began + pause * random.uniform(0.8, 1))
        return self._began - now

    async def wait(self, longest: float) -> None:
        await asyncio.sleep(self.next_pause(longest))


def cause_of(error: Exception) -> str:
    """Returns a word for why a server was not reached."""
    if isinstance(error, ssl.SSLCertVerificationError):
        return "certificate"
    is_cut_off = isinstance(error, OSError) and error.errno in (errno.ENETUNREACH, errno.ENETDOWN)
    return "offline" if is_cut_off or isinstance(error, socket.gaierror) else "no-answer"


def most_telling(causes: Iterable[str]) -> str:
    """Picks the cause to tell when several addresses have failed."""
    return min(causes, key=lambda cause: cause == "no-answer", default="address")

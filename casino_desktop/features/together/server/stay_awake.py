"""Keeps the computer awake while guests play, since their moves are no input of its own."""

import logging
import threading

from casino_desktop.clock import Clock, Timer

GRACE_SECONDS = 10 * 60  # phones that have all locked during a coffee break can still come back


class StayAwake:
    """Asks the system not to sleep, and with `screen` to stay lit. Where it cannot, play goes on."""

    def __init__(self, clock: Clock, *, screen: bool) -> None:
        self._screen, self._grace = screen, Timer(clock)
        self._release: threading.Event | None = None

    @property
    def is_asking(self) -> bool:
        return self._release is not None

    def follow(self, has_guests: bool) -> None:
        """Stays awake while there are guests, and for a while after the last. It returns at once."""
        if has_guests:
            self._grace.cancel()
            if self._release is None:
                self._release = threading.Event()
                arguments = self._screen, self._release
                threading.Thread(target=_hold, args=arguments, name="stay-awake", daemon=True).start()
        elif self._release and not self._grace.is_running:
            self._grace.start(GRACE_SECONDS, self.close)

    def close(self) -> None:
        """Lets the computer sleep again."""
        self._grace.cancel()
        if self._release:
            self._release.set()
            self._release = None


def _hold(screen: bool, release: threading.Event) -> None:
    # A desktop's services can take seconds to answer, and wakepy wants one thread from start to end.
    try:
        from wakepy import keep  # noqa: PLC0415 - slow to load, so in this thread

        with (keep.presenting if screen else keep.running)(on_fail="pass"):
            release.wait()
    except Exception:
        logging.getLogger(__name__).warning("The computer cannot be kept awake", exc_info=True)

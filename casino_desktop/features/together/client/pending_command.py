"""A guest's move, or their being ready, which is sent until the host has acted on it."""

from collections.abc import Callable

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.host.snapshot import Snapshot

RESEND_SECONDS = 2


class PendingCommand:
    def __init__(self, clock: Clock, send: Callable[[Message], None]) -> None:
        self._clock, self._send = clock, send
        self._message: Message | None = None
        self._resending: Cancellable | None = None

    def begin(self, message: Message) -> None:
        self._message = message
        self._resend()

    def end(self) -> None:
        self._message = None
        self._rest()

    def follow(self, before: Snapshot, now: Snapshot, is_ready: bool, is_new_link: bool) -> None:
        """A host that was restarted has a new revision for the same cards, and has forgotten who is ready."""
        if not (message := self._message):
            return
        if before.view != now.view or (now.revision != message["revision"] and not is_new_link):
            self.end()
            return
        message["revision"] = now.revision
        if is_ready:
            self._rest()
        elif is_new_link:
            self._resend()

    def _resend(self) -> None:
        self._rest()
        if self._message:
            self._resending = self._clock.call_later(RESEND_SECONDS, self._resend)
            self._send(dict(self._message))

    def _rest(self) -> None:
        if self._resending:
            self._resending.cancel()
            self._resending = None

"""The services that pair two copies at the mailbox.

Both report `unreachable` with a `cause` while they keep trying. They end with `paired` and the pairing,
or with `wrong-code`, `unknown-code`, `no-answer` or `expired`.
"""

import asyncio
import secrets

from casino_desktop.features.together.network.wire import Wire
from casino_desktop.features.together.relay.codes import nameplate_of, new_code
from casino_desktop.features.together.relay.introduction import Introduction, WrongCode
from casino_desktop.features.together.relay.mailbox import Crowded, Mailbox, Unreachable, visit
from casino_desktop.features.together.relay.retrying import Backoff, Reporter

CODE_SECONDS, REPLY_SECONDS = 15 * 60, 20
FIRST_PAUSE, LONGEST_PAUSE = 1.0, 60.0


async def offer_code(wire: Wire, mailboxes: list[str], name: str, portrait: str) -> None:
    """Reports `code` with the `code` when it is ready to be typed."""
    await _Attempt(wire, "", name, portrait).run(mailboxes)


async def accept_code(wire: Wire, mailboxes: list[str], code: str, name: str, portrait: str) -> None:
    """Reports `found` when somebody has offered a code that begins like this one."""
    await _Attempt(wire, code, name, portrait).run(mailboxes)


class _Attempt:
    """One code and its one try, over as many connections as that takes."""

    def __init__(self, wire: Wire, code: str, name: str, portrait: str) -> None:
        self._wire, self._report = wire, Reporter(wire)
        self._code, self._end, self._own = code, int(bool(code)), (name, portrait)
        self._side = secrets.token_hex(8)
        self._introduction: Introduction | None = None
        self._limit = asyncio.timeout(None)
        self._is_over = False

    async def run(self, addresses: list[str]) -> None:
        backoff = Backoff(FIRST_PAUSE)
        try:
            async with self._limit:
                while cause := await self._try_each(addresses):
                    self._report("unreachable", cause=cause)
                    await backoff.wait(LONGEST_PAUSE)
        except TimeoutError:
            self._finish("no-answer" if self._end else "expired")

    async def _try_each(self, addresses: list[str]) -> str:
        """Returns the most telling cause if no mailbox saw it through."""
        causes = []
        for address in addresses:
            try:
                async with visit(address, self._side) as mailbox:
                    await self._see_through(mailbox)
            except Unreachable as error:
                causes.append(str(error))
            if self._is_over:
                return ""
        return min(causes, key=lambda cause: cause == "no-answer", default="address")

    async def _see_through(self, mailbox: Mailbox) -> None:
        try:
            await self._converse(mailbox)
        except WrongCode:
            self._finish("wrong-code")
        except Crowded:
            self._finish("unknown-code" if self._end else "wrong-code")
        except asyncio.CancelledError:
            await mailbox.leave()
            raise
        await mailbox.leave()

    async def _converse(self, mailbox: Mailbox) -> None:
        self._code = self._code or new_code(await mailbox.allocate())
        introduction = self._introduction = self._introduction or Introduction(
            self._code, self._end, *self._own
        )
        sent = set[str]()

        async def send_news() -> bool:
            for phase, body in introduction.letters.items():
                if phase not in sent:
                    sent.add(phase)
                    await mailbox.add(phase, body)
            return await mailbox.catch_up()

        await mailbox.open(nameplate_of(self._code))
        # A code is shown only once its first letter is in, so an empty mailbox means a wrong number.
        if self._end and not await mailbox.catch_up():
            self._finish("unknown-code")
            return
        await send_news()
        self._start_clock()
        while True:
            if pairing := introduction.hear(*await mailbox.next_letter()):
                self._finish("paired", **pairing)
                return
            if len(sent) < len(introduction.letters):
                await send_news()

    def _start_clock(self) -> None:
        if self._limit.when() is None:
            seconds = REPLY_SECONDS if self._end else CODE_SECONDS
            self._limit.reschedule(asyncio.get_running_loop().time() + seconds)
        if self._end:
            self._report("found")
        else:
            self._report("code", code=self._code)

    def _finish(self, status: str, **details: str | int) -> None:
        if not self._is_over:
            self._is_over = True
            self._wire.report(status, **details)

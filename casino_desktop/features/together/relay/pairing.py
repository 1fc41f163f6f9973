"""The service that pairs two copies of the app at the mailbox.

It reports `unreachable` with a `cause` while it keeps trying, and `notice` if the mailbox has one. It ends
with `paired` and the pairing, with `refused` and a `notice`, or with `wrong-code`,
`unknown-code`, `no-answer` or `expired`.
"""

import asyncio
import secrets

from casino_desktop.features.together.protocol.transport import ServiceContext
from casino_desktop.features.together.relay.codes import nameplate_of, new_code
from casino_desktop.features.together.relay.key_exchange import KeyExchange, WrongCode
from casino_desktop.features.together.relay.mailbox import (
    Crowded,
    Mailbox,
    TurnedAway,
    Unreachable,
    connect_to_mailbox,
)
from casino_desktop.features.together.relay.retrying import Backoff, most_telling

CODE_SECONDS, REPLY_SECONDS = 15 * 60, 20
FIRST_PAUSE, LONGEST_PAUSE = 1.0, 60.0


async def pair(
    context: ServiceContext, mailboxes: list[str], name: str, portrait: str, code: str = ""
) -> None:
    """Offers a new code, and reports `code` when it is ready to be typed. Given a code, accepts it instead.

    Then it reports `found` when somebody has offered a code that begins like this one.
    """
    await _Attempt(context, code, name, portrait).run(mailboxes)


class _Attempt:
    """Tries one code once, over as many connections as that takes."""

    def __init__(self, context: ServiceContext, code: str, name: str, portrait: str) -> None:
        self._context, self._report = context, context.report_change
        self._code, self._end, self._own = code, int(bool(code)), (name, portrait)
        self._side = secrets.token_hex(8)
        self._exchange: KeyExchange | None = None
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
        """Tries the mailboxes in order. Returns nothing when the attempt is over, or else the best cause."""
        causes, refusals = [], []
        for address in addresses:
            try:
                async with connect_to_mailbox(address, self._side) as mailbox:
                    if mailbox.notice:
                        self._report("notice", notice=mailbox.notice)
                    await self._use(mailbox)
            except TurnedAway as error:
                refusals.append(str(error))
            except Unreachable as error:
                causes.append(str(error))
            if self._is_over:
                return ""
        if refusals:
            self._finish("refused", notice=refusals[0])
            return ""
        return most_telling(causes)

    async def _use(self, mailbox: Mailbox) -> None:
        try:
            await self._exchange_keys(mailbox)
        except WrongCode:
            self._finish("wrong-code")
        except Crowded:
            self._finish("unknown-code" if self._end else "wrong-code")
        except asyncio.CancelledError:
            await mailbox.leave()
            raise
        await mailbox.leave()

    async def _exchange_keys(self, mailbox: Mailbox) -> None:
        self._code = self._code or new_code(await mailbox.allocate())
        exchange = self._exchange = self._exchange or KeyExchange(self._code, self._end, *self._own)
        sent = set[str]()

        async def send_outgoing() -> bool:
            for phase, body in exchange.outgoing.items():
                if phase not in sent:
                    sent.add(phase)
                    await mailbox.add(phase, body)
            return await mailbox.catch_up()

        await mailbox.open(nameplate_of(self._code))
        # A code is shown only once its first message is in, so an empty mailbox means a wrong number.
        if self._end and not await mailbox.catch_up():
            self._finish("unknown-code")
            return
        await send_outgoing()
        self._start_waiting()
        while True:
            if pairing := exchange.receive(*await mailbox.next_message()):
                self._finish("paired", **pairing)
                return
            if len(sent) < len(exchange.outgoing):
                await send_outgoing()

    def _start_waiting(self) -> None:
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
            self._context.report(status, **details)

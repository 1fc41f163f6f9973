"""A client of magic-wormhole's mailbox, where two copies that share a number can exchange messages."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Annotated

from msgspec import Meta, Struct
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from casino_desktop.features.together.network.certificates import tls_context
from casino_desktop.features.together.protocol.messages import BadMessage, Message, decode, encode, parse
from casino_desktop.features.together.protocol.transport import QUIET, NoRedirect
from casino_desktop.features.together.relay.codes import LONGEST_NAMEPLATE
from casino_desktop.features.together.relay.keys import APP_ID
from casino_desktop.features.together.relay.retrying import cause_of
from casino_desktop.features.together.relay.servers import mailbox_host

MAX_BYTES, MAX_MESSAGES = 16_384, 200  # a whole pairing takes about twenty
ANSWER_SECONDS = 8
_GOODBYE_SECONDS = 0.5


class Unreachable(Exception):
    """The mailbox cannot be used. The argument is the cause, as a word."""


class Crowded(Exception):
    """Two others have used this number."""


class _PeerMessage(Struct, tag="message"):
    """What one end has left in the mailbox for the other."""

    side: str
    phase: str
    body: Annotated[str, Meta(pattern=r"\A([0-9A-Fa-f]{2})*\Z")]


class _Greeting(Struct):
    welcome: dict[str, object]


class _Allocated(Struct):
    nameplate: Annotated[str, Meta(pattern=rf"\A[1-9][0-9]{{0,{LONGEST_NAMEPLATE - 1}}}\Z")]


class _Claimed(Struct):
    mailbox: str


class Mailbox:
    """One connection to the mailbox. It stores the messages, so a later one with the same side can go on."""

    def __init__(self, socket: ClientConnection, side: str) -> None:
        self._socket, self._side = socket, side
        self._received = 0
        self._inbox: list[_PeerMessage] = []

    async def bind(self) -> None:
        if parse(await self._expect("welcome"), _Greeting).welcome.get("error"):
            raise Unreachable("refused")
        await self._send("bind", appid=APP_ID, side=self._side)

    async def allocate(self) -> str:
        await self._send("allocate")
        return parse(await self._expect("allocated"), _Allocated).nameplate

    async def open(self, nameplate: str) -> None:
        await self._send("claim", nameplate=nameplate)
        await self._send("open", mailbox=parse(await self._expect("claimed"), _Claimed).mailbox)

    async def add(self, phase: str, body: bytes) -> None:
        await self._send("add", phase=phase, body=body.hex())

    async def catch_up(self) -> bool:
        """Waits until the server has dealt with all so far. Returns whether a message waits."""
        await self._send("ping", ping=1)
        await self._expect("pong")
        return bool(self._inbox)

    async def next_message(self) -> tuple[str, bytes]:
        """Waits for the other end's next message, and returns its phase and its body."""
        while not self._inbox:
            await self._receive()
        posted = self._inbox.pop(0)
        return posted.phase, bytes.fromhex(posted.body)

    async def leave(self) -> None:
        """Frees the number, if the server can still be told."""
        with contextlib.suppress(OSError, WebSocketException, BadMessage, Unreachable, Crowded):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await self._send("release")
                await self._send("close", mood="happy")
                await self._expect("closed")

    async def _send(self, kind: str, **fields: object) -> None:
        await self._socket.send(encode({"type": kind, **fields}).encode(), text=True)

    async def _expect(self, kind: str) -> Message:
        async with asyncio.timeout(ANSWER_SECONDS):
            while (message := await self._receive())["type"] != kind:
                pass
        return message

    async def _receive(self) -> Message:
        data = await self._socket.recv(decode=False)
        message = decode(data.decode(errors="replace"), MAX_BYTES)
        self._received += 1
        if self._received > MAX_MESSAGES:
            raise BadMessage("the mailbox says too much")
        if message["type"] == "error":
            raise Crowded if message.get("error") in ("crowded", "reclaimed") else Unreachable("refused")
        # The server echoes one's own messages.
        if message["type"] == "message" and (posted := parse(message, _PeerMessage)).side != self._side:
            self._inbox.append(posted)
        return message


@contextlib.asynccontextmanager
async def connect_to_mailbox(address: str, side: str) -> AsyncIterator[Mailbox]:
    """Connects to a mailbox. Whatever goes wrong with the server, in the block too, raises `Unreachable`."""
    try:
        mailbox_host(address)
    except ValueError:
        raise Unreachable("address") from None
    try:
        async with NoRedirect(
            address,
            ssl=tls_context() if address.startswith("wss:") else None,
            proxy=None,
            compression=None,
            user_agent_header=None,
            max_size=MAX_BYTES,
            open_timeout=ANSWER_SECONDS,
            ping_interval=5,
            ping_timeout=ANSWER_SECONDS,
            close_timeout=_GOODBYE_SECONDS,
            logger=QUIET,
        ) as socket:
            mailbox = Mailbox(socket, side)
            await mailbox.bind()
            yield mailbox
    except (OSError, EOFError, ValueError, WebSocketException) as error:
        raise Unreachable(cause_of(error)) from error

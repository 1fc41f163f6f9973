"""A client of magic-wormhole's mailbox, where two copies that share a number can leave each other notes."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator
from typing import Annotated

from msgspec import Meta, Struct
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from casino_desktop.features.together.protocol.messages import BadMessage, Message, decode, encode, parse
from casino_desktop.features.together.relay.certificates import tls_context
from casino_desktop.features.together.relay.codes import LONGEST_NAMEPLATE
from casino_desktop.features.together.relay.keys import APP_ID
from casino_desktop.features.together.relay.retrying import cause_of
from casino_desktop.features.together.relay.servers import mailbox_host

MOST_BYTES, MOST_MESSAGES = 16_384, 200  # a whole pairing takes about twenty
ANSWER_SECONDS = 8
_GOODBYE_SECONDS = 0.5
_QUIET = logging.Logger(__name__, logging.CRITICAL)


class Unreachable(Exception):
    """Its argument is the cause, as a word."""


class Crowded(Exception):
    """Two others have used this number."""


class Letter(Struct, tag="message"):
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
    """One connection. The server keeps the letters, so a later one with the same side can go on."""

    def __init__(self, socket: ClientConnection, side: str) -> None:
        self._socket, self._side = socket, side
        self._heard = 0
        self._letters: list[Letter] = []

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
        """Waits until the server has dealt with all so far. Returns whether a letter waits."""
        await self._send("ping", ping=1)
        await self._expect("pong")
        return bool(self._letters)

    async def next_letter(self) -> tuple[str, bytes]:
        """Waits for the other end's next message, and returns its phase and its body."""
        while not self._letters:
            await self._hear()
        letter = self._letters.pop(0)
        return letter.phase, bytes.fromhex(letter.body)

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
            while (message := await self._hear())["type"] != kind:
                pass
        return message

    async def _hear(self) -> Message:
        data = await self._socket.recv(decode=False)
        message = decode(data.decode(errors="replace"), MOST_BYTES)
        self._heard += 1
        if self._heard > MOST_MESSAGES:
            raise BadMessage("the mailbox says too much")
        if message["type"] == "error":
            raise Crowded if message.get("error") in ("crowded", "reclaimed") else Unreachable("refused")
        # The server echoes one's own letters.
        if message["type"] == "message" and (letter := parse(message, Letter)).side != self._side:
            self._letters.append(letter)
        return message


class _Connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """The player has agreed to this server, and not to wherever it points."""
        return exc


@contextlib.asynccontextmanager
async def visit(address: str, side: str) -> AsyncIterator[Mailbox]:
    """Whatever goes wrong with the server, in the block too, is raised as `Unreachable`."""
    try:
        mailbox_host(address)
    except ValueError:
        raise Unreachable("address") from None
    try:
        async with _Connect(
            address,
            ssl=tls_context() if address.startswith("wss:") else None,
            proxy=None,
            compression=None,
            user_agent_header=None,
            max_size=MOST_BYTES,
            open_timeout=ANSWER_SECONDS,
            ping_interval=5,
            ping_timeout=ANSWER_SECONDS,
            close_timeout=_GOODBYE_SECONDS,
            logger=_QUIET,
        ) as socket:
            mailbox = Mailbox(socket, side)
            await mailbox.bind()
            yield mailbox
    except (OSError, EOFError, ValueError, WebSocketException) as error:
        raise Unreachable(cause_of(error)) from error

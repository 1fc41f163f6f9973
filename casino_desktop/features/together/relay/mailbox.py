"""A client of magic-wormhole's mailbox, where two copies that share a number can exchange messages."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Annotated

from msgspec import Meta, Struct
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import WebSocketException

from casino_desktop.features.together.protocol.messages import BadMessage, Message, decode, encode, parse
from casino_desktop.features.together.relay.codes import LONGEST_NAMEPLATE
from casino_desktop.features.together.relay.connections import ANSWER_SECONDS, GOODBYE_SECONDS, Dialler
from casino_desktop.features.together.relay.keys import APP_ID
from casino_desktop.features.together.relay.retrying import cause_of
from casino_desktop.features.together.relay.servers import parse_mailbox

MAX_BYTES, MAX_MESSAGES = 16_384, 200  # a whole pairing takes about twenty
LONGEST_NOTICE = 300


class Unreachable(Exception):
    """The mailbox cannot be used. The argument is the cause, as a word."""


class TurnedAway(Exception):
    """The mailbox has said no, so trying again would not help. The argument is its own words."""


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
        self.notice = ""  # its message of the day, which may announce that it will close
        self._received = 0
        self._inbox: list[_PeerMessage] = []

    async def bind(self) -> None:
        welcome = parse(await self._expect("welcome"), _Greeting).welcome
        if welcome.get("error"):
            raise TurnedAway(_quotable(welcome["error"], welcome.get("motd")))
        self.notice = _quotable(welcome.get("motd"))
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
        with contextlib.suppress(OSError, WebSocketException, BadMessage, TurnedAway, Crowded):
            async with asyncio.timeout(GOODBYE_SECONDS):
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
            error = message.get("error")
            raise Crowded if error in ("crowded", "reclaimed") else TurnedAway(_quotable(error, self.notice))
        # The server echoes one's own messages.
        if message["type"] == "message" and (posted := parse(message, _PeerMessage)).side != self._side:
            self._inbox.append(posted)
        return message


def _quotable(*texts: object) -> str:
    """Makes one short line of plain text out of a server's words."""
    text = " ".join(each for each in texts if isinstance(each, str))
    line = " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())
    return line if len(line) <= LONGEST_NOTICE else line[: LONGEST_NOTICE - 1] + "…"


@contextlib.asynccontextmanager
async def connect_to_mailbox(address: str, side: str) -> AsyncIterator[Mailbox]:
    """Connects to a mailbox. Its faults, in the block too, raise `Unreachable` or `TurnedAway`."""
    try:
        dialler = Dialler(parse_mailbox(address))
    except ValueError:
        raise Unreachable("address") from None
    try:
        async with dialler.websocket(MAX_BYTES) as socket:
            mailbox = Mailbox(socket, side)
            await mailbox.bind()
            yield mailbox
    except (OSError, EOFError, ValueError, WebSocketException) as error:
        raise Unreachable(cause_of(error)) from error

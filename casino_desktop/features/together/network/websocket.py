"""A table's WebSocket: its settings, and the transports over it for a bot, a host and a guest."""

import asyncio
import json
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from casino_desktop.features.together.protocol import handshake, messages
from casino_desktop.features.together.protocol.encryption import NoiseSession
from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES, MAX_HOST_BYTES, BadMessage
from casino_desktop.features.together.protocol.transport import ServiceContext

HANDSHAKE_SECONDS = 10.0
# A locked phone's socket dies in silence, and Safari breaks on compression.
SETTINGS: dict[str, Any] = {
    "ping_interval": 2,
    "ping_timeout": 5,
    "open_timeout": 5,
    "close_timeout": 1,
    "compression": None,
    # A ping waits behind a full buffer without a deadline, so one who never reads would never be dropped.
    "write_limit": 2**26,
}


class PlainTransport:
    """The host's end of a bot's connection."""

    def __init__(self, socket: Connection) -> None:
        self._socket = socket

    async def receive(self) -> str | bytes:
        data = await _receive(self._socket)
        # The socket's own limit leaves room for encryption.
        if len(data.encode() if isinstance(data, str) else data) > MAX_GUEST_BYTES:
            await self._socket.close(CloseCode.MESSAGE_TOO_BIG)
            raise ConnectionError("a message is too long")
        return data

    async def send(self, text: str) -> None:
        await _send(self._socket, text)


class EncryptedTransport:
    """Either end of a connection whose handshake is done."""

    def __init__(self, socket: Connection, session: NoiseSession, max_bytes: int) -> None:
        self.binding = session.binding
        self._socket, self._session, self._max_bytes = socket, session, max_bytes

    async def receive(self) -> str:
        while True:
            text = self._session.unseal(await _receive_frame(self._socket), self._max_bytes)
            if text is not None:
                return text

    async def send(self, text: str) -> None:
        for frame in self._session.seal(text):
            await _send(self._socket, frame)


async def accept(socket: Connection, context: ServiceContext) -> EncryptedTransport:
    """Runs the host's side of the handshake. Raises `ConnectionError` or `TimeoutError`."""
    async with asyncio.timeout(HANDSHAKE_SECONDS):
        for _ in "with a secret", "with none":
            session, frame = handshake.answer(await _receive_frame(socket), await context.secrets())
            await _send(socket, frame)
            if session:
                return EncryptedTransport(socket, session, MAX_GUEST_BYTES)
    raise ConnectionError("no offer could be taken")


class GuestTransport:
    """A guest's end. It shakes hands under the secret in its first message, which is the join.

    No secret is sent unless the host has shown that it knows it already.
    """

    def __init__(self, socket: Connection) -> None:
        self._socket, self._secret, self._is_proved = socket, "", False
        self._encrypted: EncryptedTransport | None = None
        self._is_ready = asyncio.Event()

    async def receive(self) -> str:
        await self._is_ready.wait()
        assert self._encrypted
        text = await self._encrypted.receive()
        if self._secret and not self._is_proved and not _is_ending(text):
            raise ConnectionError("a host that does not know the secret cannot give a seat")
        return text

    async def send(self, text: str) -> None:
        message = json.loads(text)
        if not self._encrypted:
            self._secret = handshake.secret_in(message)
            self._encrypted = await self._shake_hands()
            self._is_ready.set()
        if awaited := message.get("awaited"):
            binding = self._encrypted.binding
            message["awaited"] = [(game, messages.proof(given, binding)) for game, given in awaited]
        await self._encrypted.send(
            messages.encode(message if self._is_proved else handshake.without_secrets(message))
        )

    async def _shake_hands(self) -> EncryptedTransport:
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                for secret in self._secret, "":
                    session, frame = handshake.offer(secret)
                    await _send(self._socket, frame)
                    if (answer := await _receive_frame(self._socket)) != handshake.UNKNOWN:
                        session.read_handshake(answer)
                        self._is_proved = bool(secret)
                        return EncryptedTransport(self._socket, session, MAX_HOST_BYTES)
        except TimeoutError:
            raise ConnectionError("the host is silent") from None
        raise ConnectionError("the host takes no offer")


def _is_ending(text: str) -> bool:
    try:
        return messages.decode(text, MAX_HOST_BYTES)["type"] in handshake.ENDINGS
    except BadMessage:
        return False


async def _receive(socket: Connection) -> str | bytes:
    try:
        return await socket.recv()
    except ConnectionClosed as error:
        raise ConnectionError(str(error)) from None


async def _receive_frame(socket: Connection) -> bytes:
    if isinstance(frame := await _receive(socket), str):
        raise ConnectionError("an encrypted connection carries no text")
    return frame


async def _send(socket: Connection, data: str | bytes) -> None:
    try:
        await socket.send(data)
    except ConnectionClosed as error:
        raise ConnectionError(str(error)) from None

"""Encrypts a connection through the relay, with Noise and a pairing's key."""

import asyncio
from typing import Protocol

from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection
from noise.exceptions import NoiseInvalidMessage, NoiseValueError

from casino_desktop.features.together.protocol.transport import RateLimiter
from casino_desktop.features.together.relay.keys import APP_ID, derive

HEARTBEAT_SECONDS, SILENCE_SECONDS = 1.5, 5.5
PIECE = 8192  # bytes of a message in one frame: few enough to arrive between two beats on a slow line
HEARTBEAT, MORE, LAST = b"\0", b"\1", b"\2"  # what a frame's plain text begins with
_LONGEST_FRAME = 1 + PIECE + 16
_NOISE = b"Noise_NNpsk0_25519_ChaChaPoly_SHA256"
_FORGED = (InvalidTag, NoiseInvalidMessage, NoiseValueError, ValueError)


class Writer(Protocol):
    def write(self, data: bytes) -> None: ...

    async def drain(self) -> None: ...


class NoiseChannel:
    """Sends and receives texts of at most `max_bytes` bytes. Anything amiss raises `ConnectionError`.

    A frame is two bytes of length and a Noise message.
    """

    def __init__(self, reader: asyncio.StreamReader, writer: Writer, max_bytes: int) -> None:
        self._reader, self._writer, self._max_bytes = reader, writer, max_bytes
        self._noise = NoiseConnection.from_name(_NOISE)
        self._beats = RateLimiter()

    async def handshake(self, key: bytes, end: int) -> None:
        """Runs the handshake. It may be a replay: only a message that follows it proves who is there."""
        noise = self._noise
        noise.set_psks(derive(key, "noise key"))
        noise.set_prologue(APP_ID)
        (noise.set_as_responder if end else noise.set_as_initiator)()
        noise.start_handshake()
        try:
            for speaker in (0, 1):
                if speaker == end:
                    self._write(bytes(noise.write_message()))
                else:
                    noise.read_message(await self._read())
        except _FORGED:
            raise ConnectionError("the other end has another key") from None

    async def send(self, text: str) -> None:
        data = text.encode()
        for start in range(0, len(data) or 1, PIECE):
            self.send_frame((MORE if start + PIECE < len(data) else LAST) + data[start : start + PIECE])
        try:
            await self._writer.drain()
        except OSError as error:
            raise ConnectionError(str(error)) from None

    async def receive(self) -> str:
        message = bytearray()
        try:
            while True:
                plain = self._noise.decrypt(await self._read())
                kind, piece = plain[:1], plain[1:]
                if plain == HEARTBEAT and self._beats.spend():
                    continue
                message += piece
                if len(message) > self._max_bytes:
                    raise ConnectionError(f"a message is at most {self._max_bytes} bytes long")
                if kind == LAST:
                    return message.decode()
                if kind != MORE or len(piece) != PIECE:
                    raise ConnectionError("a frame is out of place")
        except _FORGED:
            raise ConnectionError("a frame is damaged") from None

    async def send_heartbeats(self) -> None:
        """Sends heartbeats until it is cancelled, since the other end takes silence for a cut."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.send_frame(HEARTBEAT)

    def send_frame(self, plain: bytes) -> None:
        self._write(self._noise.encrypt(plain))

    def _write(self, frame: bytes) -> None:
        self._writer.write(len(frame).to_bytes(2) + frame)

    async def _read(self) -> bytes:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                length = int.from_bytes(await self._reader.readexactly(2))
                if length > _LONGEST_FRAME:
                    raise ConnectionError("a frame is too long")
                return await self._reader.readexactly(length)
        except (OSError, EOFError) as error:
            raise ConnectionError(str(error) or "the other end is silent") from None

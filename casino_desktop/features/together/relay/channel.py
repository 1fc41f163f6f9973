"""Encrypts a connection through the relay, with Noise and a pairing's key."""

import asyncio
from typing import Protocol

from casino_desktop.features.together.protocol.encryption import HEARTBEAT, OVERHEAD, PIECE, NoiseSession
from casino_desktop.features.together.relay.keys import APP_ID, derive

HEARTBEAT_SECONDS, SILENCE_SECONDS = 1.5, 5.5


class Writer(Protocol):
    def write(self, data: bytes) -> None: ...

    async def drain(self) -> None: ...


class NoiseChannel:
    """Sends and receives texts of at most `max_bytes` bytes. Anything amiss raises `ConnectionError`.

    A frame is two bytes of length and a Noise message.
    """

    def __init__(self, reader: asyncio.StreamReader, writer: Writer, max_bytes: int) -> None:
        self._reader, self._writer, self._max_bytes = reader, writer, max_bytes

    async def handshake(self, key: bytes, end: int) -> None:
        """Runs the handshake. It may be a replay: only a message that follows it proves who is there."""
        self._session = NoiseSession(APP_ID, derive(key, "noise key"), begins=not end)
        for speaker in (0, 1):
            if speaker == end:
                self._write(self._session.write_handshake())
            else:
                self._session.read_handshake(await self._read())

    async def send(self, text: str) -> None:
        for frame in self._session.seal(text):
            self._write(frame)
        try:
            await self._writer.drain()
        except OSError as error:
            raise ConnectionError(str(error)) from None

    async def receive(self) -> str:
        while True:
            text = self._session.unseal(await self._read(), self._max_bytes)
            if text is not None:
                return text

    async def send_heartbeats(self) -> None:
        """Sends heartbeats until it is cancelled, since the other end takes silence for a cut."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self.send_frame(HEARTBEAT)

    def send_frame(self, plain: bytes) -> None:
        self._write(self._session.encrypt(plain))

    def _write(self, frame: bytes) -> None:
        self._writer.write(len(frame).to_bytes(2) + frame)

    async def _read(self) -> bytes:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                length = int.from_bytes(await self._reader.readexactly(2))
                if length > PIECE + OVERHEAD:
                    raise ConnectionError("a frame is too long")
                return await self._reader.readexactly(length)
        except (OSError, EOFError) as error:
            raise ConnectionError(str(error) or "the other end is silent") from None

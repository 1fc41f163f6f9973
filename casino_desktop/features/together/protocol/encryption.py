"""Encrypts messages with Noise, in the room and far away. It does no input or output."""

from collections.abc import Iterator
from contextlib import contextmanager

from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection
from noise.exceptions import NoiseInvalidMessage, NoiseValueError

from casino_desktop.features.together.protocol.transport import RateLimiter

PIECE = 8192  # bytes of a message in one frame: few enough to arrive between two beats on a slow line
HEARTBEAT, MORE, LAST = b"\0", b"\1", b"\2"  # what a frame's plain text begins with
OVERHEAD = 1 + 16  # the bytes that a frame has besides its piece


class NoiseSession:
    """One end of a connection. Anything amiss in what it reads raises `ConnectionError`.

    The handshake is one frame each way. With no shared key, it does not prove who the other end is.
    """

    def __init__(self, prologue: str, shared_key: bytes | None, *, begins: bool) -> None:
        pattern = "NNpsk0" if shared_key else "NN"
        noise = self._noise = NoiseConnection.from_name(f"Noise_{pattern}_25519_ChaChaPoly_SHA256".encode())
        if shared_key:
            noise.set_psks(shared_key)
        noise.set_prologue(prologue)
        (noise.set_as_initiator if begins else noise.set_as_responder)()
        noise.start_handshake()
        self._beats, self._message = RateLimiter(), bytearray()

    @property
    def binding(self) -> str:
        """A text that both ends have after the handshake, and that no other connection has."""
        return bytes(self._noise.get_handshake_hash()).hex()

    def write_handshake(self) -> bytes:
        with _distrusting("the other end's key cannot be used"):
            return bytes(self._noise.write_message())

    def read_handshake(self, frame: bytes) -> None:
        with _distrusting("the other end has another key"):
            self._noise.read_message(frame)

    def encrypt(self, plain: bytes) -> bytes:
        return bytes(self._noise.encrypt(plain))

    def seal(self, text: str) -> list[bytes]:
        """Returns a message's frames, which must be sent in this order."""
        data = text.encode()
        return [
            self.encrypt((MORE if start + PIECE < len(data) else LAST) + data[start : start + PIECE])
            for start in range(0, len(data) or 1, PIECE)
        ]

    def unseal(self, frame: bytes, max_bytes: int) -> str | None:
        """Takes the next frame, and returns the message that it completes, if it does."""
        with _distrusting("a frame is damaged"):
            plain = self._noise.decrypt(frame)
            kind, piece = plain[:1], plain[1:]
            if plain == HEARTBEAT and self._beats.spend():
                return None
            self._message += piece
            if len(self._message) > max_bytes:
                raise ConnectionError(f"a message is at most {max_bytes} bytes long")
            if kind == LAST:
                message, self._message = self._message, bytearray()
                return message.decode()
            if kind != MORE or len(piece) != PIECE:
                raise ConnectionError("a frame is out of place")
            return None


@contextmanager
def _distrusting(complaint: str) -> Iterator[None]:
    try:
        yield
    except (InvalidTag, NoiseInvalidMessage, NoiseValueError, ValueError):
        raise ConnectionError(complaint) from None

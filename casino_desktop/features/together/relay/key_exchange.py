"""Turns a short code into a strong key, and swaps names under it. It knows no socket."""

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from msgspec import Struct
from spake2 import SPAKE2_A, SPAKE2_B

from casino_desktop.engine.seats import clean_name
from casino_desktop.features.together.protocol import messages
from casino_desktop.features.together.protocol.messages import BadMessage, clean_portrait
from casino_desktop.features.together.relay.keys import APP_ID, derive

_PAKE_BYTES = 33
_CARD_BYTES = 1024  # whatever the name, so that its length is not told either
_NONCE = bytes(12)  # each key seals one card


class WrongCode(Exception):
    pass


class _NameCard(Struct, tag="card"):
    name: str
    portrait: str = ""


class KeyExchange:
    """One end of SPAKE2: 0 read out the code, and 1 typed it. `outgoing` is what it has to send, by phase."""

    def __init__(self, code: str, end: int, name: str, portrait: str) -> None:
        self._end = end
        self._card = messages.encode(messages.as_dict(_NameCard(clean_name(name), clean_portrait(portrait))))
        self._pake = (SPAKE2_A, SPAKE2_B)[end](code.encode(), idA=APP_ID.encode(), idB=APP_ID.encode())
        self._secret = b""
        self.outgoing: dict[str, bytes] = {"pake": self._pake.start()}

    def receive(self, phase: str, body: bytes) -> dict[str, str | int] | None:
        """Takes the other end's message, and returns the pairing once it is made. Raises `WrongCode`."""
        if phase == "pake" and not self._secret:  # only the first guess is looked at
            self._secret = self._agree(body)
            card = self._card.encode().ljust(_CARD_BYTES)
            self.outgoing["card"] = self._cipher(self._end).encrypt(_NONCE, card, None)
        elif phase == "card" and self._secret:
            return self._read_card(body)
        return None

    def _agree(self, body: bytes) -> bytes:
        if len(body) != _PAKE_BYTES:
            raise WrongCode
        try:
            return bytes(self._pake.finish(body))
        except Exception:  # the library's refusals have no common class
            raise WrongCode from None

    def _read_card(self, body: bytes) -> dict[str, str | int]:
        """Decrypts the other end's card, which proves that it has the same key, and returns the pairing."""
        try:
            text = self._cipher(1 - self._end).decrypt(_NONCE, body, None).decode(errors="replace")
            card = messages.parse(messages.decode(text, _CARD_BYTES), _NameCard)
        except (InvalidTag, BadMessage):
            raise WrongCode from None
        return {
            "id": derive(self._secret, "pairing id", 8).hex(),
            "key": derive(self._secret, "pairing key").hex(),
            "end": self._end,
            "name": clean_name(card.name),
            "portrait": clean_portrait(card.portrait),
        }

    def _cipher(self, end: int) -> ChaCha20Poly1305:
        return ChaCha20Poly1305(derive(self._secret, f"card from end {end}"))

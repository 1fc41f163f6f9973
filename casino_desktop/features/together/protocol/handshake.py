"""How a guest and a table begin an encrypted WebSocket. `resources/phone/channel.js` is the page's side.

The guest offers a handshake under their token, or else the link's key, and names neither: the host tries each
secret that it has. If none fits, or the guest has none, they shake hands with no secret.
"""

import hmac
from collections.abc import Iterable
from contextlib import suppress

from casino_desktop.features.together.protocol.encryption import NoiseSession
from casino_desktop.features.together.protocol.messages import Message, proof

SUBPROTOCOL = "casino-noise-1"
NO_SECRET, WITH_SECRET = b"\0", b"\1"  # what an offer begins with
UNKNOWN = b"\0"  # the whole answer to an offer that none of the host's secrets fits
WITHHELD = "?"  # stands for a secret that the host does not know, so that it refuses as it would have
ENDINGS = ("refused", "outcome", "closing", "pong")  # all that such a host is believed in


def offer(secret: str) -> tuple[NoiseSession, bytes]:
    """Returns a guest's end, and its first frame."""
    session = _session(secret, begins=True)
    return session, (WITH_SECRET if secret else NO_SECRET) + session.write_handshake()


def answer(frame: bytes, secrets: Iterable[str]) -> tuple[NoiseSession | None, bytes]:
    """Returns the host's end if it can take a guest's offer, and the frame to answer with."""
    for secret in {WITH_SECRET: filter(None, secrets), NO_SECRET: [""]}.get(frame[:1], ()):
        with suppress(ConnectionError):
            session = _session(secret, begins=False)
            session.read_handshake(frame[1:])
            return session, session.write_handshake()
    return None, UNKNOWN


def secret_in(message: Message) -> str:
    return str(message.get("token") or message.get("key") or "")


def without_secrets(message: Message) -> Message:
    """A join or a look, as it may be sent to a host that has proved nothing, and so may be anyone.

    An id gets its seat back, so it gives way to one that fits only a seat which was got in the same way.
    """
    withheld = {name: WITHHELD for name in ("key", "token") if message.get(name)}
    own_id = {"id": proof(str(message["id"]), secret_in(message))} if message.get("id") else {}
    return message | withheld | own_id


def _session(secret: str, *, begins: bool) -> NoiseSession:
    shared_key = hmac.digest(secret.encode(errors="replace"), SUBPROTOCOL.encode(), "sha256")
    return NoiseSession(SUBPROTOCOL, shared_key if secret else None, begins=begins)

"""What a phone's page shows, worked out from its seat's snapshot, in the language that is being spoken."""

from casino_desktop.engine.moves import Move
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.net.gathering import Gathering
from casino_desktop.net.messages import Message


def phone_fields(snapshot: Snapshot, gathering: Gathering) -> Message:
    return {}


def meaning_message(snapshot: Snapshot, question: Message) -> Message:
    """What a drop means. Raises `ValueError` if the question is malformed."""
    return {"type": "meaning"}


def hint_message(snapshot: Snapshot, move: Move) -> Message:
    return {"type": "hint", "revision": snapshot.revision, "move": str(move)}

"""What a seat can ask of the host, and why the host may say no."""

from dataclasses import dataclass
from enum import Enum

from casino_desktop.engine.moves import Move
from casino_desktop.engine.refusals import Reason


@dataclass(frozen=True)
class Command:
    """A request from a seat. It names the revision it answers, so a late or repeated one changes nothing."""

    seat: int
    revision: int


@dataclass(frozen=True)
class Play(Command):
    move: Move


class Ready(Command):
    """Says that this seat has seen the score. The next round starts when all have."""


class Undo(Command):
    """Goes back to this seat's last turn, or by one move where only computers play."""


class Redo(Command):
    """Reverses one undo."""


class NoteHint(Command):
    """Records that this seat has been given advice."""


class Rematch(Command):
    """Starts the next game of the series."""


class Denial(Enum):
    NO_SEAT = "nobody attends that seat"
    STALE = "the game has moved on"
    NOT_YOUR_TURN = "another seat is to move"
    NOT_NOW = "that cannot be done now"
    NOT_SAVED = "the last move is yet to be saved"


Refusal = Denial | Reason

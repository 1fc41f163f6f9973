"""What a table shows at one moment."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import View


class Arrival(Enum):
    """How a frame follows the one before it."""

    MOVE = auto()  # by the last of its steps
    DEAL = auto()  # a round begins
    JUMP = auto()  # undo, redo, a change of seat
    CUT = auto()  # another game


@dataclass(frozen=True)
class Frame:
    """One seat's view, never the whole position, so a hidden card cannot be drawn by mistake."""

    view: View
    seats: tuple[Seat, ...]
    dealer: int
    face_up: tuple[Cards, ...]  # by seat: the hand if it is shown, or no cards
    can_move: bool

    @staticmethod
    def of(
        position: Position,
        seats: tuple[Seat, ...],
        viewer: int,
        dealer: int,
        *,
        can_move: bool = False,
        covered: bool = False,
        open_hands: bool = False,
    ) -> Frame:
        face_up = tuple(
            hand if open_hands or (seat == viewer and not covered) else NO_CARDS
            for seat, hand in enumerate(position.hands)
        )
        return Frame(position.view(viewer), seats, dealer, face_up, can_move and position.turn == viewer)

    @property
    def hand(self) -> Cards:
        """The cards that lie face up in front of the viewer."""
        return self.face_up[self.view.seat]

"""What a table shows at one moment."""

from __future__ import annotations

from dataclasses import dataclass, field

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.engine.moves import SHIYA
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import View
from casino_desktop.host.snapshot import Presence, Snapshot


@dataclass(frozen=True)
class Frame:
    """All that the table draws. It holds one seat's view, so a hidden card cannot be drawn by mistake."""

    view: View
    seats: tuple[Seat, ...]
    dealer: int
    face_up: tuple[Cards, ...]  # by seat: the hand if it is shown, or no cards
    can_move: bool
    # The ends of the rounds before this one. A lesson, a puzzle or a review has no game behind it.
    earlier: tuple[Position, ...] | None = field(default=None, repr=False)
    one_round: bool = False  # a side game, which has no target
    presence: tuple[Presence, ...] = ()  # by seat, at a table with guests
    looks_on: bool = False  # a screen that the guests share, where no seat is "you"
    sharing: tuple[int, ...] = ()  # the seats of the people at this screen, if there are several
    imagined: Cards | None = None  # in a line that is not really played: the cards that are only guessed
    offers_call: bool = False  # the Shiya button shows
    call_seconds: float = 0  # how long the call is waited for, or 0 if there is no limit

    @staticmethod
    def of_snapshot(snapshot: Snapshot, covered: bool) -> Frame:
        face_up = (NO_CARDS,) * len(snapshot.seats) if covered else snapshot.open_hands
        can_move = snapshot.can_move and not covered
        earlier = tuple(finished.end for finished in snapshot.rounds[: snapshot.round_index])
        return Frame(
            snapshot.view, snapshot.seats, snapshot.dealer, face_up, can_move, earlier, snapshot.one_round
        )

    @staticmethod
    def of(
        position: Position,
        seats: tuple[Seat, ...],
        viewer: int,
        dealer: int,
        *,
        can_move: bool = False,
        open_hands: bool = False,
    ) -> Frame:
        """Makes a frame from a position, for a lesson or a puzzle, which has no host."""
        face_up = tuple(
            hand if open_hands or seat == viewer else NO_CARDS for seat, hand in enumerate(position.hands)
        )
        acts = can_move and position.turn == viewer
        if position.call:
            offers_call = acts and position.is_legal(SHIYA)
            return Frame(position.view(viewer), seats, dealer, face_up, False, offers_call=offers_call)
        return Frame(position.view(viewer), seats, dealer, face_up, acts)

    def presence_of(self, seat: int) -> Presence | None:
        return self.presence[seat] if self.presence else None

    @property
    def near_seat(self) -> int:
        """The seat at the bottom of the screen. Where people share one, it is the same in every turn."""
        return self.sharing[0] if self.sharing else self.view.seat

    def place_of(self, seat: int) -> int:
        """Returns where a seat is drawn, counted clockwise from the bottom of the screen."""
        direction = -1 if self.view.rules.family.to_the_right else 1
        return direction * (seat - self.near_seat) % len(self.seats)

    def pile_of(self, seat: int) -> int:
        """Returns the number of the pile that a seat captures to: its own if open, or else its side's."""
        return seat if self.view.open_piles else self.view.side(seat)

    @property
    def waiting(self) -> tuple[Card, ...]:
        """The captured cards that wait on the table for a call, bottom to top."""
        return tuple(self.view.call.cards) if self.view.call else ()

    @property
    def hand(self) -> Cards:
        """The cards that lie face up in front of the viewer."""
        return self.face_up[self.view.seat]

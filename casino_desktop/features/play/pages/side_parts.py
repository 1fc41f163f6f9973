"""Small parts that say which side something belongs to."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.host.snapshot import Snapshot
from casino_desktop.kit.look import Look, Type, smooth
from casino_desktop.kit.sides import paint_side_mark
from casino_desktop.players.characters import characters_at
from casino_desktop.text import words

_LONGEST_NAME = "M" * 13


class Sides:
    """Who sits on each side. Sides keep their order whoever is looking."""

    def __init__(self, snapshot: Snapshot) -> None:
        seats, view = snapshot.seats, snapshot.view
        self.names = words.side_names(seats, view.rules)
        self.seat_names, self.faces = words.seat_names(seats), characters_at(seats)
        self.seats = [
            [seat for seat in range(len(seats)) if view.side(seat) == side] for side in range(len(self.names))
        ]

    def short_name(self, side: int, look: Look) -> str:
        return words.joined(short_name(self.seat_names[seat], look) for seat in self.seats[side])


def short_name(name: str, look: Look) -> str:
    """Shortens a name so that it fits in a sentence, which can wrap only between words."""
    metrics = QFontMetrics(look.font(Type.BODY))
    room = metrics.horizontalAdvance(_LONGEST_NAME)
    return words.isolated(metrics.elidedText(name, Qt.TextElideMode.ElideRight, room))


class SideMark(QWidget):
    def __init__(self, side: int, size: int) -> None:
        super().__init__()
        self._side = side
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_side_mark(smooth(painter), QRectF(self.rect()).adjusted(1, 1, -1, -1), self._side)

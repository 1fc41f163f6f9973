"""What the pages for far away share."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QFont,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QWidget

from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.labels import Text
from casino_desktop.ui.kit.look import ALERT, CENTRE, CREAM, GOLD, MUTED, NIGHT, Look, Type, smooth


def button(text: str, look: Look, key: str, act: Callable[[], object], primary: bool = False) -> FeltButton:
    made = FeltButton(text, look, None, act, primary)
    made.setObjectName(key)
    if primary:
        made.setMinimumWidth(max(look.px(150), made.sizeHint().width()))
    return made


def digit_font(look: Look, size: float) -> QFont:
    """Not the titles' face, whose figures hang below the line and are misread."""
    font = look.font(Type.BODY, bold=True)
    font.setPixelSize(look.px(size))
    return font


class News(Text):
    """How things stand, for a screen reader too. It keeps its room, so that nothing jumps."""

    def __init__(self, look: Look) -> None:
        super().__init__("", look, bold=True, align=CENTRE)
        self.setObjectName("news")
        self._least = round(2 * look.line_height()) + 2

    def heightForWidth(self, width: int) -> int:
        return max(self._least, super().heightForWidth(width))

    def tell(self, text: str, is_trouble: bool, spoken_first: str = "") -> None:
        self.set_colour(ALERT if is_trouble else CREAM)
        if text != self.text():
            self.setText(text)
            if text and self.isVisible():
                spoken = f"{spoken_first}. {text}" if spoken_first else text
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, spoken))


class TwoHomes(QWidget):
    """Two houses with a face in each, and a locked line between them."""

    def __init__(self, look: Look, own: str, height: float) -> None:
        super().__init__()
        self._faces = own, "girl-puffs" if own != "girl-puffs" else "grandfather-cap"
        self.setFixedHeight(look.px(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter).translate(self.width() / 2, 0)
            painter.scale(self.height() / 100, self.height() / 100)
            line = QPainterPath(QPointF(-112, 66))
            line.quadTo(0, 14, 112, 66)
            painter.strokePath(line, QPen(MUTED, 3, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
            for middle, face in zip((-165, 165), self._faces, strict=True):
                _paint_house(painter, middle, face)
            _paint_lock(painter, QPointF(0, 42))


def _paint_house(painter: QPainter, middle: float, face: str) -> None:
    outline = [
        (-42, 97),
        (-42, 38),
        (-52, 38),
        (0, 3),
        (24, 19),
        (24, 8),
        (34, 8),
        (34, 26),
        (52, 38),
        (42, 38),
    ]
    painter.setPen(QPen(GOLD, 2.2, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(NIGHT)
    painter.drawPolygon([QPointF(middle + x, y) for x, y in [*outline, (42, 97)]])
    paint_portrait(painter, QRectF(middle - 31, 29, 62, 62), face, "pleased")


def _paint_lock(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(QPen(GOLD, 2.2))
    painter.setBrush(NIGHT)
    painter.drawEllipse(centre, 23, 23)
    painter.setPen(QPen(GOLD, 3))
    painter.drawRoundedRect(QRectF(centre.x() - 6, centre.y() - 13, 12, 20), 6, 6)
    painter.setBrush(GOLD)
    painter.drawRoundedRect(QRectF(centre.x() - 9, centre.y() - 2, 18, 12), 1.5, 1.5)

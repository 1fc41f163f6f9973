"""The calendar's signs: a star, a puzzle piece, a flame and a pair of cards."""

import math
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.look import smooth

Shape = Callable[[], QPainterPath]
STAR_INK = QColor("#B97F0C")
PIECE_INK = QColor("#2A7599")
PIECE_LIGHT = QColor("#8FD3F4")
FLAME = QColor("#FF9F45")


@cache
def star() -> QPainterPath:
    corners = ((10 if step % 2 else 4.6, (step * 36 + 90) * math.pi / 180) for step in range(11))
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(far * math.cos(turn), far * math.sin(turn)) for far, turn in corners]))
    return path


@cache
def piece() -> QPainterPath:
    def disc(x: float, y: float) -> QPainterPath:
        path = QPainterPath()
        path.addEllipse(QPointF(x, y), 31, 31)
        return path

    body = QPainterPath()
    body.addRoundedRect(QRectF(0, 0, 150, 150), 16, 16)
    return body.united(disc(75, -20)).united(disc(170, 75)).subtracted(disc(18, 75)).subtracted(disc(75, 132))


@cache
def flame() -> QPainterPath:
    path = QPainterPath(QPointF(0, -12))
    path.cubicTo(1, -6, 8, -3, 8, 4)
    path.cubicTo(8, 8, 5.5, 10.5, 2.5, 11)
    path.cubicTo(5, 7, 1, 5, 0, 1.5)
    path.cubicTo(-2, 4, -5, 7, -2.5, 11)
    path.cubicTo(-9, 9, -10, 2, -5.5, -4.5)
    path.cubicTo(-5.2, -2.5, -4.5, -1.6, -3.6, -1.4)
    path.cubicTo(-4, -6, -3, -9, 0, -12)
    return path


@cache
def cards() -> QPainterPath:
    def card(degrees: float, x: float, grown: float = 0) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(QRectF(-55, -80, 110, 160).adjusted(-grown, -grown, grown, grown), 16, 16)
        return QTransform().translate(x, 0).rotate(degrees).map(path)

    return card(-14, -32).subtracted(card(10, 32, grown=13)).united(card(10, 32))


def paint_mark(painter: QPainter, rect: QRectF, shape: Shape, colour: QColor) -> None:
    bounds = shape().boundingRect()
    scale = min(rect.width() / bounds.width(), rect.height() / bounds.height())
    fit = QTransform().translate(rect.center().x(), rect.center().y()).scale(scale, scale)
    painter.fillPath(fit.translate(-bounds.center().x(), -bounds.center().y()).map(shape()), colour)


class DayMark(QWidget):
    def __init__(self, shape: Shape, colour: QColor, side: int) -> None:
        super().__init__()
        self._shape, self._colour = shape, colour
        self.setFixedSize(side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_mark(smooth(painter), QRectF(self.rect()), self._shape, self._colour)

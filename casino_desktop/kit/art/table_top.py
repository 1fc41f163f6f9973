"""The middle of the table: a wooden rail round lamplit cloth, with the four suits pressed into it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPen, QRadialGradient

from casino_desktop.kit.art.cloth import cloth_colour
from casino_desktop.kit.art.deck import paint_suit

WOOD = ("#96653A", "#4E2F17")  # in the light, and in the shade
_RAIL, _RADIUS = 6, 34  # on a table 280 high


def paint_table_top(painter: QPainter, rect: QRectF, cloth: str) -> None:
    unit = min(rect.height() / 280, rect.width() / 480)
    rail, radius = rect.adjusted(3 * unit, 3 * unit, -3 * unit, -3 * unit), _RADIUS * unit
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if cloth == "contrast":
        painter.setPen(QPen(QColor(255, 255, 255, 140), 1.5 * unit))
        painter.drawRoundedRect(rail, radius, radius)
        return
    for spread in 2, 5, 9, 14:
        painter.setPen(QPen(QColor(0, 0, 0, 20), (_RAIL + spread) * unit))
        painter.drawRoundedRect(rail.translated(0, 1.5 * unit), radius, radius)
    lamp, light = QRadialGradient(rail.center(), rail.width() / 2), cloth_colour(cloth).lighter(170)
    for stop, alpha in (0, 70), (1, 14):
        light.setAlpha(alpha)
        lamp.setColorAt(stop, light)
    wood = QLinearGradient(rail.topLeft(), rail.bottomLeft())
    wood.setStops([(stop, QColor(shade)) for stop, shade in enumerate(WOOD)])
    painter.setBrush(lamp)
    painter.setPen(QPen(QBrush(wood), _RAIL * unit))
    painter.drawRoundedRect(rail, radius, radius)
    inset = _RAIL * unit / 2
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(232, 193, 112, 120), 0.9 * unit))
    painter.drawRoundedRect(rail.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset)
    _paint_suits(painter, rail.center(), 46 * unit)


def _paint_suits(painter: QPainter, middle: QPointF, size: float) -> None:
    pressed = QColor(0, 0, 0, 22)
    painter.setPen(QPen(pressed, size * 0.06))
    painter.drawEllipse(middle, size * 1.75, size * 1.75)
    for suit, (x, y) in enumerate(((-1, 0), (0, 1), (1, 0), (0, -1))):
        place = QRectF(0, 0, size, size)
        place.moveCenter(middle + QPointF(x, y) * size * 0.86)
        paint_suit(painter, place, suit, pressed)

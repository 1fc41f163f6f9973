"""Each side's colour and mark. Partners share them, and the mark tells them apart without the colour."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from casino_desktop.kit.art.shapes import polygon
from casino_desktop.kit.look import INK

SIDE_COLOURS = tuple(map(QColor, ("#F2CF7E", "#8FD0F5", "#F7A8B8", "#C9B8FA")))
_MARKS = ((10, 0.5), (4, 1.0), (3, 1.0), (24, 1.0))  # a star, a diamond, a triangle and a disc


def paint_side_mark(painter: QPainter, rect: QRectF, side: int, colour: QColor | None = None) -> None:
    corners, inner = _MARKS[side]
    radius = min(rect.width(), rect.height()) / 2
    painter.setPen(QPen(colour or INK, radius * 0.12))
    painter.setBrush(colour or SIDE_COLOURS[side])
    painter.drawPolygon(polygon(rect.center(), radius * (0.8 if corners > 10 else 1), corners, inner=inner))

"""The review's graph of the expected result."""

import math
from collections.abc import Collection, Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider

from casino_desktop.features.review.pages.colours import AHEAD, BEHIND, MISTAKE, faded
from casino_desktop.kit.look import CREAM, GOLD, LEFT, MUTED, NIGHT, RIGHT, Look, Type, draw_text, smooth

_AHEAD, _BEHIND = faded(AHEAD, 95), faded(BEHIND, 80)
_SNAP = 6  # how near a click must come to a mistake's mark, in the look's units


class Graph(QSlider):
    """Plots the expected result through a round. It is a slider too: a click or a key picks a move."""

    def __init__(self, look: Look) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.look = look
        self.points: Mapping[int, float] = {}
        self.marks: Collection[int] = ()
        self._small = QFontMetricsF(look.font(Type.SMALL, bold=True))
        self.setObjectName("graph")
        self.setAccessibleName(self.tr("Points ahead or behind"))
        self.setToolTip(
            self.tr(
                "How many points ahead or behind the coach thinks this player will end the round.\n"
                "Red dots are mistakes. Click to go to a move."
            )
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def plot(self, points: Mapping[int, float], marks: Collection[int]) -> None:
        self.points, self.marks = points, marks
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(4 * self._small.height()) + self.look.px(46 if self.look.unit >= 1 else 14))

    def x_of(self, index: int) -> float:
        return self._field().x() + self._field().width() * index / max(1, self.maximum())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pick(event, self.marks)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pick(event, ())

    def paintEvent(self, event: QPaintEvent) -> None:
        look, unit, field = self.look, self.look.unit, self._field()
        plate = QRectF(self.rect()).adjusted(4 * unit, 0, -4 * unit, -2 * unit)
        small, line = look.font(Type.SMALL), self._small.height()
        with QPainter(self) as painter:
            look.paint_panel(smooth(painter), plate, solid=True, lit=self.hasFocus())
            title = QRectF(plate.x() + 9 * unit, plate.y() + 5 * unit, plate.width() - 18 * unit, line)
            draw_text(painter, title, self.accessibleName(), small, MUTED, LEFT)
            for level in (self._reach(), 0, -self._reach()):
                y = self._y_of(level)
                painter.setPen(QPen(QColor(255, 255, 255, 30 if level else 110), unit))
                painter.drawLine(QLineF(field.left(), y, field.right(), y))
                label = QRectF(plate.x(), y - line / 2, field.x() - plate.x() - 4 * unit, line)
                draw_text(
                    painter, label, f"{level:+}".replace("-", "−") if level else "0", small, MUTED, RIGHT
                )
            if self.points:
                self._paint_curve(painter)
            painter.setPen(QPen(CREAM, 1.5 * unit))
            x = self.x_of(self.value())
            painter.drawLine(QLineF(x, field.top() - 3 * unit, x, field.bottom() + 3 * unit))
            painter.setPen(QPen(NIGHT, unit))
            painter.setBrush(MISTAKE)
            for index in self.marks:
                painter.drawEllipse(self._point(index), 4 * unit, 4 * unit)

    def _paint_curve(self, painter: QPainter) -> None:
        curve, axis = [self._point(index) for index in sorted(self.points)], self._y_of(0)
        area = [QPointF(curve[0].x(), axis), *curve, QPointF(curve[-1].x(), axis)]
        painter.setPen(Qt.PenStyle.NoPen)
        for top, colour in ((axis - self.height(), _AHEAD), (axis, _BEHIND)):
            painter.setClipRect(QRectF(0, top, self.width(), self.height()))
            painter.setBrush(colour)
            painter.drawPolygon(area)
        painter.setClipping(False)
        painter.setPen(QPen(GOLD, 1.6 * self.look.unit, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolyline(curve)

    def _pick(self, event: QMouseEvent, magnets: Collection[int]) -> None:
        def distance(index: int) -> float:
            return abs(self.x_of(index) - event.position().x())

        if event.buttons() & Qt.MouseButton.LeftButton:
            near = [index for index in magnets if distance(index) <= _SNAP * self.look.unit]
            self.setValue(min(near or range(self.maximum() + 1), key=distance))

    def _field(self) -> QRectF:
        unit, line = self.look.unit, self._small.height()
        left = self._small.horizontalAdvance("−00") + 11 * unit
        return QRectF(self.rect()).adjusted(left, 1.5 * line + 7 * unit, -14 * unit, -line / 2 - 6 * unit)

    def _reach(self) -> int:
        return max(4, math.ceil(max(map(abs, self.points.values()), default=0)))

    def _y_of(self, value: float) -> float:
        return self._field().center().y() - self._field().height() / 2 * value / self._reach()

    def _point(self, index: int) -> QPointF:
        return QPointF(self.x_of(index), self._y_of(self.points[index]))

"""The summary's pictures of numbers."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.features.review.pages.colours import AHEAD, BEHIND, faded
from casino_desktop.features.review.pages.review_words import signed
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.look import (
    CREAM,
    GOLD,
    LEFT,
    MUTED,
    RIGHT,
    Look,
    Type,
    draw_name,
    draw_text,
    smooth,
)

_TRACK = QColor(255, 255, 255, 36)


class AccuracyRing(FeltButton):
    """A player's face, in a ring that is as full as their accuracy. It leads to that player's figures."""

    def __init__(
        self, face: str, name: str, accuracy: float | None, look: Look, on_click: Callable[[], object]
    ) -> None:
        super().__init__(name, look, None, on_click)
        self._face, self._share = face, (accuracy or 0) / 100
        self._figure = "–" if accuracy is None else self.tr("{number}%").format(number=round(accuracy))
        if accuracy is not None:
            self.setAccessibleName(
                self.tr("{name}: accuracy {figure}").format(name=name, figure=self._figure)
            )
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        look = self.look
        return QSize(look.px(100), look.px(122) + round(look.line_height(Type.TITLE) + look.line_height()))

    def nextCheckState(self) -> None:
        """The page says whose figures are shown."""

    def paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawRoundedRect(rect.adjusted(-2, -2, 2, 2), 11 * self.look.unit, 11 * self.look.unit)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, unit, is_chosen = self.look, self.look.unit, self.isChecked()
        if is_chosen or self.underMouse():
            painter.setPen(QPen(faded(GOLD, 150), unit) if is_chosen else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(255, 255, 255, 16))
            painter.drawRoundedRect(rect, 10 * unit, 10 * unit)
        side = min(92 * unit, rect.width() - 16 * unit)
        ring = QRectF(rect.center().x() - side / 2, rect.y() + 57 * unit - side / 2, side, side)
        paint_portrait(painter, ring.adjusted(8 * unit, 8 * unit, -8 * unit, -8 * unit), self._face)
        for colour, share in ((_TRACK, 1), (GOLD if is_chosen else MUTED, self._share)):
            painter.setPen(QPen(colour, 7 * unit, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, 90 * 16, -round(share * 360 * 16))
        figure = QRectF(rect.x(), rect.y() + 108 * unit, rect.width(), look.line_height(Type.TITLE))
        draw_text(painter, figure, self._figure, look.font(Type.TITLE, True), GOLD if is_chosen else CREAM)
        name = QRectF(rect.x() + 4 * unit, figure.bottom(), rect.width() - 8 * unit, look.line_height())
        draw_name(painter, name, self.label, look.font(bold=is_chosen))


class LeadBar(QWidget):
    """Points for a side, to the right of the middle, or against it, to the left. `reach` fills a half."""

    def __init__(self, title: str, points: int, reach: int, look: Look, is_sum: bool = False) -> None:
        super().__init__()
        self._points, self._reach, self._look, self._is_sum = points, reach, look, is_sum
        self.setAccessibleName(f"{title}: {signed(points)}")
        self.setMinimumSize(look.px(150), look.px(34))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, unit, points, whole = self._look, self._look.unit, self._points, QRectF(self.rect())
        font, middle, colour = look.font(Type.HEADING, True), whole.center(), AHEAD if points > 0 else BEHIND
        half = (13 if self._is_sum else 10) * unit
        length = (whole.width() / 2 - 2 * unit) * points / self._reach
        bar = QRectF(middle - QPointF(0, half), middle + QPointF(length, half)).normalized()
        with QPainter(self) as painter:
            smooth(painter).setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour if self._is_sum else colour.darker(112))
            painter.drawRoundedRect(bar, 4 * unit, 4 * unit)
            painter.setPen(QPen(QColor(255, 255, 255, 110), unit))
            painter.drawLine(QLineF(middle.x(), whole.top(), middle.x(), whole.bottom()))
            # The figure takes the half that the bar leaves empty.
            room = QRectF(0, 0, whole.width() / 2 - 8 * unit, whole.height())
            room.moveLeft(0 if points > 0 else middle.x() + 8 * unit)
            draw_text(
                painter,
                room,
                signed(points),
                font,
                colour if points else MUTED,
                RIGHT if points > 0 else LEFT,
            )

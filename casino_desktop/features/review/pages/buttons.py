"""The review's buttons."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from casino_desktop.coach.words.chances import percent
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.look import (
    CREAM,
    GOLD,
    Look,
    draw_rounded,
    draw_text,
)


class ColumnButton(FeltButton):
    """A button that shares its column's width with others, however long its words are."""

    def __init__(
        self, key: str, text: str, look: Look, on_click: Callable[[], object], primary: bool = False
    ) -> None:
        super().__init__(text, look, None, on_click, primary, key)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return super().sizeHint() - QSize(self.look.px(14), self.look.px(5))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(0.75 * self.sizeHint().width()), self.sizeHint().height())


class ArrowButton(ColumnButton):
    """A button with a chevron, which points left for a step of -1."""

    def __init__(self, key: str, text: str, step: int, look: Look, on_click: Callable[[], object]) -> None:
        super().__init__(key, text, look, on_click)
        self._step = step

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(36), super().sizeHint().height())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, ink = self.look.unit, self.paint_body(painter, rect)
        painter.setPen(QPen(ink, 2 * unit, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        reach = 2.5 * unit * self._step
        corners = ((-reach, -5 * unit), (reach, 0), (-reach, 5 * unit))
        painter.drawPolyline([rect.center() + QPointF(*corner) for corner in corners])


class AccuracyButton(ColumnButton):
    """A button with a player's face and accuracy. It is checked while the table is seen from their seat."""

    def __init__(self, key: str, face: str, look: Look, on_click: Callable[[], object]) -> None:
        super().__init__(key, "", look, on_click)
        self._face = face
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_accuracy(self, name: str, accuracy: float | None) -> None:
        self.set_label("–" if accuracy is None else percent(accuracy / 100))
        spoken = self.tr("{name}: accuracy {figure}").format(name=name, figure=self.label)
        self.setAccessibleName(name if accuracy is None else spoken)
        self.setToolTip(self.accessibleName())
        self.update()

    def nextCheckState(self) -> None:
        """Leaves it as it is on a click, since the page decides which is checked."""

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, side = self.look, rect.height()
        edge = QPen(GOLD, 1.5 * look.unit) if self.isChecked() else None
        draw_rounded(painter, rect, side / 2, QColor(255, 255, 255, 40 if self.underMouse() else 14), edge)
        paint_portrait(painter, QRectF(rect.x(), rect.y(), side, side), self._face)
        room = rect.adjusted(side + look.px(2), 0, -look.px(6), 0)
        draw_text(painter, room, self.label, look.font(bold=True), GOLD if self.isChecked() else CREAM)

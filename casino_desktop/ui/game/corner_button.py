"""The round Undo and Hint buttons in the table's lower corners, for players who never open a menu."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QWidget

from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.look import MUTED, Look, Type, draw_text

_WIDTH, _HEIGHT = 56, 64


def undo_icon() -> QPainterPath:
    path = QPainterPath(QPointF(-3, -8))
    path.lineTo(-8, -3.5)
    path.lineTo(-3, 1)
    path.moveTo(-8, -3.5)
    path.arcTo(QRectF(-3, -3.5, 11, 11), 90, -180)
    path.lineTo(-3, 7.5)
    return path


def hint_icon() -> QPainterPath:
    path = QPainterPath(QPointF(-3, 5))
    path.arcTo(QRectF(-6.5, -10, 13, 13), 238, -296)
    path.lineTo(3, 5)
    path.closeSubpath()
    path.moveTo(-2, 9)
    path.lineTo(2, 9)
    return path


class CornerButton(FeltButton):
    """It takes no focus, because it has a key of its own."""

    def __init__(
        self, text: str, icon: QPainterPath, look: Look, felt: QWidget, on_click: Callable[[], object]
    ) -> None:
        super().__init__(text, look, felt, on_click)
        self._icon = icon
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def place_in(self, felt: QWidget, look: Look, right: bool) -> None:
        width, height, edge = _WIDTH * look.unit, _HEIGHT * look.unit, 4 * look.unit
        left = felt.width() - width - edge if right else edge
        self.place(QRectF(left, felt.height() - height - edge, width, height), look)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        disc = QRectF(rect.center().x() - 19 * unit, rect.top(), 38 * unit, 38 * unit)
        ink = self.paint_body(painter, disc)
        caption = QRectF(0, disc.bottom(), self.width(), self.height() - disc.bottom())
        draw_text(painter, caption, self.label, self.look.font(Type.SMALL), MUTED)
        painter.translate(disc.center())
        painter.scale(unit, unit)
        painter.strokePath(self._icon, QPen(ink, 1.8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))

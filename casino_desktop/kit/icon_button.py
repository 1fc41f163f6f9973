"""Round buttons with a sign and a caption, for players who never open a menu."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.look import MUTED, Look, Type, draw_text

_DISC = 36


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


def home_icon() -> QPainterPath:
    path = QPainterPath(QPointF(-9.5, -0.5))
    path.lineTo(0, -9)
    path.lineTo(9.5, -0.5)
    path.moveTo(-6.5, -2.5)
    for x, y in ((-6.5, 7.5), (-2, 7.5), (-2, 2), (2, 2), (2, 7.5), (6.5, 7.5), (6.5, -2.5)):
        path.lineTo(x, y)
    return path


class IconButton(FeltButton):
    def __init__(
        self,
        text: str,
        icon: QPainterPath,
        look: Look,
        parent: QWidget | None,
        on_click: Callable[[], object],
    ) -> None:
        super().__init__(text, look, parent, on_click)
        self._icon = icon
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        caption = QFontMetrics(self.look.font(Type.SMALL)).size(0, self.label)
        px = self.look.px
        return QSize(max(px(50), caption.width() + px(8)), px(_DISC + 6) + caption.height())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        disc = QRectF(rect.center().x() - _DISC * unit / 2, rect.top(), _DISC * unit, _DISC * unit)
        ink = self.paint_body(painter, disc)
        caption = QRectF(0, disc.bottom(), self.width(), self.height() - disc.bottom())
        draw_text(painter, caption, self.label, self.look.font(Type.SMALL), MUTED)
        painter.translate(disc.center())
        painter.scale(unit, unit)
        painter.strokePath(self._icon, QPen(ink, 1.8, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))

    def paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        radius = (_DISC / 2 + 2.8) * self.look.unit
        centre = QPointF(rect.center().x(), rect.top() + _DISC * self.look.unit / 2)
        painter.drawEllipse(centre, radius, radius)


def home_button(look: Look, parent: QWidget | None, on_click: Callable[[], object]) -> IconButton:
    """The one button that leads home from anywhere."""
    button = IconButton(QCoreApplication.translate("IconButton", "Home"), home_icon(), look, parent, on_click)
    button.setObjectName("home")
    return button

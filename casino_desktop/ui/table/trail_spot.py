"""The place on the cloth where a card would be laid down."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.card_pictures import cached
from casino_desktop.ui.kit.look import GOLD, Type, draw_text


class TrailSpot(FeltButton):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        def draw(painter: QPainter) -> None:
            colour = GOLD if self.underMouse() else QColor(255, 255, 255, 150)
            painter.setPen(QPen(colour, 1.4 * self.look.unit, Qt.PenStyle.DotLine))
            painter.setBrush(QColor(0, 0, 0, 45))
            painter.drawRoundedRect(rect, rect.width() * 0.07, rect.width() * 0.07)
            draw_text(painter, rect.adjusted(3, 3, -3, -3), self.label, self.look.font(Type.SMALL), wrap=True)

        # A card is dragged over it, so it is painted often.
        key = f"spot {self.label} {self.underMouse()} {self.look.settings.large_text}"
        painter.drawPixmap(0, 0, cached(key, self.size().toSizeF(), self.devicePixelRatioF(), draw))

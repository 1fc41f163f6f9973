"""The place on the cloth where a card would be laid down."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPixmap

from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_pictures import cached
from casino_desktop.kit.look import GOLD, Look, Type, draw_text
from casino_desktop.table.felt.glow import blit


class TrailSpot(FeltButton):
    def lie_on(self, cell: QRectF, look: Look) -> None:
        """It is of one size wherever it lies, so that one picture will do."""
        rect = cell.adjusted(-4 * look.unit, -4 * look.unit, 4 * look.unit, 4 * look.unit)
        self.look = look
        self.resize(rect.size().toSize())
        self.move(rect.topLeft().toPoint())

    def picture(self) -> QPixmap:
        """A card is dragged over it, so it is painted often."""
        unit = self.look.unit
        rect = QRectF(self.rect()).adjusted(4 * unit, 4 * unit, -4 * unit, -4 * unit)

        def draw(painter: QPainter) -> None:
            colour = GOLD if self.underMouse() else QColor(255, 255, 255, 150)
            painter.setPen(QPen(colour, 1.4 * unit, Qt.PenStyle.DotLine))
            painter.drawRoundedRect(rect, rect.width() * 0.07, rect.width() * 0.07)
            if rect.width() > 3.4 * self.look.line_height(Type.SMALL):
                draw_text(
                    painter, rect.adjusted(3, 3, -3, -3), self.label, self.look.font(Type.SMALL), wrap=True
                )

        key = f"spot {self.label} {self.underMouse()} {self.look.settings.large_text}"
        return cached(key, self.size().toSizeF(), self.devicePixelRatioF(), draw)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            super().paintEvent(event)
        else:
            with QPainter(self) as painter:
                blit(painter, event.region(), self.picture())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.drawPixmap(0, 0, self.picture())

"""Marks the table while its cards are imagined."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from casino_desktop.features.review.pages.colours import IMAGINED, faded
from casino_desktop.kit.look import smooth
from casino_desktop.table.felt.felt import Felt


class Veil(QWidget):
    """A violet haze in a dashed frame. It is the felt's sibling, so no card can rise above it."""

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt.parentWidget())
        self._felt = felt
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        felt.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._felt.geometry())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._felt.look.unit
        with QPainter(self) as painter:
            if not self._felt.look.settings.high_contrast:
                painter.fillRect(event.rect(), faded(IMAGINED.darker(130), 46))
            smooth(painter).setPen(QPen(IMAGINED, 3 * unit, Qt.PenStyle.DashLine, Qt.PenCapStyle.RoundCap))
            painter.drawRoundedRect(
                QRectF(self.rect()).adjusted(2 * unit, 2 * unit, -2 * unit, -2 * unit), 8 * unit, 8 * unit
            )

"""How much is done, at a glance. Words beside it say the same."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.look import GOLD, Look, smooth


class ProgressBar(QWidget):
    def __init__(self, share: float, look: Look) -> None:
        super().__init__()
        self._share = share
        self.setFixedHeight(look.px(6))

    def set_share(self, share: float) -> None:
        self._share = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter).setPen(Qt.PenStyle.NoPen)
            for share, colour in ((1, QColor(255, 255, 255, 45)), (self._share, GOLD)):
                painter.setBrush(colour)
                bar = QRectF(0, 0, self.width() * share, self.height())
                painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)

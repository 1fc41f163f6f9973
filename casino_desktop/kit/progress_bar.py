"""A bar that shows how much is done, or how a whole is shared out."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.look import GOLD, Look, smooth

_TRACK = QColor(255, 255, 255, 45)


class ProgressBar(QWidget):
    """Fills a track from the left. It says nothing to a screen reader, so words beside it must."""

    def __init__(self, share: float, look: Look, colour: QColor = GOLD, height: float = 6) -> None:
        super().__init__()
        self._colour = colour
        self._parts: Sequence[tuple[float, QColor]] = [(share, colour)]
        self.setFixedHeight(look.px(height))

    def set_share(self, share: float) -> None:
        self.set_parts([(min(1.0, share), self._colour)])

    def set_parts(self, parts: Sequence[tuple[float, QColor]]) -> None:
        """Shows several shares, from the left, each in its colour."""
        if parts != self._parts:
            self._parts = parts
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height, left = self.width(), self.height(), 0.0
        filled = self._pill(width * sum(share for share, _ in self._parts))
        with QPainter(self) as painter:
            smooth(painter).fillPath(self._pill(width), _TRACK)
            for share, colour in self._parts:
                gap = height / 5 if left else 0
                painter.setClipRect(QRectF(left + gap, 0, max(0, share * width - gap), height))
                painter.fillPath(filled, colour)
                left += share * width

    def _pill(self, width: float) -> QPainterPath:
        path = QPainterPath()
        path.addRoundedRect(QRectF(0, 0, width, self.height()), self.height() / 2, self.height() / 2)
        return path

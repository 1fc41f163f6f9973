"""A pad of paper to keep the score on."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.kit.look import PAPER, Look, smooth

_DEPTH = 7


class Paper(QWidget):
    """A layout on a pad of paper."""

    def __init__(self, layout: QLayout, look: Look) -> None:
        super().__init__()
        self._look = look
        layout.setContentsMargins(look.px(22), look.px(14), look.px(22), look.px(14 + _DEPTH))
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._look.unit
        paper = QRectF(self.rect()).adjusted(0, 0, 0, -_DEPTH * unit)
        colour = QColor(Qt.GlobalColor.white) if self._look.settings.high_contrast else PAPER
        with QPainter(self) as painter:
            smooth(painter).setPen(Qt.PenStyle.NoPen)
            for depth, layer in ((_DEPTH, QColor(0, 0, 0, 70)), (3, colour.darker(116)), (0, colour)):
                painter.setBrush(layer)
                painter.drawRoundedRect(paper.translated(0, depth * unit), 8 * unit, 8 * unit)

"""A pad of paper over the table, with its buttons below it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.ui.kit.boxes import row, stack
from casino_desktop.ui.kit.full_sheet import FullSheet
from casino_desktop.ui.kit.look import PAPER, Look, smooth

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


class ScorePaper(FullSheet):
    paper_size = (620, 380)  # the least, in the look's units

    def contents(self) -> QLayout:
        """Makes what is written on the paper."""
        raise NotImplementedError

    def body(self) -> QLayout:
        paper = Paper(self.contents(), self.look)
        width, height = map(self.look.px, self.paper_size)
        paper.setFixedWidth(min(width, self.width() - 2 * self.corner_width()))
        middle = row(None, paper, None)
        middle.addStrut(height)
        return stack(None, middle, None)

"""A pad of paper over the table, with its buttons below it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from casino_desktop.ui.kit.buttons import line_up
from casino_desktop.ui.kit.look import PAPER
from casino_desktop.ui.kit.overlay import Overlay

_BUTTON_ROW = 720


class ScorePaper(Overlay):
    paper_size = (720, 430)  # in the look's units

    def paint_on(self, painter: QPainter, paper: QRectF) -> None:
        raise NotImplementedError

    def arrange(self) -> None:
        unit, paper = self.look.unit, self._paper()
        row = QRectF(0, paper.bottom() + 8 * unit, _BUTTON_ROW * unit, 42 * unit)
        row.moveLeft(paper.center().x() - row.width() / 2)
        below = row.adjusted(0, 44 * unit, 0, 52 * unit)
        line_up([button for button in self.buttons if not button.primary], row, self.look)
        line_up([button for button in self.buttons if button.primary], below, self.look)

    def paint(self, painter: QPainter) -> None:
        unit, paper = self.look.unit, self._paper()
        colour = QColor(Qt.GlobalColor.white) if self.look.settings.high_contrast else PAPER
        painter.setPen(Qt.PenStyle.NoPen)
        for depth, layer in ((7, QColor(0, 0, 0, 70)), (3, colour.darker(116)), (0, colour)):
            painter.setBrush(layer)
            painter.drawRoundedRect(paper.translated(0, depth * unit), 8 * unit, 8 * unit)
        self.paint_on(painter, paper)

    def _paper(self) -> QRectF:
        return self.middle(*self.paper_size).translated(0, -48 * self.look.unit)

"""Paper on the cloth, for the score and for what the coach says."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.kit.look import GOLD, PAPER, Look, draw_rounded, smooth

_PAD_DEPTH = 7


class Paper(QWidget):
    """A layout on a sheet of paper, or on a pad of it. `margins` are across and down, in the look's units."""

    edge = 0, 0  # the room that is left round the paper for the focus ring, likewise

    def __init__(self, layout: QLayout, look: Look, margins: tuple[int, int], is_pad: bool = False) -> None:
        super().__init__()
        self.tint = QColor(Qt.GlobalColor.white) if is_pad and look.settings.high_contrast else PAPER
        self._look, self._depth, (across, down) = look, _PAD_DEPTH * is_pad, margins
        layout.setContentsMargins(*map(look.px, (across, down, across, down + self._depth)))
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._look.unit
        across, down = (unit * room for room in self.edge)
        paper = QRectF(self.rect()).adjusted(across, down, -across, -down - self._depth * unit)
        below = [(self._depth, QColor(0, 0, 0, 70)), (3, self.tint.darker(116))] if self._depth else []
        with QPainter(self) as painter:
            ring = QPen(GOLD, 4 * unit) if self.hasFocus() else None
            for depth, colour in *below, (0, self.tint):
                draw_rounded(smooth(painter), paper.translated(0, depth * unit), 8 * unit, colour, ring)

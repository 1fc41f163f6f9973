"""The paper that the coach writes on."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.boxes import Part, row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.look import GOLD, INK, PAPER, Look, smooth
from casino_desktop.players.characters import COACH


class NotePaper(QWidget):
    """The coach's face and a heading, over some words and whatever else is given."""

    def __init__(self, look: Look, *below: Part) -> None:
        super().__init__()
        self._look, self.tint = look, PAPER
        self.heading, self.words = Text("", look, colour=INK, bold=True), Text("", look, colour=INK)
        self.face = Portrait(COACH, look.px(30))
        layout = stack(row(self.face, self.heading, gap=look.px(7)), self.words, *below, gap=look.px(4))
        layout.setContentsMargins(look.px(13), look.px(9), look.px(13), look.px(10))
        self.setLayout(layout)

    def say(self, heading: str, sentences: str) -> None:
        self.heading.setText(heading)
        self.words.setText(sentences)
        self.setAccessibleName(f"{heading.removesuffix('.')}. {sentences}")

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self._look.unit
        with QPainter(self) as painter:
            smooth(painter).setPen(QPen(GOLD, 4 * unit) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(self.tint)
            sheet = QRectF(self.rect()).adjusted(4 * unit, 3 * unit, -4 * unit, -3 * unit)
            painter.drawRoundedRect(sheet, 8 * unit, 8 * unit)

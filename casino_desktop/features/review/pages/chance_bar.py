"""The chance of winning the whole game, at one move of the review."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.coach.review import Chances
from casino_desktop.coach.words.chances import percent
from casino_desktop.kit.look import CREAM, GOLD, LEFT, RIGHT, Look, Type, draw_text, smooth

_TRACK, _KEPT, _LOST = QColor(255, 255, 255, 22), QColor("#1B6B45"), QColor("#9C3526")


class ChanceBar(QWidget):
    """It is as full as the chance, and what a mistake gave away is red."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.figure = ""
        self._look = look
        self._chances: Chances | None = None
        self._title = self.tr("Chance to win the game")
        self.setToolTip(self.tr("From the score and the cards, if everyone plays well from here."))
        self.setFixedHeight(round(look.line_height(Type.SMALL)) + look.px(5))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_chances(self, chances: Chances | None) -> None:
        self._chances = chances
        best, played = map(percent, chances) if chances else ("–", "–")
        if best == played:
            self.figure = spoken = played
        else:
            self.figure = f"{best} → {played}"
            spoken = self.tr("{best} with the best move, and {played} with the one played")
            spoken = spoken.format(best=best, played=played)
        self.setAccessibleName(f"{self._title}: {spoken}" if chances else self._title)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, unit, outline = self._look, self._look.unit, QPainterPath()
        bar = QRectF(self.rect()).adjusted(4 * unit, 0, -4 * unit, -unit)
        outline.addRoundedRect(bar, 6 * unit, 6 * unit)
        best, played = self._chances or (0.0, 0.0)
        words, bold = bar.adjusted(9 * unit, 0, -9 * unit, 0), look.font(Type.SMALL, bold=True)
        room = QFontMetricsF(bold).horizontalAdvance(self.figure) + 4 * unit
        with QPainter(self) as painter:
            smooth(painter).fillPath(outline, _TRACK)
            for start, end, colour in ((0.0, played, _KEPT), (played, best, _LOST)):
                left, width = bar.x() + start * bar.width(), (end - start) * bar.width()
                painter.setClipRect(QRectF(left, bar.y(), width, bar.height()))
                painter.fillPath(outline, colour)
            painter.setClipping(False)
            draw_text(
                painter, words.adjusted(0, 0, -room, 0), self._title, look.font(Type.SMALL), CREAM, LEFT
            )
            draw_text(painter, words, self.figure, bold, GOLD, RIGHT)

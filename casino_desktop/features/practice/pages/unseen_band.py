"""The band above a strategy lesson, which shows what has gone and what has not."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.cards import NO_CARDS, Cards
from casino_desktop.kit.look import GOLD, NIGHT, Look
from casino_desktop.kit.panel import Panel
from casino_desktop.kit.unseen_cards import HEIGHT, WIDTH, paint_unseen
from casino_desktop.text import words

_MARGINS = 16  # in the look's units


class UnseenBand(Panel):
    """It looks like card memory, so that whoever has learnt from it can go on with that."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.unseen = NO_CARDS
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_cards(self, unseen: Cards) -> None:
        self.unseen = unseen
        count = self.tr("%n card(s) unseen:", None, len(unseen))
        self.refresh(f"{count} {words.joined(map(words.card_name, unseen))}")

    def fit(self, look: Look, width: int) -> None:
        """Smaller than the look, where the window is narrow."""
        self.look = replace(look, unit=min(look.unit, max(1, width) / (WIDTH + _MARGINS)))
        self.setFixedHeight(self.look.px(HEIGHT))
        self.refresh()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        painter.fillRect(rect, NIGHT)
        painter.fillRect(rect.adjusted(0, rect.height() - unit, 0, 0), GOLD)
        paint_unseen(painter, QPointF(rect.center().x() - WIDTH * unit / 2, 0), self.unseen, self.look)

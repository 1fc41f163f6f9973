"""A few cards as a picture in a layout."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.cards import Card
from casino_desktop.kit.card_pictures import paint_groups
from casino_desktop.kit.look import Look, smooth


class CardFan(QWidget):
    """Its height is from `least` to `most`, in the look's units."""

    def __init__(self, cards: Iterable[Card], look: Look, least: float, most: float) -> None:
        super().__init__()
        self._cards, self._look = list(cards), look
        self.setMinimumHeight(look.px(least))
        self.setMaximumHeight(look.px(most))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def show_cards(self, cards: Iterable[Card]) -> None:
        self._cards = list(cards)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.maximumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_groups(smooth(painter), QRectF(self.rect()), [self._cards], self._look)

"""Fans of cards, as a picture in a layout."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.cards import Card, parse_cards
from casino_desktop.kit.card_pictures import paint_groups
from casino_desktop.kit.look import Look, smooth
from casino_desktop.text.words import card_name, joined


class CardFan(QWidget):
    """Draws each group of cards as a fan, as large as its room allows. Measures are in the look's units.

    With no `height` it takes all the room that it can get. With `least`, it may be squeezed down to that.
    """

    def __init__(
        self,
        groups: Sequence[Sequence[Card]],
        look: Look,
        height: float = 0,
        least: float = 0,
        margin: float = 1,
    ) -> None:
        super().__init__()
        self.groups, self._look, self._height = groups, look, look.px(height) if height else 0
        self.setContentsMargins(*[look.px(margin)] * 4)
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Expanding, policy.Preferred if height else policy.Expanding)
        if height:
            self.setMinimumHeight(look.px(least or height))
            self.setMaximumHeight(self._height)

    def show_cards(self, groups: Sequence[Sequence[Card]]) -> None:
        self.groups = groups
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self._height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_groups(smooth(painter), QRectF(self.contentsRect()), self.groups, self._look)


def card_emblem(cards: str, look: Look, width: float = 84, height: float = 66) -> CardFan:
    """A small fan of a fixed size, such as "AC AH", whose cards a screen reader names."""
    fan = CardFan([parse_cards(cards)], look, height, margin=height / 17)
    fan.setAccessibleName(joined(map(card_name, fan.groups[0])))
    fan.setFixedWidth(look.px(width))
    return fan

"""The whole pack, to pick a card that is to score."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QLayout, QSizePolicy

from casino_desktop.engine.cards import Card, Cards
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.arrow_keys import ArrowKeys
from casino_desktop.kit.art.deck import CARD_ASPECT
from casino_desktop.kit.boxes import row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_pictures import paint_card
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.look import GOLD, Look
from casino_desktop.text.words import card_name

_WIDTH = 46  # thirteen fit across the smallest window


class CardButton(FeltButton):
    def __init__(self, card: Card, look: Look, on_click: Callable[[], object]) -> None:
        super().__init__(card_name(card), look, None, on_click, name=f"pick-{card}")
        self._card = card
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(_WIDTH + 8), self.look.px(_WIDTH * CARD_ASPECT + 8))

    def paint_focus(self, painter: QPainter, rect: QRectF) -> None:
        gap = 2.4 * self.look.unit
        painter.setPen(QPen(GOLD, 3 * self.look.unit))
        painter.drawRoundedRect(rect.adjusted(-gap, -gap, gap, gap), 2 * gap, 2 * gap)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        lift = 3 * self.look.unit if self.underMouse() else 0
        paint_card(painter, rect.translated(0, -lift), self._card, self.look)


class PointCardPage(ClothPage):
    widest = 940

    def __init__(self, preferences: Preferences, pack: Cards, on_picked: Callable[[Card], object]) -> None:
        super().__init__(preferences, self.tr("Pick a card that scores"))
        self._pack, self._on_picked = pack, on_picked

    def body(self) -> QLayout:
        suits: dict[int, list[CardButton]] = {}
        for card in self._pack:
            button = CardButton(card, self.look, partial(self._on_picked, card))
            suits.setdefault(card.suit, []).append(button)
        buttons = [button for suit in suits.values() for button in suit]
        ArrowKeys(buttons)
        self._first = buttons[0]
        return stack(None, *(row(None, *suit, None) for suit in suits.values()), None, gap=self.look.px(6))

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active:
            self._first.setFocus()

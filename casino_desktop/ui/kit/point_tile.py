"""What scores, as a tile with its cards."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from casino_desktop.engine.cards import parse_cards
from casino_desktop.text.options import number_title
from casino_desktop.text.words import card_name, joined
from casino_desktop.ui.kit.card_pictures import paint_groups
from casino_desktop.ui.kit.dialog import GAP, column, label
from casino_desktop.ui.kit.look import Look

_CARDS = {
    "most-cards": "3D 8C 6H",
    "most-spades": "4S 7S 9S",
    "ace": "AC AH",
    "big-casino": "TD",
    "little-casino": "2S",
    "last-capture": "5H 5C",
    "each-spade": "6S",
    "spade-jack": "JS",
}


def point_tile(item: str, worth: QWidget, look: Look) -> QFrame:
    """`worth` shows the points, or lets the player set them."""
    tile = QFrame()
    tile.setProperty("kind", "tile")
    words = column(label(number_title(item), bold=True), worth)
    words.insertStretch(0)
    words.addStretch()
    layout = QHBoxLayout(tile)
    layout.setContentsMargins(8, 6, 8, 6)
    layout.setSpacing(GAP // 2)
    layout.addWidget(_Fan(_CARDS[item], look))
    layout.addLayout(words, 1)
    return tile


class _Fan(QWidget):
    def __init__(self, cards: str, look: Look) -> None:
        super().__init__()
        self._cards, self._look = parse_cards(cards), look
        self.setAccessibleName(joined(map(card_name, self._cards)))
        self.setFixedSize(78, 60)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_groups(painter, QRectF(self.rect()).adjusted(3, 4, -3, -5), [self._cards], self._look)

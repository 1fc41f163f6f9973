"""The cards that a player has not seen, as their number and a small card for each rank."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from casino_desktop.engine.cards import DECK, SUITS, Card, Cards
from casino_desktop.kit.art.deck import paint_suit
from casino_desktop.kit.art.deck_inks import suit_ink
from casino_desktop.kit.look import GOLD, INK, MUTED, PAPER, Look, Type, draw_rounded, draw_text
from casino_desktop.text import words

_RANKS = [DECK[first : first + len(SUITS)] for first in range(0, len(DECK), len(SUITS))]
_COUNT_WIDTH, _TILE_PITCH = 64, 35
HEIGHT = 66  # in the look's units


def unseen_width(pack: Cards) -> int:
    """Returns the width that `paint_unseen` fills, in the look's units."""
    return _COUNT_WIDTH + len(_ranks_in(pack)) * _TILE_PITCH


def paint_unseen(painter: QPainter, corner: QPointF, unseen: Cards, pack: Cards, look: Look) -> None:
    unit = look.unit
    count = QRectF(0, 6 * unit, (_COUNT_WIDTH - 6) * unit, 34 * unit).translated(corner)
    draw_text(painter, count, str(len(unseen)), look.font(Type.TITLE), GOLD)
    caption = QRectF(count.x(), count.bottom(), count.width(), 16 * unit)
    #: Under the number of cards that the player has not yet seen
    label = QCoreApplication.translate("MemoryPanel", "unseen")
    draw_text(painter, caption, label, look.font(Type.SMALL), MUTED)
    tile = QRectF(_COUNT_WIDTH * unit, 5 * unit, (_TILE_PITCH - 3) * unit, 55 * unit).translated(corner)
    for cards in _ranks_in(pack):
        _paint_rank(painter, tile, cards, unseen, look)
        tile.translate(_TILE_PITCH * unit, 0)


def _ranks_in(pack: Cards) -> list[tuple[Card, ...]]:
    return [cards for cards in _RANKS if cards[0] in pack]


def _paint_rank(painter: QPainter, tile: QRectF, cards: tuple[Card, ...], unseen: Cards, look: Look) -> None:
    """A small card with a pip for each unseen suit, each always in the same corner."""
    unit, deck = look.unit, look.deck
    any_left = any(card in unseen for card in cards)
    edge = None if any_left else QPen(QColor(255, 255, 255, 50), unit)
    draw_rounded(painter, tile, 4 * unit, PAPER if any_left else Qt.GlobalColor.transparent, edge)
    head = QRectF(tile.x(), tile.y() + unit, tile.width(), 21 * unit)
    ink = INK if any_left else QColor(255, 255, 255, 110)
    draw_text(painter, head, words.rank_sign(cards[0]), look.font(Type.HEADING, bold=True), ink)
    for card in cards:
        row, column = divmod(card.suit, 2)
        left = tile.center().x() + (15 * column - 14) * unit
        pip = QRectF(left, head.bottom() + (1 + 15 * row) * unit, 13 * unit, 13 * unit)
        if card in unseen:
            colour = suit_ink(card.suit, four_colour=deck.four_colour, high_contrast=deck.high_contrast)
            paint_suit(painter, pip, card.suit, QColor(colour))
        elif any_left:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 45))
            painter.drawEllipse(pip.center(), 1.5 * unit, 1.5 * unit)

"""Paints the pack: faces, backs and suit symbols, as vectors at any size."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from casino_desktop.ui.art.deck_drawings import draw

CARD_ASPECT = 1.4  # height / width
CORNER_RADIUS = 0.06  # as a share of the width

_BACK_COLOURS = {"ruby": "#9c1b2e", "navy": "#1b2f5e", "forest": "#17503c", "plum": "#55245c"}
BACKS: tuple[str, ...] = tuple(_BACK_COLOURS)

# Everything is drawn on a card of this size.
_WIDTH = 250
_HEIGHT = _WIDTH * CARD_ASPECT
_RANKS = "A23456789TJQK"
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_PALETTE = (("gold", "#dba945"), ("ivory", "#fdfaf1"))


@dataclass(frozen=True)
class DeckStyle:
    large_index: bool = False
    four_colour: bool = False
    high_contrast: bool = False


def index_width(style: DeckStyle) -> float:
    """The share of a card's width that must stay uncovered on the left for its index to read."""
    return 0.42 if style.large_index else 0.27


@contextmanager
def _card(painter: QPainter, rect: QRectF) -> Iterator[None]:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / _WIDTH, rect.height() / _HEIGHT)
    painter.setPen(QPen(QColor("#b9b09c"), 1.5))
    painter.setBrush(QColor("#fdfaf1"))
    radius = CORNER_RADIUS * _WIDTH
    painter.drawRoundedRect(QRectF(0.75, 0.75, _WIDTH - 1.5, _HEIGHT - 1.5), radius, radius)
    try:
        yield
    finally:
        painter.restore()


def paint_face(painter: QPainter, rect: QRectF, card: int, style: DeckStyle) -> None:
    """Paints card `rank * 4 + suit`: ranks run from ace to king, suits are C, D, H, S."""
    rank, suit = divmod(card, 4)
    inks = ("#14663a", "#1450b0") if style.four_colour else ("#191a24", "#bd1a2c")
    ink = (*inks, "#bd1a2c", "#191a24")[suit]
    size = index_width(style) / 0.27
    with _card(painter, rect):
        draw(painter, _SUITS[suit], ink, at=(160, 250), scale=1.2)
        for nib in (-1.4, 1.4):
            draw(painter, f"rank-{_RANKS[rank]}", ink, at=((36 + nib) * size, 16), scale=size)
        draw(painter, _SUITS[suit], ink, at=(36 * size, 16 + 90 * size), scale=0.44 * size)


def paint_back(painter: QPainter, rect: QRectF, back: str) -> None:
    """Paints one of `BACKS`."""
    with _card(painter, rect):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_BACK_COLOURS[back]))
        painter.drawRoundedRect(QRectF(13, 13, _WIDTH - 26, _HEIGHT - 26), 6, 6)
        draw(painter, f"{back}-medallion", _BACK_COLOURS[back], _PALETTE, at=(125, 175))


def paint_suit(painter: QPainter, rect: QRectF, suit: int, colour: QColor) -> None:
    """Paints a suit's symbol, as large as fits, in the middle of `rect`."""
    centre = rect.center()
    scale = min(rect.width(), rect.height()) / 100
    draw(painter, _SUITS[suit], colour.name(), at=(centre.x(), centre.y()), scale=scale)

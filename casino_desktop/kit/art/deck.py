"""Paints the pack: faces, backs and suit symbols, as vectors at any size."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from casino_desktop.kit.art import deck_inks
from casino_desktop.kit.art.deck_drawings import draw
from casino_desktop.kit.art.deck_inks import Palette

CARD_ASPECT = 1.4  # height / width
CORNER_RADIUS = 0.06  # as a share of the width
BACKS: tuple[str, ...] = tuple(deck_inks.BACK_COLOURS)

# Everything is drawn on a card of this size, with the origin at its centre.
_CARD = QRectF(-125, -175, 250, 350)
_RANKS = "A23456789TJQK"
_SUITS = ("clubs", "diamonds", "hearts", "spades")

_COLUMN, _ROW = 31, 125
_ENDS = ((0, -110), (0, 110))
_CORNERS = tuple((x, y) for x in (-_COLUMN, _COLUMN) for y in (-_ROW, _ROW))
_SIX = (*_CORNERS, (-_COLUMN, 0), (_COLUMN, 0))
_EIGHT = (*_CORNERS, *((x, y / 3) for x, y in _CORNERS))
_PIPS: dict[str, tuple[tuple[float, float], ...]] = {
    "2": _ENDS,
    "3": (*_ENDS, (0, 0)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": _SIX,
    "7": (*_SIX, (0, -_ROW / 2)),
    "8": (*_SIX, (0, -_ROW / 2), (0, _ROW / 2)),
    "9": (*_EIGHT, (0, 0)),
    "T": (*_EIGHT, (0, -_ROW * 2 / 3), (0, _ROW * 2 / 3)),
}

# A court figure ends at the slanting sash, which hides the cut.
_ABOVE_SASH = QPolygonF([QPointF(-125, -175), QPointF(125, -175), QPointF(125, 17.5), QPointF(-125, -17.5)])
_CAMEO = QRectF(-6, -159, 114, 156)
_BACK_TILE = 28


class DeckStyle(NamedTuple):
    large_index: bool = False
    four_colour: bool = False
    high_contrast: bool = False


def index_width(style: DeckStyle) -> float:
    """The share of a card's width that must stay uncovered on the left for its index to read."""
    return 0.42 if style.large_index else 0.27


def paint_face(painter: QPainter, rect: QRectF, card: int, style: DeckStyle) -> None:
    """Paints card `rank * 4 + suit`: ranks run from ace to king, suits are C, D, H, S."""
    if not 0 <= card < len(_RANKS) * len(_SUITS):
        raise ValueError(f"There is no card number {card}: cards run from 0 to 51")
    rank_number, suit_number = divmod(card, len(_SUITS))
    rank, suit = _RANKS[rank_number], _SUITS[suit_number]
    ink = deck_inks.suit_ink(suit_number, four_colour=style.four_colour, high_contrast=style.high_contrast)
    palette = deck_inks.face_palette(suit_number, high_contrast=style.high_contrast)
    with _blank_card(painter, rect, high_contrast=style.high_contrast):
        if style.large_index:
            _paint_large_face(painter, rank, suit, ink, palette)
            return
        if rank == "A":
            _paint_ace(painter, suit, ink, palette)
        elif rank in _PIPS:
            _paint_pips(painter, rank, suit, ink, palette)
        else:
            _paint_court(painter, rank, suit, ink, palette)
        for _ in range(2):
            _paint_rank(painter, rank, ink, at=(-91, -159), scale=1)
            draw(painter, suit, ink, at=(-91, -70), scale=0.4)
            painter.rotate(180)


def paint_back(painter: QPainter, rect: QRectF, back: str) -> None:
    """Paints one of `BACKS`."""
    if back not in BACKS:
        raise ValueError(f"There is no card back called {back!r}: choose from {', '.join(BACKS)}")
    colour, palette = deck_inks.BACK_COLOURS[back], deck_inks.BACK_PALETTE
    field = _CARD.adjusted(18, 18, -18, -18)
    with _blank_card(painter, rect, high_contrast=False):
        painter.fillRect(field, QColor(colour))
        painter.save()
        painter.setClipRect(field, Qt.ClipOperation.IntersectClip)
        for row in range(-11, 12):
            for column in range(-8 + row % 2, 9, 2):
                at = (column * _BACK_TILE / 2, row * _BACK_TILE / 2)
                draw(painter, f"{back}-tile", colour, palette, at=at)
        painter.restore()
        draw(painter, "back-border", colour, palette)
        draw(painter, f"{back}-medallion", colour, palette)


def paint_suit(painter: QPainter, rect: QRectF, suit: int, colour: QColor) -> None:
    """Paints a suit's symbol, as large as fits, in the middle of `rect`."""
    centre = rect.center()
    scale = min(rect.width(), rect.height()) / 100
    painter.save()
    painter.setOpacity(painter.opacity() * colour.alphaF())
    draw(painter, _SUITS[suit], colour.name(), at=(centre.x(), centre.y()), scale=scale)
    painter.restore()


@contextmanager
def _blank_card(painter: QPainter, rect: QRectF, *, high_contrast: bool) -> Iterator[None]:
    """Paints the paper and its edge, and leaves the painter in the card's own coordinates."""
    edge, thickness = ("#000000", 5.0) if high_contrast else ("#b9b09c", 1.5)
    inset = thickness / 2
    radius = CORNER_RADIUS * _CARD.width() - inset
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.center())
        painter.scale(rect.width() / _CARD.width(), rect.height() / _CARD.height())
        painter.setPen(QPen(QColor(edge), thickness))
        painter.setBrush(QColor(deck_inks.paper(high_contrast=high_contrast)))
        painter.drawRoundedRect(_CARD.adjusted(inset, inset, -inset, -inset), radius, radius)
        yield
    finally:
        painter.restore()


def _paint_rank(painter: QPainter, rank: str, ink: str, *, at: tuple[float, float], scale: float) -> None:
    # Two passes side by side thicken the uprights, as a broad nib does.
    for nib in (-1.4, 1.4):
        draw(painter, f"rank-{rank}", ink, at=(at[0] + nib * scale, at[1]), scale=scale)


def _paint_large_face(painter: QPainter, rank: str, suit: str, ink: str, palette: Palette) -> None:
    _paint_rank(painter, rank, ink, at=(-68, -156), scale=1.8)
    draw(painter, suit, ink, at=(-68, 4), scale=0.76)
    draw(painter, suit, ink, at=(44, 94), scale=1.3)
    if rank in "JQK":
        _paint_cameo(painter, rank, suit, ink, palette)


def _paint_cameo(painter: QPainter, rank: str, suit: str, ink: str, palette: Palette) -> None:
    """Paints a court's head alone, in an oval beside the large index."""
    inks = dict(palette)
    oval = QPainterPath()
    oval.addEllipse(_CAMEO)
    painter.fillPath(oval, QColor(inks["linen"]))
    painter.save()
    painter.setClipPath(oval, Qt.ClipOperation.IntersectClip)
    draw(painter, f"{rank}-{suit}", ink, palette, at=(_CAMEO.center().x(), 22), scale=1.05)
    painter.restore()
    painter.strokePath(oval, QPen(QColor(inks["peru"]), 4))


def _paint_ace(painter: QPainter, suit: str, ink: str, palette: Palette) -> None:
    if suit == "spades":
        draw(painter, "ace-of-spades", ink, palette, at=(0, 4), scale=0.9)
    else:
        draw(painter, "ace-ring", ink, palette, scale=0.88)
        draw(painter, suit, ink, scale=0.92)


def _paint_pips(painter: QPainter, rank: str, suit: str, ink: str, palette: Palette) -> None:
    pips = _PIPS[rank]
    size = 0.68 if len(pips) <= 3 else 0.5 if len(pips) <= 8 else 0.45
    draw(painter, "pip-panel", ink, palette)
    for x, y in pips:
        draw(painter, suit, ink, at=(x, y), scale=-size if y > 0 else size)
    if (rank, suit) in (("T", "diamonds"), ("2", "spades")):
        draw(painter, "flourish", ink, palette)


def _paint_court(painter: QPainter, rank: str, suit: str, ink: str, palette: Palette) -> None:
    half = QPainterPath()
    half.addPolygon(_ABOVE_SASH)
    draw(painter, "court-panel", ink, palette)
    for turn in (0, 180):
        painter.save()
        painter.rotate(turn)
        painter.setClipPath(half, Qt.ClipOperation.IntersectClip)
        draw(painter, f"{rank}-{suit}", ink, palette)
        painter.restore()
    draw(painter, "court-sash", ink, palette)

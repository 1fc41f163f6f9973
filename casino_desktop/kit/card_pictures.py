"""Cards as pixmaps, rendered once for each size in physical pixels."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from casino_desktop.engine.cards import Card
from casino_desktop.kit.art import deck
from casino_desktop.kit.art.deck import CARD_ASPECT, CORNER_RADIUS, DeckStyle
from casino_desktop.kit.look import Look, smooth

# Room around a card for its shadow, tilt and lights, as a share of its width.
MARGIN = 0.16
_SMALLEST_PLAIN_INDEX = 54
_CACHE_KILOBYTES = 96_000
_SHADOW_LAYERS = 7


def cached(key: str, size: QSizeF, ratio: float, paint: Callable[[QPainter], None]) -> QPixmap:
    """Returns the pixmap for a key and a size, and has `paint` draw it if it is not in the cache."""
    full_key = f"{key} {size.width():.1f} {size.height():.1f} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(full_key, pixmap):
        pixmap = QPixmap((size * ratio).toSize().expandedTo(QSizeF(1, 1).toSize()))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            paint(smooth(painter))
        QPixmapCache.setCacheLimit(_CACHE_KILOBYTES)
        QPixmapCache.insert(full_key, pixmap)
    return pixmap


@lru_cache(maxsize=256)
def face_rect(width: int) -> QRectF:
    """Returns where a card of this width lies in its sprite. The rectangle is shared: do not change it."""
    margin = round(width * MARGIN)
    return QRectF(margin, margin, width, round(width * CARD_ASPECT))


@lru_cache(maxsize=256)
def sprite_size(width: int) -> QSizeF:
    face = face_rect(width)
    return face.size() + QSizeF(2 * face.x(), 2 * face.y())


def legible(style: DeckStyle, width: float) -> DeckStyle:
    """Returns the style with the large index if the card is small, so that a crowded table still reads."""
    return style._replace(large_index=True) if width < _SMALLEST_PLAIN_INDEX else style


def sprite(card: Card | None, width: int, angle: float, style: DeckStyle, back: str, ratio: float) -> QPixmap:
    """Returns a card's face with its shadow, or its back if `card` is None."""
    face = face_rect(width)

    def paint(painter: QPainter) -> None:
        painter.translate(face.center())
        painter.rotate(angle)
        painter.translate(-face.center())
        painter.drawPixmap(QRectF(QPointF(), sprite_size(width)), shadow := _shadow(), shadow.rect())
        if card is None:
            deck.paint_back(painter, face, back)
        else:
            deck.paint_face(painter, face, card, style)

    which = back if card is None else f"{card} {style}"
    return cached(f"card {which} {angle:.1f}", sprite_size(width), ratio, paint)


def _shadow() -> QPixmap:
    width = 100

    def paint(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for layer in range(_SHADOW_LAYERS):
            painter.setBrush(QColor(0, 0, 0, 22 - 3 * layer))
            spread, radius = layer - 1, width * CORNER_RADIUS + layer
            rect = face_rect(width).adjusted(-spread, -spread, spread, spread).translated(0, 2.5)
            painter.drawRoundedRect(rect, radius, radius)

    return cached("shadow", sprite_size(width), 1.0, paint)


def paint_card(painter: QPainter, rect: QRectF, card: Card | None, look: Look) -> None:
    """Paints one card for a picture, a panel or a dialog. None is a card face down."""
    width = max(4, round(rect.width()))
    ratio = painter.device().devicePixelRatioF()
    pixmap = sprite(card, width, 0, legible(look.deck, width), look.settings.back, ratio)
    painter.drawPixmap((rect.topLeft() - face_rect(width).topLeft()).toPoint(), pixmap)


def paint_groups(painter: QPainter, rect: QRectF, groups: Sequence[Sequence[Card]], look: Look) -> None:
    """Paints fans of small cards side by side in a rectangle, in several rows if there are many."""
    fan, gap = 0.52, 0.2
    cards = [(card, index == len(group) - 1) for group in groups for index, card in enumerate(group)]
    if not cards:
        return

    def arrange(row_count: int) -> tuple[float, list[list[tuple[Card, float]]]]:
        per_row = -(-len(cards) // row_count)
        rows: list[list[tuple[Card, float]]] = []
        for start in range(0, len(cards), per_row):
            x, row = 0.0, []
            for card, ends_group in cards[start : start + per_row]:
                row.append((card, x))
                x += 1 + gap if ends_group else fan
            rows.append(row)
        widest = max(row[-1][1] + 1 for row in rows)
        return min(rect.width() / widest, rect.height() / (len(rows) * (CARD_ASPECT + 0.08) - 0.08)), rows

    width, rows = max((arrange(count) for count in range(1, 5)), key=lambda found: found[0])
    pitch = width * (CARD_ASPECT + 0.08)
    top = rect.center().y() - (len(rows) * pitch - 0.08 * width) / 2
    for number, row in enumerate(rows):
        left = rect.center().x() - (row[-1][1] + 1) * width / 2
        for card, x in row:
            place = QRectF(left + x * width, top + number * pitch, width, width * CARD_ASPECT)
            paint_card(painter, place, card, look)

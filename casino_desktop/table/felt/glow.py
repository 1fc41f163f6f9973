"""Paints the lights on a card. Each differs in shape as well as in colour."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPen, QPixmap, QRegion

from casino_desktop.kit.art.deck import CORNER_RADIUS
from casino_desktop.kit.art.shapes import polygon
from casino_desktop.kit.card_pictures import cached, face_rect, sprite_size
from casino_desktop.kit.look import (
    CREAM,
    GOLD,
    GROUP_COLOURS,
    INK,
    NIGHT,
    draw_rounded,
    draw_text,
    text_width,
)

_SMALLEST_WITH_TEXT = 50
FEARED = QColor("#FFA48C")
_IMAGINED, _IMAGINED_INK = QColor("#a9d3ff"), QColor("#17407e")
_BUILD_FILL = QColor("#bfe3ff")  # it lies over the pips, so it is neither black, red nor white
# For `polygon`: a dot, a triangle, a square, a star and so on.
_SHAPES = (24, 0, 1), (3, 0, 1), (4, 0.5, 1), (10, 0, 0.45), (3, 0.5, 1), (8, 0, 0.35), (6, 0, 1)


class Layer(NamedTuple):
    """A picture that goes over a card's face."""

    corner: QPoint
    pixmap: QPixmap
    area: QRegion  # all that it can change, in the card widget's coordinates


class Glow(NamedTuple):
    light: str = ""  # a `CardLight`'s style, or the mark of a card that has none
    group_number: int = 0
    group_text: str = ""
    has_badge: bool = False
    build_text: str = ""
    mark: str = ""  # a `Pointing`'s


NO_GLOW = Glow()


def glow_pixmap(light: str, group_number: int, width: int, ratio: float) -> QPixmap:
    """Draws the outline or the shade of a light. Cards of one size share it."""
    face, number = face_rect(width), group_number % len(GROUP_COLOURS)
    line = _line(width)

    def outline(
        painter: QPainter, colour: QColor, thickness: float, out: float, dashed: bool = False
    ) -> None:
        pen = QPen(colour, thickness)
        if dashed:
            pen.setDashPattern([2.2, 1.5])
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(pen)
        radius = width * CORNER_RADIUS + out
        painter.drawRoundedRect(face.adjusted(-out, -out, out, out), radius, radius)

    def paint(painter: QPainter) -> None:
        if light == "dim":
            painter.setBrush(QColor(6, 26, 18, 88))
            outline(painter, QColor(Qt.GlobalColor.transparent), 0, 0)
        elif light == "set":
            halo = QColor(GROUP_COLOURS[number])
            halo.setAlpha(70)
            outline(painter, halo, line, line * 1.4)
            outline(painter, GROUP_COLOURS[number], line * 1.35, line * 0.35)
        elif light == "capture":
            outline(painter, GOLD, line * 0.55, line * 0.6)
        elif light == "build":
            outline(painter, CREAM, line * 0.8, line * 1.05, dashed=True)
        elif light == "selected":
            outline(painter, CREAM, line * 0.5, line * 1.35)
            outline(painter, NIGHT, line * 0.9, line * 0.65)
            outline(painter, GOLD, line * 0.8, 0)
        elif light in ("pointed", "feared"):
            outline(painter, FEARED if light == "feared" else CREAM, line * 0.8, line * 0.4)
        elif light == "focus":
            outline(painter, QColor(Qt.GlobalColor.black), line * 1.5, line * 1.9)
            outline(painter, QColor(Qt.GlobalColor.white), line * 0.8, line * 1.9)

    return cached(f"glow {light} {number}", sprite_size(width), ratio, paint)


def as_imagined(sprite: QPixmap, width: int, angle: float) -> QPixmap:
    """Washes a card's picture in blue and gives it a question mark, so that nobody takes it for real."""
    face, ratio = face_rect(width), sprite.devicePixelRatio()

    def paint(painter: QPainter) -> None:
        painter.drawPixmap(0, 0, sprite)
        painter.translate(face.center())
        painter.rotate(angle)
        painter.translate(-face.center())
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        draw_rounded(painter, face, width * CORNER_RADIUS, _IMAGINED)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        # At the left, which shows in a fan, between the index and the note of a value.
        height = round(max(13, width * 0.3))
        mark = _badge("?", None, _IMAGINED_INK, CREAM, height, height, ratio)
        painter.drawPixmap(QPointF(face.left() + width * 0.02, face.top() + width * 0.76), mark)

    return cached(f"imagined {sprite.cacheKey()}", sprite_size(width), ratio, paint)


def layers(glow: Glow, note: str, width: int, ratio: float) -> list[Layer]:
    """Returns the pictures that go over a card's face. They are cached: fifty cards can light at once."""
    known = _known_layers(width, ratio)
    if (glow, note) not in known:
        known[glow, note] = found = []
        if glow.light:
            outline = glow_pixmap(glow.light, glow.group_number, width, ratio)
            found.append(Layer(QPoint(), outline, _area(glow.light, width)))
        for corner, badge in _badges(glow, note, width, ratio):
            size = badge.deviceIndependentSize().toSize() + QSize(1, 1)
            found.append(Layer(corner, badge, QRegion(QRect(corner, size))))
    return known[glow, note]


@lru_cache(maxsize=512)
def changed_area(before: Glow, after: Glow, note: str, width: int, ratio: float) -> QRegion:
    """Returns the part of a card's widget that looks different under two glows."""
    old, new = (
        {
            (corner.toTuple(), pixmap.cacheKey()): area
            for corner, pixmap, area in layers(glow, note, width, ratio)
        }
        for glow in (before, after)
    )
    return reduce(QRegion.united, ((old | new)[key] for key in old.keys() ^ new.keys()), QRegion())


def _area(light: str, width: int) -> QRegion:
    """Returns what a light covers: the face for the shade, and else a frame round it."""
    face, line = face_rect(width).toRect(), _line(width)
    if light == "dim":
        return QRegion(face + QMargins(1, 1, 1, 1))
    out, inward = ceil(line * (2.65 if light == "focus" else 1.9)) + 1, ceil(line) + 1
    return QRegion(face.adjusted(-out, -out, out, out)) - QRegion(
        face.adjusted(inward, inward, -inward, -inward)
    )


def _line(width: int) -> float:
    return max(2.0, width * 0.045)


@lru_cache(maxsize=6)
def _known_layers(width: int, ratio: float) -> dict[tuple[Glow, str], list[Layer]]:
    return {}


def _badges(glow: Glow, note: str, width: int, ratio: float) -> Iterator[tuple[QPoint, QPixmap]]:
    """Yields a card's badges: a value that the pips do not show, its set's sign, and what it builds."""
    face, small = face_rect(width), width < _SMALLEST_WITH_TEXT
    height = round(min(max(14, width * 0.24), width * 0.42))
    # A small card has room for one badge, below its index and its suit.
    builds = glow.build_text and not (small and glow.light != "build")
    if note and not (small and builds):
        badge = _badge(note, None, NIGHT, CREAM, round(height * 0.9), width, ratio)
        yield QPointF(face.left() + width * 0.04, face.bottom() - height - width * 0.02).toPoint(), badge
    if glow.mark:
        yield QPointF(face.left() + width * 0.02, 0).toPoint(), _pointer(glow.mark, width, ratio)
    if glow.has_badge:
        selected = glow.light == "selected"
        colour = GOLD if selected else GROUP_COLOURS[glow.group_number % len(GROUP_COLOURS)]
        text = "" if small else glow.group_text
        badge = _badge(text, -1 if selected else glow.group_number, colour, INK, height, width * 0.86, ratio)
        right = face.right() + width * 0.1
        yield QPointF(right - badge.width() / ratio, face.top() - width * 0.12).toPoint(), badge
    if builds:
        badge = _badge(glow.build_text, None, _BUILD_FILL, INK, height, width * 1.25, ratio)
        top = face.bottom() + width * 0.14 - height if small else face.center().y()
        yield QPointF(face.center().x() - badge.width() / ratio / 2, top).toPoint(), badge


def _pointer(mark: str, width: int, ratio: float) -> QPixmap:
    """Draws the arrowhead that points down at a card from above its index. It ends where the index starts."""
    size, line = QSizeF(width * 0.3, width * 0.22), max(1.0, width * 0.016)

    def paint(painter: QPainter) -> None:
        right, bottom = size.width() - line, size.height() - line
        painter.setPen(QPen(INK, line, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(FEARED if mark == "feared" else CREAM)
        painter.drawPolygon([QPointF(line, line), QPointF(right, line), QPointF(size.width() / 2, bottom)])

    return cached(f"pointer {mark}", size, ratio, paint)


def _badge(
    text: str, shape: int | None, fill: QColor, ink: QColor, height: int, widest: float, ratio: float
) -> QPixmap:
    font = QGuiApplication.font()
    font.setBold(True)
    font.setPixelSize(max(6, round(height * 0.66)))
    shape_room = 0 if shape is None else height * 0.6
    if shape is not None and text_width(font, text) * 0.7 + shape_room + height * 0.5 > widest:
        text = ""
    width = min(widest, text_width(font, text) + shape_room + height * 0.62) if text else height
    rect = QRectF(0, 0, round(width), height)

    def paint(painter: QPainter) -> None:
        painter.setPen(QPen(ink, max(1, height * 0.05)))
        painter.setBrush(fill)
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), height / 2 - 1, height / 2 - 1)
        if shape is not None:
            _paint_shape(painter, shape, QPointF(height / 2, height / 2), height * 0.25, ink)
        draw_text(painter, rect.adjusted(shape_room + height * 0.25, 0, -height * 0.25, 0), text, font, ink)

    return cached(f"badge {text} {shape} {fill.name()}", rect.size(), ratio, paint)


def _paint_shape(painter: QPainter, shape: int, middle: QPointF, size: float, ink: QColor) -> None:
    """Paints the shape of a set's number, or a tick for -1."""
    if shape < 0:
        painter.setPen(QPen(ink, size * 0.45, c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline(
            [middle + QPointF(x, y) * size for x, y in ((-0.8, 0), (-0.25, 0.65), (0.8, -0.6))]
        )
        return
    corners, turn, inner = _SHAPES[shape % len(_SHAPES)]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawPolygon(polygon(middle, size * (0.85 if corners == 24 else 1.1), corners, turn, inner))

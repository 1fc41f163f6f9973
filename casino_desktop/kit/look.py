"""The colours and the type scale of everything that lies on the cloth."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QGradient,
    QGuiApplication,
    QPainter,
    QPen,
    QPixmap,
    QRegion,
)

from casino_desktop.household.settings import Settings
from casino_desktop.kit.art.deck import DeckStyle
from casino_desktop.kit.small_cards import draw_with_cards, has_cards

GOLD = QColor("#E8C170")
CREAM = QColor("#F6F1E4")
MUTED = QColor("#D5D6C8")
INK = QColor("#1E2421")
FAINT_INK = QColor("#5A5D55")
RED_INK = QColor("#A3212B")
PAPER = QColor("#FBF6E9")
NIGHT = QColor("#13201C")
ALERT = QColor("#FFD9C7")
# One for each set of a capture. They stay apart for colour-blind eyes, and each has a shape too.
GROUP_COLOURS = tuple(map(QColor, ("#FFD23F", "#5CC8FF", "#FF9AC6", "#FF9F45", "#9BF0C0", "#CBB2FF")))

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

Brush = QColor | QBrush | QGradient | Qt.GlobalColor | Qt.BrushStyle

SMALLEST_TEXT = 9  # pixels
USUAL_FONT_PIXELS = 13


class Type(Enum):
    """Font sizes in pixels on the smallest table."""

    SMALL = 11.5
    BODY = 13.5
    HEADING = 17
    TITLE = 26
    DISPLAY = 58


@dataclass(frozen=True)
class Look:
    """How things are drawn now. `unit` is 1 on a table of 800 by 600, and grows with the window."""

    settings: Settings
    unit: float = 1.0

    @staticmethod
    def for_size(settings: Settings, width: float, height: float) -> Look:
        return Look(settings, max(0.5, min(width / 800, height / 575)))

    @property
    def deck(self) -> DeckStyle:
        return DeckStyle(self.settings.large_index, self.settings.four_colour, self.settings.high_contrast)

    @property
    def cloth(self) -> str:
        return self.settings.table_cloth

    @property
    def title_scale(self) -> float:
        """What large text multiplies the size of a title by."""
        return self._if_large(1.1, 1.36)

    def px(self, length: float) -> int:
        """A length on the smallest table, as whole pixels on this one."""
        return round(length * self.unit)

    def font(self, size: Type = Type.BODY, bold: bool = False) -> QFont:
        font = QGuiApplication.font()
        scale = min(system_font_scale(), 1.6) * self._if_large(0.895, 1)
        if size in (Type.TITLE, Type.DISPLAY):
            font.setFamilies(["Georgia", "Palatino", "P052", "Noto Serif", "DejaVu Serif"])
            font.setStyleHint(QFont.StyleHint.Serif)
            scale = self.title_scale
        # Text grows a little slower than the cards, which leaves a large window calm.
        font.setPixelSize(max(SMALLEST_TEXT, round(size.value * scale * self.unit**0.88)))
        font.setBold(bold)
        return font

    def line_height(self, size: Type = Type.BODY) -> float:
        return QFontMetricsF(self.font(size)).height()

    def paint_panel(self, painter: QPainter, rect: QRectF, solid: bool = False, lit: bool = False) -> None:
        """Paints a rounded plate: smoked glass on the cloth, or solid when it covers cards."""
        contrast = self.settings.high_contrast
        width = (2 if lit else 1.5 if contrast else 1) * self.unit
        edge = GOLD if lit else CREAM if contrast else QColor(255, 255, 255, 60 if solid else 22)
        fill = Qt.GlobalColor.black if contrast else NIGHT if solid else QColor(0, 0, 0, 66)
        inside = rect.adjusted(width / 2, width / 2, -width / 2, -width / 2)
        draw_rounded(painter, inside, 10 * self.unit, fill, QPen(edge, width))

    def _if_large(self, cramped: float, roomy: float) -> float:
        """A factor for large text, which grows less where there is little room. It is 1 for usual text."""
        room = min(max((self.unit - 1) / 0.12, 0), 1)
        return cramped + (roomy - cramped) * room if self.settings.large_text else 1


def system_font_scale() -> float:
    """How much larger than usual the system's font is, and never less than 1."""
    return max(1.0, QFontInfo(QGuiApplication.font()).pixelSize() / USUAL_FONT_PIXELS)


def smooth(painter: QPainter) -> QPainter:
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    return painter


def blit(painter: QPainter, region: QRegion, pixmap: QPixmap, corner: QPoint | None = None) -> None:
    """Draws the part of a pixmap that lies in a region, and leaves the painter clipped."""
    corner = corner or QPoint()
    # Very many rectangles cost more than they save, and at a fractional scale they could leave seams.
    if region.rectCount() > 48 or not pixmap.devicePixelRatio().is_integer():
        painter.setClipping(False)
        painter.drawPixmap(corner, pixmap)
        return
    # Qt copies directly only when the clip is one rectangle. Otherwise it shares the lines out among
    # threads, which takes twice as long.
    for rect in region:  # type: ignore[attr-defined]  # the stubs lack QRegion.__iter__
        painter.setClipRect(rect)
        painter.drawPixmap(corner, pixmap)


def draw_rounded(
    painter: QPainter, rect: QRectF | QRect, radius: float, fill: Brush, edge: QPen | None = None
) -> None:
    """Draws a rectangle with round corners, and leaves the painter with that brush and pen."""
    painter.setPen(edge or QPen(Qt.PenStyle.NoPen))
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, radius, radius)


def text_width(font: QFont, text: str) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor = CREAM,
    align: Qt.AlignmentFlag = CENTRE,
    wrap: bool = False,
    deck: DeckStyle | None = None,
) -> None:
    """Draws plain text in full. It shrinks a little if it must. With a `deck`, cards look like cards."""
    flags = int(align.value | (Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine).value)
    font, smallest = QFont(font), max(SMALLEST_TEXT, round(font.pixelSize() * 0.62))
    while font.pixelSize() > smallest:
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        if needed.width() <= rect.width() + 0.5 and needed.height() <= rect.height() * (1 if wrap else 1.2):
            break
        font.setPixelSize(font.pixelSize() - 1)
    _write(painter, rect, flags, text, font, colour, deck)


def draw_name(
    painter: QPainter,
    rect: QRectF,
    name: str,
    font: QFont,
    colour: QColor = CREAM,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Draws a name, shortened if it does not fit. No other text may be shortened."""
    font, smallest = QFont(font), max(SMALLEST_TEXT, round(font.pixelSize() * 0.8))
    while font.pixelSize() > smallest and text_width(font, name) > rect.width():
        font.setPixelSize(font.pixelSize() - 1)
    shortened = QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideRight, rect.width() + 0.5)
    draw_text(painter, rect, shortened, font, colour, align)


def _write(
    painter: QPainter,
    rect: QRectF,
    flags: int,
    text: str,
    font: QFont,
    colour: QColor,
    deck: DeckStyle | None,
) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    if deck and has_cards(text):
        draw_with_cards(painter, rect, flags, text, deck)
    else:
        painter.drawText(rect, flags | Qt.TextFlag.TextDontClip.value, text)

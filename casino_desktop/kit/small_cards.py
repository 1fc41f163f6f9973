"""Draws a sentence so that the cards in it look like small cards.

Each card lies in the room of its sign's letters, so a sentence is measured and wrapped as plain text is.
"""

import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

from casino_desktop.engine.cards import DECK, Card
from casino_desktop.kit.art import deck_inks
from casino_desktop.kit.art.deck import DeckStyle, paint_suit
from casino_desktop.text import words

# As shares of the font's size.
_OVERHANG = 0.05  # into the space on either side
_HEIGHT, _RANK, _SUIT, _PADDING = 1.14, 0.9, 0.66, 0.1
_UNWRAPPED = 1e6
_CARDS = {words.card_sign(card): card for card in DECK}
_SIGN = re.compile(rf"(?<!\w)(?:{'|'.join(_CARDS)})")


def has_cards(text: str) -> bool:
    return bool(_SIGN.search(text))


def draw_with_cards(painter: QPainter, rect: QRectF, flags: int, text: str, deck: DeckStyle) -> None:
    """Draws plain text as `QPainter.drawText` does, in the painter's font and pen, but with small cards."""
    text = text.replace("\n", "\N{LINE SEPARATOR}")
    draw_lines(painter, _laid_out(text, painter.font(), rect, flags), deck)


def draw_lines(painter: QPainter, layout: QTextLayout, deck: DeckStyle) -> None:
    """Draws text that has been laid out, with small cards."""
    font, text = layout.font(), layout.text()
    # Qt counts a letter such as an emoji as two.
    signs = {len(text[: sign.start()].encode("utf-16-le")) // 2: sign[0] for sign in _SIGN.finditer(text)}
    layout.draw(painter, QPointF(), [_invisible(start, len(sign)) for start, sign in signs.items()])
    for start, sign in signs.items():
        line = layout.lineForTextPosition(start)
        left = min(run.positions()[0].x() for run in line.glyphRuns(start, len(sign)))
        middle = line.y() + line.ascent() - QFontMetricsF(font).capHeight() / 2
        size, width = QFontInfo(font).pixelSize(), QFontMetricsF(font).horizontalAdvance(sign)
        room = QRectF(left, middle - size * _HEIGHT / 2, width, size * _HEIGHT)
        # A label would clip what hangs over the start of a line.
        before = size * _OVERHANG if start > line.textStart() else -0.5
        painter.setFont(font)
        _draw_card(painter, room.adjusted(-before, 0, size * _OVERHANG, 0), _CARDS[sign], deck)


def _laid_out(text: str, font: QFont, rect: QRectF, flags: int) -> QTextLayout:
    wraps = bool(flags & Qt.TextFlag.TextWordWrap.value)
    option, layout, lines = QTextOption(Qt.AlignmentFlag.AlignLeft), QTextLayout(text, font), []
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(rect.width() if wraps else _UNWRAPPED)
        lines.append(line)
    layout.endLayout()
    align, height = Qt.AlignmentFlag, QFontMetricsF(font).boundingRect(rect, flags, text).height()
    across = 0.5 if flags & align.AlignHCenter.value else 1 if flags & align.AlignRight.value else 0
    down = 0.5 if flags & align.AlignVCenter.value else 1 if flags & align.AlignBottom.value else 0
    top = rect.top() + (rect.height() - height) * down
    pitch = (height - lines[-1].height()) / max(1, len(lines) - 1)
    for number, line in enumerate(lines):
        left = rect.left() + (rect.width() - line.naturalTextWidth()) * across
        line.setPosition(QPointF(left, top + number * pitch))
    return layout


def _invisible(start: int, length: int) -> QTextLayout.FormatRange:
    letters = QTextLayout.FormatRange()
    letters.start, letters.length = start, length
    letters.format.setForeground(QColor(Qt.GlobalColor.transparent))
    return letters


def _draw_card(painter: QPainter, rect: QRectF, card: Card, deck: DeckStyle) -> None:
    size, rank, font = rect.height() / _HEIGHT, words.rank_sign(card), painter.font()
    ink = deck_inks.suit_ink(card.suit, four_colour=deck.four_colour, high_contrast=deck.high_contrast)
    font.setBold(True)
    font.setPixelSize(round(size * _RANK))
    metrics = QFontMetricsF(font)
    rank_width, suit = metrics.horizontalAdvance(rank), size * _SUIT
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(0, 0, 0, 255 if deck.high_contrast else 110), 1))
    painter.setBrush(Qt.GlobalColor.white)
    painter.drawRoundedRect(rect, size * 0.18, size * 0.18)
    painter.translate(rect.center())
    # In a font with narrow suits, the sign leaves less room than the index would like.
    painter.scale(min(1, (rect.width() - 2 * size * _PADDING) / (rank_width + suit)), 1)
    left = -(rank_width + suit) / 2
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(QPointF(left, metrics.capHeight() / 2), rank)
    paint_suit(painter, QRectF(left + rank_width, -suit / 2, suit, suit), card.suit, QColor(ink))
    painter.restore()

"""Illustrations: a few real cards on a piece of the cloth."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QBrush, QFont, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from casino_desktop.kit.art.cloth import paint_cloth
from casino_desktop.kit.art.deck import CARD_ASPECT
from casino_desktop.kit.card_pictures import cached, paint_card
from casino_desktop.kit.look import CREAM, GOLD, Look, Type, draw_rounded, draw_text, smooth, text_width
from casino_desktop.text.spreads import Spread, spoken_picture

# In card widths.
_FAN_STEP = 0.43
_GAP = 0.24
_SIGN = 0.4


def _width(spread: Spread) -> float:
    """Returns a spread's width, in card widths."""
    return sum(1 + _FAN_STEP * (len(fan) - 1) + _GAP for fan in spread.fans) - _GAP


def paint_mat(painter: QPainter, rect: QRectF, cloth: str, radius: float) -> None:
    """Paints cloth with round corners. It fills the shape as a brush, since a painter's clip is jagged."""
    ratio = painter.device().devicePixelRatioF()
    whole = QRectF(0, 0, rect.width(), rect.height())
    wider = whole.adjusted(-whole.width() / 4, -whole.height() / 2, whole.width() / 4, whole.height() / 2)
    brush = QBrush(cached(f"mat {cloth}", rect.size(), ratio, lambda mat: paint_cloth(mat, wider, cloth)))
    brush.setTransform(QTransform.fromTranslate(rect.x(), rect.y()))
    edge = QPen(CREAM, 1) if cloth == "contrast" else None
    draw_rounded(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, brush, edge)


class Picture(QWidget):
    """Spreads of cards on a piece of cloth, as large as its size allows."""

    def __init__(self, look: Look, spreads: Sequence[Spread], size: QSize) -> None:
        super().__init__()
        self._size = size
        self.setFixedHeight(size.height())
        self.setMinimumWidth(size.width())
        self.show_cards(look, spreads)

    def show_cards(self, look: Look, spreads: Sequence[Spread]) -> None:
        self._look, self.spreads = look, spreads
        self.setAccessibleName(spoken_picture(spreads))
        self.update()

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        font = self._look.font(Type.SMALL)
        px = self._look.px
        caption_height = round(font.pixelSize() * 1.7) if any(each.caption for each in self.spreads) else 0
        units = sum(_width(each) + _GAP + _SIGN * bool(each.sign) for each in self.spreads) - _GAP
        tallest = rect.height() - px(18) - caption_height
        width = int(min((rect.width() - px(36)) / units, tallest / CARD_ASPECT))
        height = width * CARD_ASPECT
        extras = self._caption_room(font, width, rect.width() - px(8) - (units + _GAP) * width)
        left = (rect.width() - units * width - sum(extras)) / 2
        top = (rect.height() - height - caption_height) / 2 + caption_height / 8
        with QPainter(self) as painter:
            paint_mat(smooth(painter), rect, self._look.cloth, px(8))
            for spread, extra in zip(self.spreads, extras, strict=True):
                if spread.sign:
                    place = QRectF(left - _GAP * width, top, (_SIGN + _GAP) * width, height)
                    draw_text(painter, place, spread.sign, self._look.font(Type.HEADING, bold=True), GOLD)
                    left += _SIGN * width
                place = QRectF(left, top + height + px(2), _width(spread) * width + extra, caption_height)
                place.adjust(-_GAP * width / 2, 0, _GAP * width / 2, 0)
                draw_text(painter, place, spread.caption, font)
                left += extra / 2
                for fan in spread.fans:
                    for card in fan:
                        paint_card(painter, QRectF(left, top, width, height), card, self._look)
                        left += _FAN_STEP * width
                    left += (1 - _FAN_STEP + _GAP) * width
                left += extra / 2

    def _caption_room(self, font: QFont, card_width: int, spare: float) -> list[float]:
        """Shares the spare width among the spreads whose captions would otherwise have to shrink."""
        lacking = [
            max(0, text_width(font, each.caption) + self._look.px(6) - (_width(each) + _GAP) * card_width)
            for each in self.spreads
        ]
        share = min(1, max(0, spare) / (sum(lacking) or 1))
        return [each * share for each in lacking]

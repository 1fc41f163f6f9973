"""One side's pile, and beside it the cards that have come out of it for their points."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from casino_desktop.engine.cards import Card
from casino_desktop.features.play.count import Showing
from casino_desktop.features.play.pages.count_cards import SCORED, Shelf, Slot
from casino_desktop.kit.art.deck import CARD_ASPECT
from casino_desktop.kit.card_pictures import paint_card
from casino_desktop.kit.look import MUTED, Look, Type, draw_text, text_width
from casino_desktop.text import words

_WIDEST_CARD, _NARROWEST_CAPTIONED, _NARROWEST_CARD = 92, 30, 8
_GAP = 7
_PILE = -1  # in place of a line's number


@dataclass(frozen=True)
class _Group:
    line: int
    caption: str
    cards: tuple[Card | None, ...]
    points: int

    @property
    def fan(self) -> float:
        """How far each card lies from the one before, in cards' widths."""
        return 0.05 if self.line == _PILE else min(0.32, 1.4 / len(self.cards))

    @property
    def span(self) -> float:
        return 1 + self.fan * max(0, len(self.cards) - 1)


class Tray(Shelf):
    """It knows every side's cards, so that all the trays choose the same size for them."""

    def __init__(
        self, side: int, count: Sequence[Showing], piles: Sequence[int], look: Look, bad: bool
    ) -> None:
        super().__init__(look, bad)
        self._side, self._count = side, count
        self._groups = [_groups(count, each, size) for each, size in enumerate(piles)]
        self._font = look.font(Type.SMALL)
        self._cells: list[tuple[_Group, QRectF]] = []
        self._card_width, self._has_captions = 0, False
        chip = self.chip_size(max(group.points for groups in self._groups for group in groups))
        self._overhang = chip.height() / 2
        self.setMinimumSize(
            round(3 * (chip.width() + look.px(_GAP))), look.px(70) + round(3 * self._overhang)
        )

    @property
    def pile(self) -> QPointF:
        """Its middle, on the screen."""
        self.arrange()
        return self.mapToGlobal(self._card(*self._cells[0], 0).center())

    def lay_out(self) -> list[Slot]:
        px = self.look.px
        sizes = [(width, True) for width in range(px(_WIDEST_CARD), px(_NARROWEST_CAPTIONED), -max(1, px(2)))]
        sizes += [(width, False) for width in range(px(_WIDEST_CARD), _NARROWEST_CARD, -max(1, px(1)))]
        room = QRectF(self.rect()).adjusted(-0.5, -0.5, 0.5, 0.5)
        for size in sizes:
            self._card_width, self._has_captions = size
            if all(room.contains(cell) for groups in self._groups for _, cell in self._flow(groups)):
                break
        self._cells = self._flow(self._groups[self._side])
        return [
            Slot(group.line, self._side, order, most, card, self._card(group, cell, order))
            for group, cell in self._cells[1:]
            for most in [max(self._count[group.line].line.counts)]
            for order, card in enumerate(group.cards)
        ]

    def paint(self, painter: QPainter) -> None:
        landed, look = self.landed, self.look
        pile, cell = self._cells[0]
        for order in range(len(pile.cards)):
            paint_card(painter, self._card(pile, cell, order), None, look)
        if not pile.cards:
            painter.setPen(QPen(MUTED, look.unit, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(self._card(pile, cell, 0), 4 * look.unit, 4 * look.unit)
        for slot in landed:
            paint_card(painter, slot.rect, slot.card, look)
        for group, cell in self._cells:
            if self.moment >= group.line + SCORED:
                foot = self._card(group, cell, 0).bottom()
                if group.points:
                    self.paint_chip(painter, QPointF(cell.center().x(), foot), group.points)
                if self._has_captions:
                    under = QRectF(QPointF(cell.x(), foot + self._overhang), cell.bottomRight())
                    draw_text(painter, under, group.caption, self._font, MUTED)

    def _card(self, group: _Group, cell: QRectF, order: int) -> QRectF:
        width = self._card_width
        left = cell.center().x() + (order * group.fan - group.span / 2) * width
        return QRectF(left, cell.y() + self.look.px(3), width, width * CARD_ASPECT)

    def _flow(self, groups: Sequence[_Group]) -> list[tuple[_Group, QRectF]]:
        caption = QFontMetricsF(self._font).height() * self._has_captions
        height = self._card_width * CARD_ASPECT + self._overhang + caption + self.look.px(5)
        rows: list[list[tuple[_Group, float]]] = [[]]
        for group in groups:
            words_width = text_width(self._font, group.caption) * self._has_captions
            chip_width = self.chip_size(group.points).width()
            width = max((group.span + 0.14) * self._card_width, words_width, chip_width) + self.look.px(_GAP)
            if rows[-1] and sum(taken for _, taken in rows[-1]) + width > self.width():
                rows.append([])
            rows[-1].append((group, width))
        cells, top = [], (self.height() - height * len(rows)) / 2
        for number, row in enumerate(rows):
            left = (self.width() - sum(width for _, width in row)) / 2
            for group, width in row:
                cells.append((group, QRectF(left, top + number * height, width, height)))
                left += width
        return cells


def _groups(count: Sequence[Showing], side: int, pile: int) -> list[_Group]:
    caption = QCoreApplication.translate("ScorePad", "%n card(s)", None, pile)
    return [_Group(_PILE, caption, (None,) * -(-pile // 8), 0)] + [
        _Group(number, words.item_name(showing.line.item), showing.cards[side], showing.line.points[side])
        for number, showing in enumerate(count)
        if showing.line.points[side] and not showing.is_majority
    ]

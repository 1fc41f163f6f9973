"""The cards of a count: the rows and trays where they come to lie, and their flight from the piles."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QFontMetricsF, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.cards import Card
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.score_items import ItemKind
from casino_desktop.engine.scoring import Line
from casino_desktop.features.play.count import CountLine, signed
from casino_desktop.features.play.pages.side_parts import Sides
from casino_desktop.kit.art.deck import CARD_ASPECT, CORNER_RADIUS
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.card_pictures import paint_card
from casino_desktop.kit.look import (
    ALERT,
    CREAM,
    GOLD,
    INK,
    MUTED,
    Look,
    Type,
    draw_rounded,
    draw_text,
    smooth,
    text_width,
)
from casino_desktop.kit.sides import SIDE_COLOURS, paint_side_mark
from casino_desktop.text import words

SCORED = 0.8  # the share of a line's time by which its cards have landed, and its points show
_LIFT = 0.3  # how much larger a card is at the top of its flight
_TALLEST_ROW = 62
_WIDEST_PITCH = 0.62  # of a card
_WIDEST_CARD, _NARROWEST_CAPTIONED, _NARROWEST_CARD = 92, 30, 8
_GAP = 7
_PILE = -1  # in place of a line's number


@dataclass(frozen=True)
class Slot:
    """Where a card lands. A count's progress is the number of the line, plus the share of it gone by."""

    line: int
    side: int
    order: int
    most: int  # the most cards that any side has in this line: all count theirs at one pace
    card: Card | None
    rect: QRectF

    def flown(self, progress: float) -> float:
        span = 0.25 if self.most > 4 else 0.5 if self.most > 1 else SCORED
        start = (SCORED - span) * self.order / max(1, self.most - 1)
        return min(1.0, max(0.0, round((progress - self.line - start) / span, 6)))


class Shelf(QWidget):
    """Shows the cards that have landed on it."""

    def __init__(self, look: Look, bad: bool) -> None:
        """With `bad`, points are to be avoided."""
        super().__init__()
        self.look, self.progress, self._bad = look, 0.0, bad
        self._slots: list[Slot] = []
        self._laid_out_for: object = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def lay_out(self) -> list[Slot]:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def arrange(self) -> None:
        if self._laid_out_for != self.size():
            self._laid_out_for, self._slots = self.size(), self.lay_out()

    @property
    def slots(self) -> list[Slot]:
        self.arrange()
        return self._slots

    @property
    def landed(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.flown(self.progress) >= 1]

    def show_progress(self, progress: float) -> None:
        before = self._state()
        self.progress = progress
        if self._state() != before:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(smooth(painter))

    def chip_size(self, points: int) -> QSizeF:
        font = self.look.font(Type.BODY, bold=True)
        return QSizeF(text_width(font, signed(points)) + 10 * self.look.unit, QFontMetricsF(font).height())

    def paint_chip(self, painter: QPainter, centre: QPointF, points: int) -> None:
        chip = QRectF(QPointF(), self.chip_size(points))
        chip.moveCenter(centre)
        painter.setPen(QPen(INK, self.look.unit))
        painter.setBrush(ALERT if self._bad or points < 0 else GOLD)
        painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2)
        draw_text(painter, chip, signed(points), self.look.font(Type.BODY, bold=True), INK)

    def _state(self) -> tuple[int, float]:
        return len(self.landed), (self.progress - SCORED) // 1


class Flights(QWidget):
    """Lies over the count, and draws the cards that are on their way."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self._flying: list[tuple[Slot, QPointF, float]] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_progress(self, progress: float, shelves: Sequence[Shelf], piles: Sequence[QPointF]) -> None:
        """Moves the cards in flight. `piles` has the middle of each side's pile, on the screen."""
        stale, self._flying = self._region(), []
        for shelf in shelves:
            for slot in shelf.slots:
                if 0 < (flown := slot.flown(progress)) < 1:
                    start, end = piles[slot.side], shelf.mapToGlobal(slot.rect.center())
                    at = self.mapFromGlobal(start + (end - start) * (flown * flown * (3 - 2 * flown)))
                    arc = math.sin(flown * math.pi)
                    self._flying.append((slot, at - QPointF(0, slot.rect.height() * 0.35 * arc), flown))
        self.update(stale + self._region())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter)
            for slot, at, flown in self._flying:
                size = 1 + _LIFT * math.sin(flown * math.pi)
                turn = 1.0 if slot.card is None else math.cos(min(1.0, flown * 2) * math.pi)
                painter.resetTransform()
                painter.translate(at)
                painter.scale(size * max(0.05, abs(turn)), size)
                card = slot.card if turn < 0 else None
                paint_card(painter, slot.rect.translated(-slot.rect.center()), card, self._look)

    def _region(self) -> QRegion:
        region = QRegion()
        for slot, at, _ in self._flying:
            reach = QPointF(slot.rect.width(), slot.rect.height())
            region += QRectF(at - reach, at + reach).toAlignedRect()
        return region


class RaceLanes(Shelf):
    """A row of cards for each side. The longest wins a majority, and any at the mark a threshold."""

    def __init__(self, number: int, counted: CountLine, sides: Sides, look: Look, bad: bool) -> None:
        super().__init__(look, bad)
        self._number, self._showing, self._sides = number, counted, sides
        self._font = look.font(Type.HEADING, bold=True)
        rows = len(sides.names)
        self._figure = text_width(self._font, "00") + look.px(8)
        self._after = self._figure + self.chip_size(counted.line.worth).width() + look.px(4)
        lane_height = max(look.px(24), QFontMetrics(self._font).height())
        self.setMinimumSize(round(self._after) + look.px(120), rows * lane_height)
        self.setMaximumHeight(max(self.minimumHeight(), rows * look.px(_TALLEST_ROW)))

    def lay_out(self) -> list[Slot]:
        most, backs = max(self._showing.line.counts), self._showing.shows_backs
        return [
            Slot(self._number, side, order, most, None if backs else card, self._card(side, order))
            for side, cards in enumerate(self._showing.cards)
            for order, card in enumerate(cards)
        ]

    def paint(self, painter: QPainter) -> None:
        line, look, landed = self._showing.line, self.look, self.landed
        is_scored = self.progress >= self._number + SCORED
        for side, points in enumerate(line.points):
            lane, own = self._lane(side), [slot for slot in landed if slot.side == side]
            self._paint_lane(painter, lane, side, lit=is_scored and points > 0)
            for slot in own:
                paint_card(painter, slot.rect, slot.card, look)
            left = own[-1].rect.right() if own else self._card(side, 0).left()
            figure = QRectF(left, lane.y(), self._figure, lane.height()).adjusted(0, -1, 0, 1)
            if own or is_scored:
                draw_text(painter, figure, str(len(own)), self._font, GOLD if is_scored and points else CREAM)
            if is_scored and points:
                centre = QPointF(figure.right() + self.chip_size(points).width() / 2, lane.center().y())
                self.paint_chip(painter, centre, points)
        if is_scored and (mark := self._showing.needed or sorted(line.counts)[-2]):
            edge = self._card(0, mark - 1).right()
            painter.setPen(QPen(GOLD, 2 * look.unit))
            for lane in (self._lane(side) for side, count in enumerate(line.counts) if count >= mark):
                painter.drawLine(QLineF(edge, lane.top(), edge, lane.bottom()))

    def _lane(self, side: int) -> QRectF:
        height = self.height() / len(self._sides.names)
        return QRectF(0, side * height, self.width(), height).adjusted(1, 1, -1, -1)

    def _card(self, side: int, order: int) -> QRectF:
        lane = self._lane(side)
        width, left = int(lane.height() * 0.86 / CARD_ASPECT), lane.x() + lane.height() * 1.6
        room = lane.right() - left - width - self._after
        pitch = min(width * _WIDEST_PITCH, room / max(1, max(self._showing.line.counts) - 1))
        height = width * CARD_ASPECT
        return QRectF(left + order * pitch, lane.center().y() - height / 2, width, height)

    def _paint_lane(self, painter: QPainter, lane: QRectF, side: int, lit: bool) -> None:
        tint, size = QColor(SIDE_COLOURS[side]), lane.height()
        tint.setAlpha(58 if lit else 20)
        painter.setPen(QPen(SIDE_COLOURS[side], self.look.unit) if lit else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(tint)
        painter.drawRoundedRect(lane, size / 2, size / 2)
        face = QRectF(lane.x() + size * 0.06, lane.y() + size * 0.06, size * 0.88, size * 0.88)
        paint_portrait(painter, face, self._sides.faces[self._sides.seats[side][0]])
        mark = QRectF(lane.x() + size * 1.03, lane.y() + size * 0.27, size * 0.46, size * 0.46)
        paint_side_mark(painter, mark, side)


@dataclass(frozen=True)
class _Group:
    line: int
    caption: str
    cards: tuple[Card | None, ...]
    points: int

    @property
    def fan(self) -> float:
        """How far each card lies from the one before, in cards' widths."""
        return 0.05 if self.line == _PILE else min(0.32, 1.4 / max(1, len(self.cards)))

    @property
    def span(self) -> float:
        return 1 + self.fan * max(0, len(self.cards) - 1)


class Tray(Shelf):
    """One side's pile, and beside it the cards that have come out of it for their points.

    It knows every side's cards, so that all the trays choose the same size for them.
    """

    def __init__(
        self, side: int, count: Sequence[CountLine], piles: Sequence[int], rules: Rules, look: Look
    ) -> None:
        super().__init__(look, rules.core.fewest)
        self._side, self._count = side, count
        self._groups = [_groups(count, each, size, rules) for each, size in enumerate(piles)]
        self._font = look.font(Type.SMALL)
        self._cells: list[tuple[_Group, QRectF]] = []
        self._card_width, self._has_captions = 0, False
        chip = self.chip_size(max(group.points for groups in self._groups for group in groups))
        self._overhang = chip.height() / 2
        self.setMinimumWidth(round(3 * (chip.width() + look.px(_GAP))))
        self.setMinimumHeight(look.px(70) + round(3 * self._overhang))

    @property
    def pile(self) -> QPointF:
        """The middle of the pile, on the screen."""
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
            if self.progress >= group.line + SCORED:
                place = self._card(group, cell, 0)
                foot = place.bottom()
                if group.points and not group.cards:
                    self._paint_empty_place(painter, place)
                if group.points:
                    self.paint_chip(painter, QPointF(cell.center().x(), foot), group.points)
                if self._has_captions:
                    under = QRectF(QPointF(cell.x(), foot + self._overhang), cell.bottomRight())
                    draw_text(painter, under, group.caption, self._font, MUTED)

    def _paint_empty_place(self, painter: QPainter, place: QRectF) -> None:
        edge = QPen(MUTED, self.look.unit, Qt.PenStyle.DashLine)
        draw_rounded(painter, place, place.width() * CORNER_RADIUS, Qt.BrushStyle.NoBrush, edge)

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


def _groups(count: Sequence[CountLine], side: int, pile: int, rules: Rules) -> list[_Group]:
    caption = QCoreApplication.translate("ScorePad", "%n card(s)", None, pile)
    return [_Group(_PILE, caption, (None,) * -(-pile // 8), 0)] + [
        _Group(number, _caption(line, side, rules), counted.cards[side], line.points[side])
        for number, counted in enumerate(count)
        if (line := counted.line).points[side] and not line.kind.is_race
    ]


def _caption(line: Line, side: int, rules: Rules) -> str:
    if line.kind is ItemKind.BLANK and not line.counts[side]:
        #: Under the points that a side gets because the other took no point card
        return QCoreApplication.translate("ScorePad", "All the rest")
    return words.item_name(line.item, rules)

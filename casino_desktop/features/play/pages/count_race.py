"""A majority, as rows of cards side by side: the longest row wins."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from casino_desktop.features.play.count import Showing
from casino_desktop.features.play.pages.count_cards import SCORED, Shelf, Slot
from casino_desktop.features.play.pages.side_parts import Sides
from casino_desktop.kit.art.deck import CARD_ASPECT
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.card_pictures import paint_card
from casino_desktop.kit.look import CREAM, GOLD, Look, Type, draw_text, text_width
from casino_desktop.kit.sides import SIDE_COLOURS, paint_side_mark

_TALLEST_ROW = 62
_WIDEST_PITCH = 0.62  # of a card


class Race(Shelf):
    def __init__(self, number: int, showing: Showing, sides: Sides, look: Look, bad: bool) -> None:
        super().__init__(look, bad)
        self._number, self._showing, self._sides = number, showing, sides
        self._font = look.font(Type.HEADING, bold=True)
        rows = len(sides.names)
        self._figure = text_width(self._font, "00") + look.px(8)
        self._after = self._figure + self.chip_size(showing.line.worth).width() + look.px(4)
        self.setMinimumSize(
            round(self._after) + look.px(120), rows * max(look.px(24), QFontMetrics(self._font).height())
        )
        self.setMaximumHeight(max(self.minimumHeight(), rows * look.px(_TALLEST_ROW)))

    def lay_out(self) -> list[Slot]:
        most, is_spades = max(self._showing.line.counts), self._showing.line.item == "most-spades"
        return [
            Slot(self._number, side, order, most, card if is_spades else None, self._card(side, order))
            for side, cards in enumerate(self._showing.cards)
            for order, card in enumerate(cards)
        ]

    def paint(self, painter: QPainter) -> None:
        line, look, landed = self._showing.line, self.look, self.landed
        is_scored = self.moment >= self._number + SCORED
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
        if is_scored and (second := sorted(line.counts)[-2]):
            edge = self._card(0, second - 1).right()
            painter.setPen(QPen(GOLD, 2 * look.unit))
            for lane in (self._lane(side) for side, count in enumerate(line.counts) if count >= second):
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
        face = QRectF(lane.x(), lane.y(), size, size).adjusted(
            *(size * share for share in (0.06, 0.06, -0.06, -0.06))
        )
        paint_portrait(painter, face, self._sides.faces[self._sides.seats[side][0]])
        paint_side_mark(
            painter, QRectF(lane.x() + size * 1.03, lane.y() + size * 0.27, size * 0.46, size * 0.46), side
        )

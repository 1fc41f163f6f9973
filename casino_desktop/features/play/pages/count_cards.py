"""The cards of a count: where they come to lie, and their flight there from the piles."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.cards import Card
from casino_desktop.kit.card_pictures import paint_card
from casino_desktop.kit.look import ALERT, GOLD, INK, Look, Type, draw_text, smooth, text_width

SCORED = 0.8  # the share of a line's time by which its cards have landed, and its points show
_LIFT = 0.3  # how much larger a card is at the top of its flight


@dataclass(frozen=True)
class Slot:
    """Where a card lands. The count's moment is the number of the line, plus the share of it gone by."""

    line: int
    side: int
    order: int
    most: int  # the most cards that any side has in this line: all count theirs at one pace
    card: Card | None
    rect: QRectF

    def flown(self, moment: float) -> float:
        span = 0.25 if self.most > 4 else 0.5 if self.most > 1 else SCORED
        start = (SCORED - span) * self.order / max(1, self.most - 1)
        return min(1.0, max(0.0, round((moment - self.line - start) / span, 6)))


class Shelf(QWidget):
    """Shows the cards that have landed on it."""

    def __init__(self, look: Look, bad: bool) -> None:
        """With `bad`, points are to be avoided."""
        super().__init__()
        self.look, self.moment, self._bad = look, 0.0, bad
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
        return [slot for slot in self.slots if slot.flown(self.moment) >= 1]

    def show_moment(self, moment: float) -> None:
        before = self._state()
        self.moment = moment
        if self._state() != before:
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(smooth(painter))

    def chip_size(self, points: int) -> QSizeF:
        font = self.look.font(Type.BODY, bold=True)
        return QSizeF(text_width(font, f"+{points}") + 10 * self.look.unit, QFontMetricsF(font).height())

    def paint_chip(self, painter: QPainter, centre: QPointF, points: int) -> None:
        chip = QRectF(QPointF(), self.chip_size(points))
        chip.moveCenter(centre)
        painter.setPen(QPen(INK, self.look.unit))
        painter.setBrush(ALERT if self._bad else GOLD)
        painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2)
        draw_text(painter, chip, f"+{points}", self.look.font(Type.BODY, bold=True), INK)

    def _state(self) -> tuple[int, float]:
        return len(self.landed), (self.moment - SCORED) // 1


class Flights(QWidget):
    """Lies over the count, and draws the cards that are on their way."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self._flying: list[tuple[Slot, QPointF, float]] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_moment(self, moment: float, shelves: Sequence[Shelf], piles: Sequence[QPointF]) -> None:
        """`piles` are by side, on the screen."""
        stale, self._flying = self._region(), []
        for shelf in shelves:
            for slot in shelf.slots:
                if 0 < (flown := slot.flown(moment)) < 1:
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

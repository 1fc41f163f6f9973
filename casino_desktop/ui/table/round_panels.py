"""The signs that follow a round: the stock, and the race for the points."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from casino_desktop.control.frame import Frame
from casino_desktop.engine.scoring import Line, score_lines
from casino_desktop.players.characters import character_of
from casino_desktop.text import words
from casino_desktop.ui.art.deck import CARD_ASPECT
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.look import CREAM, GOLD, INK, LEFT, MUTED, NIGHT, Type, draw_text
from casino_desktop.ui.kit.panel import Panel
from casino_desktop.ui.table.seat_panels import paint_stack

_ONE_OF_A_KIND = ("big-casino", "little-casino", "spade-jack", "last-capture")


class Stock(Panel):
    _size = 0

    def show_frame(self, frame: Frame) -> None:
        view = frame.view
        self._size = view.stock_size
        if view.is_over:
            self.refresh(self.tr("Round over"))
        elif not view.stock_size:
            self.refresh(self.tr("Last deal"))
        elif view.rules.core.draw:
            self.refresh(self.tr("%n card(s) left", None, view.stock_size))
        else:
            self.refresh(self.tr("%n deal(s) left", None, view.deals_left))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        card = QRectF(0, 0, 56 * unit, 56 * unit * CARD_ASPECT)
        card.moveCenter(QPointF(rect.center().x(), 46 * unit))
        paint_stack(painter, card, self._size, self.look)
        font = self.look.font(Type.SMALL, bold=not self._size)
        caption = QRectF(0, 94 * unit, rect.width(), 22 * unit)
        draw_text(painter, caption, self.accessibleName(), font, MUTED if self._size else GOLD)


class Race(Panel):
    """The game's score, and who is ahead for each thing that will score in this round."""

    _frame: Frame | None = None

    def show_frame(self, frame: Frame) -> None:
        self._frame = frame
        names = words.side_names(frame.seats, frame.view.rules)
        rows = [(self.tr("Score"), frame.view.score)]
        rows += [(words.item_name(line.item), line.counts) for line in score_lines(frame.view)]
        self.refresh(" ".join(words.figures(title, names, figures) for title, figures in rows))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self._frame is None:
            return
        look, unit, view = self.look, self.look.unit, self._frame.view
        lines = score_lines(view)
        height = min(25 * unit, (rect.height() - 108 * unit) / (len(lines) + 1))
        rect.setHeight(108 * unit + height * (len(lines) + 1))
        look.paint_panel(painter, rect)
        count = len(view.piles)
        sides = [(view.side(view.seat) + step) % count for step in range(count)]

        def cells(top: float, tall: float) -> tuple[QRectF, list[tuple[int, QRectF]]]:
            left = 72 * unit
            width = (rect.right() - 4 * unit - left) / count
            figures = [
                (side, QRectF(left + width * n + unit, top, width - 2 * unit, tall))
                for n, side in enumerate(sides)
            ]
            return QRectF(9 * unit, top, left - 10 * unit, tall), figures

        label, figures = cells(9 * unit, 25 * unit)
        draw_text(painter, label, words.goal(view.rules), look.font(Type.SMALL), MUTED, LEFT)
        for side, cell in figures:
            self._paint_head(painter, self._frame, side, cell)
        label, figures = cells(37 * unit, 28 * unit)
        draw_text(painter, label, self.tr("Score"), look.font(Type.BODY, bold=True), CREAM, LEFT)
        for side, cell in figures:
            draw_text(
                painter,
                cell.adjusted(unit, 0, -unit, 0),
                str(view.score[side]),
                look.font(Type.HEADING, bold=True),
            )
        top = self._rule(painter, rect, 70 * unit)
        for line in lines:
            label, figures = cells(top, height)
            draw_text(painter, label, self._short_name(line), look.font(Type.SMALL), MUTED, LEFT)
            for side, cell in figures:
                self._paint_count(painter, cell, line, side)
            top += height
        caption = QRectF(
            6 * unit, self._rule(painter, rect, top + 4 * unit), rect.width() - 12 * unit, 17 * unit
        )
        draw_text(painter, caption, self.tr("If it ended now"), look.font(Type.SMALL), MUTED)
        label, figures = cells(caption.bottom(), height)
        draw_text(painter, label, self.tr("Points"), look.font(Type.SMALL), MUTED, LEFT)
        for side, cell in figures:
            points = sum(line.points[side] for line in lines)
            draw_text(
                painter, cell, f"+{points}", look.font(Type.SMALL, bold=True), GOLD if points else MUTED
            )

    def _paint_head(self, painter: QPainter, frame: Frame, side: int, cell: QRectF) -> None:
        seat = frame.view.seat if frame.view.side(frame.view.seat) == side else side
        characters = list(map(character_of, frame.seats))
        if characters.count(characters[seat]) == 1:
            paint_portrait(painter, cell, characters[seat])
            return
        name = words.seat_names(frame.seats)[seat]
        painter.setPen(QPen(GOLD, self.look.unit))
        painter.setBrush(NIGHT)
        painter.drawEllipse(cell.center(), cell.height() / 2, cell.height() / 2)
        initials = "".join(word[0] for word in name.split()[:2]) if " " in name else name[:2]
        draw_text(
            painter,
            cell.adjusted(4 * self.look.unit, 0, -4 * self.look.unit, 0),
            initials,
            self.look.font(Type.SMALL, bold=True),
        )

    def _paint_count(self, painter: QPainter, cell: QRectF, line: Line, side: int) -> None:
        scoring, unit = line.points[side] > 0, self.look.unit
        if scoring:
            pill = cell.adjusted(1.5 * unit, 2.5 * unit, -1.5 * unit, -2.5 * unit)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(GOLD)
            painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        text = "✓" if scoring and line.item in _ONE_OF_A_KIND else str(line.counts[side] or "·")
        draw_text(painter, cell, text, self.look.font(Type.SMALL, bold=scoring), INK if scoring else CREAM)

    def _rule(self, painter: QPainter, rect: QRectF, y: float) -> float:
        unit = self.look.unit
        painter.setPen(QPen(QColor(255, 255, 255, 45), unit))
        painter.drawLine(QLineF(9 * unit, y, rect.right() - 9 * unit, y))
        return y + 5 * unit

    def _short_name(self, line: Line) -> str:
        return {
            "most-cards": self.tr("Cards"),
            "most-spades": self.tr("Spades"),
            "big-casino": "10♦",
            "little-casino": "2♠",
            "spade-jack": "J♠",
            "each-spade": self.tr("Each ♠"),
            "last-capture": self.tr("Last take"),
        }.get(line.item) or words.item_name(line.item)

"""Counts a round out line by line, onto a pad that keeps every round."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QLineF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QWheelEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.control.replays import hands_dealt
from casino_desktop.engine import Game
from casino_desktop.engine.scoring import Line, score_lines, totals
from casino_desktop.ui import words
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.card_pictures import paint_groups
from casino_desktop.ui.look import FAINT_INK, GOLD, INK, LEFT, PAPER, RED_INK, Look, Type, draw_text
from casino_desktop.ui.overlay import Overlay

_LINE_MS = 520
_PAD_ROWS = 8
_RULING = QColor("#D8CFB8")


class ScorePad(Overlay):
    line_counted = Signal()
    counted = Signal()

    def __init__(
        self, game: Game, round_index: int, look: Look, parent: QWidget, *, alone: bool = False
    ) -> None:
        """`alone` is for a round that belongs to no game, so there is no pad and no winner."""
        super().__init__(look, parent)
        finished, seats = game.timeline[round_index][-1], game.record.seats
        self._game, self._round_index, self._alone = game, round_index, alone
        self._names = words.side_names(seats, finished.rules)
        self._lines = score_lines(finished)
        self._points, self._totals = finished.points(), totals(finished)
        self._shown = len(self._lines) + 1
        self._scrolled = 0
        self._hands_shown = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._count_line)
        self.winner = game.winner if not alone and finished is game.position else None
        self.setObjectName("score-pad")
        self.setAccessibleName(self._spoken())
        self._hands_button = self.add_button(self.tr("Show the hands"), self._toggle_hands)

    def count_out(self) -> None:
        if tempo := self.look.settings.tempo:
            self._shown = 0
            self._timer.start(round(_LINE_MS * tempo))
        else:
            self.counted.emit()

    def arrange(self) -> None:
        sheet, unit = self._sheet(), self.look.unit
        row = QRectF(sheet.x(), sheet.bottom() + 8 * unit, sheet.width(), 42 * unit)
        self.line_up([button for button in self.buttons if not button.primary], row)
        self.line_up(
            [button for button in self.buttons if button.primary], row.adjusted(0, 44 * unit, 0, 52 * unit)
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._finish_count()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scroll(1 if event.angleDelta().y() > 0 else -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.dismiss:
            self.dismiss()
        self._finish_count()
        self._scroll({Qt.Key.Key_PageUp.value: 4, Qt.Key.Key_PageDown.value: -4}.get(event.key(), 0))

    def paint(self, painter: QPainter) -> None:
        sheet, unit = self._sheet(), self.look.unit
        painter.setPen(Qt.PenStyle.NoPen)
        for depth, colour in ((7, QColor(0, 0, 0, 70)), (3, PAPER.darker(116)), (0, PAPER)):
            painter.setBrush(colour)
            painter.drawRoundedRect(sheet.translated(0, depth * unit), 8 * unit, 8 * unit)
        self._paint_heading(painter, QRectF(sheet.x(), sheet.y() + 10 * unit, sheet.width(), 62 * unit))
        body = sheet.adjusted(26 * unit, 78 * unit, -26 * unit, -16 * unit)
        if self._hands_shown:
            self._paint_hands(painter, body)
        elif self._alone:
            self._paint_count(painter, body.adjusted(80 * unit, 0, -80 * unit, 0))
        else:
            self._paint_count(painter, body.adjusted(0, 0, -body.width() * 0.42, 0))
            self._paint_pad(painter, body.adjusted(body.width() * 0.63, 0, 0, 0))

    @property
    def _is_counted(self) -> bool:
        return self._shown > len(self._lines)

    def _sheet(self) -> QRectF:
        return self.middle(720, 430).translated(0, -48 * self.look.unit)

    def _heading(self) -> str:
        if self.winner is None or not self._is_counted:
            return (
                self.tr("The round")
                if self._alone
                else self.tr("Round {number}").format(number=self._round_index + 1)
            )
        winners = self._winning_seats()
        seats = self._game.record.seats
        if sum(seat.is_person for seat in seats) == 1 and len(winners) == 1 and seats[winners[0]].is_person:
            return self.tr("You won the game!")
        return self.tr("{name} won the game!").format(name=self._names[self.winner])

    def _winning_seats(self) -> list[int]:
        return [
            seat
            for seat in range(len(self._game.record.seats))
            if self._game.position.side(seat) == self.winner
        ]

    def _spoken(self) -> str:
        rows = [(words.item_name(line.item), line.points) for line in self._lines]
        rows += [(self.tr("This round"), self._points), (self.tr("Total"), self._totals)]
        return " ".join(
            [self._heading(), *(words.figures(title, self._names, points) for title, points in rows)]
        )

    def _paint_heading(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        draw_text(
            painter,
            rect.adjusted(150 * unit, 0, -150 * unit, 0),
            self._heading(),
            self.look.font(Type.TITLE, bold=True),
            INK,
        )
        if self._is_counted:
            for index, seat in enumerate(self._winning_seats()):
                left = rect.right() - 142 * unit if index else rect.x() + 80 * unit
                paint_portrait(
                    painter,
                    QRectF(left, rect.y(), 62 * unit, 62 * unit),
                    self._game.record.seats[seat].kind,
                    "pleased",
                )

    def _columns(
        self, painter: QPainter, row: QRectF, label: str, share: float, bold: bool = False
    ) -> list[QRectF]:
        """Rules a row and writes its label. Returns a cell for each side."""
        painter.setPen(QPen(_RULING, self.look.unit))
        painter.drawLine(QLineF(row.bottomLeft(), row.bottomRight()))
        head = QRectF(row.x(), row.y(), row.width() * share, row.height())
        draw_text(painter, head, label, self.look.font(Type.BODY, bold), INK, LEFT)
        width = (row.width() - head.width()) / len(self._names)
        return [
            QRectF(head.right() + width * side, row.y(), width, row.height())
            for side in range(len(self._names))
        ]

    def _write(
        self, painter: QPainter, cells: Sequence[QRectF], texts: Iterable[object], size: Type, colour: QColor
    ) -> None:
        for cell, text in zip(cells, texts, strict=True):
            draw_text(
                painter,
                cell.adjusted(1, 0, -1, 0),
                str(text),
                self.look.font(size, bold=True),
                colour,
                wrap=True,
            )

    def _paint_count(self, painter: QPainter, body: QRectF) -> None:
        row = QRectF(
            body.x(), body.y(), body.width(), min(44 * self.look.unit, body.height() / (len(self._lines) + 2))
        )
        self._write(painter, self._columns(painter, row, "", 0.36), self._names, Type.SMALL, FAINT_INK)
        for index, line in enumerate(self._lines):
            row.translate(0, row.height())
            cells = self._columns(painter, row, words.item_name(line.item), 0.36)
            if index < self._shown:
                self._paint_line(painter, cells, line)
        row.translate(0, row.height())
        cells = self._columns(painter, row, self.tr("This round"), 0.36, bold=True)
        if self._is_counted:
            self._write(painter, cells, self._points, Type.HEADING, RED_INK)

    def _paint_line(self, painter: QPainter, cells: list[QRectF], line: Line) -> None:
        for cell, count, points in zip(cells, line.counts, line.points, strict=True):
            if line.item.startswith("most-"):
                cell, under = (
                    cell.adjusted(0, 0, 0, -cell.height() * 0.36),
                    cell.adjusted(2, cell.height() * 0.52, -2, 0),
                )
                held = self.tr("%n card(s)", None, count) if line.item == "most-cards" else f"{count} ♠"
                draw_text(painter, under, held, self.look.font(Type.SMALL), FAINT_INK)
            font = self.look.font(Type.HEADING, bold=points > 0)
            draw_text(painter, cell, str(points or "–"), font, INK if points else FAINT_INK)

    def _paint_pad(self, painter: QPainter, body: QRectF) -> None:
        unit = self.look.unit
        row = QRectF(body.x(), body.y(), body.width(), min(44 * unit, body.height() / (len(self._lines) + 2)))
        self._write(painter, self._columns(painter, row, "", 0.22), self._names, Type.SMALL, FAINT_INK)
        foot = QRectF(
            row.x(),
            min(body.bottom(), row.bottom() + row.height() * (len(self._lines) + 1)) - row.height(),
            row.width(),
            row.height(),
        )
        row = QRectF(
            row.x(),
            row.bottom(),
            row.width(),
            (foot.top() - row.bottom()) / max(_PAD_ROWS * (len(self._lines) > 3), 4),
        )
        room = round((foot.top() - row.top()) / row.height())
        rounds = self._game.rounds[: self._round_index + 1]
        first = max(0, len(rounds) - room - self._scrolled)
        for index in range(first, first + room):
            cells = self._columns(painter, row, str(index + 1) if index < len(rounds) else "", 0.22)
            if index < len(rounds) - (not self._is_counted):
                self._write(
                    painter, cells, rounds[index], Type.BODY, RED_INK if index == self._round_index else INK
                )
            row.translate(0, row.height())
        painter.setPen(QPen(INK, 1.5 * unit))
        painter.drawLine(QLineF(foot.topLeft(), foot.topRight()))
        cells = self._columns(painter, foot, self.tr("Total"), 0.22, bold=True)
        if self.winner is not None and self._is_counted:
            ring = QRectF(0, 0, 44 * unit, foot.height() - 8 * unit)
            ring.moveCenter(cells[self.winner].center())
            painter.setBrush(GOLD)
            painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2)
        before = self._game.timeline[self._round_index][0].score
        self._write(painter, cells, self._totals if self._is_counted else before, Type.HEADING, INK)

    def _paint_hands(self, painter: QPainter, body: QRectF) -> None:
        """A row for each seat, with its deals from left to right."""
        deals, names, unit = (
            hands_dealt(self._game, self._round_index),
            words.seat_names(self._game.record.seats),
            self.look.unit,
        )
        height = body.height() / len(names)
        for seat, name in enumerate(names):
            row = QRectF(body.x(), body.y() + seat * height, body.width(), height)
            self._columns(painter, row, name, 0.13, bold=True)
            room = row.adjusted(body.width() * 0.14, 6 * unit, 0, -6 * unit)
            paint_groups(painter, room, [list(hands[seat]) for hands in deals if hands[seat]], self.look)

    def _toggle_hands(self) -> None:
        self._finish_count()
        self._hands_shown = not self._hands_shown
        self._hands_button.set_label(
            self.tr("Show the score") if self._hands_shown else self.tr("Show the hands")
        )
        names, deals = words.seat_names(self._game.record.seats), hands_dealt(self._game, self._round_index)
        hands = (
            f"{name}: {words.joined(words.card_name(card) for deal in deals for card in deal[seat])}."
            for seat, name in enumerate(names)
        )
        self.setAccessibleName(" ".join(hands) if self._hands_shown else self._spoken())
        self.arrange()
        self.update()

    def _scroll(self, rounds: int) -> None:
        self._scrolled = max(0, min(self._scrolled + rounds, self._round_index - 3))
        self.update()

    def _count_line(self) -> None:
        self._shown += 1
        self.line_counted.emit()
        self.update()
        if self._is_counted:
            self._finish_count()

    def _finish_count(self) -> None:
        if self._timer.isActive():
            self._timer.stop()
            self._shown = len(self._lines) + 1
            self.update()
            self.counted.emit()

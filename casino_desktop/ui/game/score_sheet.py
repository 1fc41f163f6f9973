"""Paints the paper of the score pad: a round's count, the game's rounds, or the hands as dealt."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication, QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from casino_desktop.engine.scoring import Line, score_lines, totals
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.text import words
from casino_desktop.ui.kit.card_pictures import paint_groups
from casino_desktop.ui.kit.look import FAINT_INK, GOLD, INK, LEFT, Look, Type, draw_text

translate = QCoreApplication.translate

_COUNT_LABELS, _PAD_LABELS, _HAND_LABELS = 0.36, 0.26, 0.13  # shares of a row
_PAD_ROW = 28
_RULING = QColor("#D8CFB8")
_FRESH_INK = QColor("#14613F")


class ScoreSheet:
    """Lives for one paint. `shown` is how many lines have been counted; one more adds the totals."""

    def __init__(
        self, painter: QPainter, look: Look, snapshot: Snapshot, round_index: int, shown: int
    ) -> None:
        self._painter, self._look, self._unit = painter, look, look.unit
        self._snapshot, self._round_index, self._shown = snapshot, round_index, shown
        self._finished = snapshot.rounds[round_index].end
        self._names = words.side_names(snapshot.seats, snapshot.view.rules)
        self._lines = score_lines(self._finished)
        self._counted = shown > len(self._lines)
        plain = (FAINT_INK, _RULING, _FRESH_INK)
        self._faint, self._ruling, self._fresh = (INK,) * 3 if look.settings.high_contrast else plain

    def paint_count(self, body: QRectF) -> None:
        row = self._first_row(body)
        self._write(self._rule(row, "", _COUNT_LABELS), self._names, Type.SMALL, self._faint)
        for index, line in enumerate(self._lines):
            row.translate(0, row.height())
            cells = self._rule(row, words.item_name(line.item), _COUNT_LABELS)
            if index < self._shown:
                self._write_line(cells, line)
        row.translate(0, row.height())
        cells = self._rule(row, translate("ScorePad", "This round"), _COUNT_LABELS, bold=True)
        if self._counted:
            self._write(cells, self._finished.points(), Type.HEADING, self._fresh)

    def paint_rounds(self, body: QRectF, scrolled: int, winner: int | None) -> None:
        head = self._first_row(body)
        foot = head.translated(0, head.height() * (len(self._lines) + 1))
        cells = self._rule(head, translate("ScorePad", "Round"), _PAD_LABELS)
        self._write(cells, self._names, Type.SMALL, self._faint)
        room = max(1, int((foot.top() - head.bottom()) / (_PAD_ROW * self._unit)))
        row = QRectF(head.x(), head.bottom(), head.width(), (foot.top() - head.bottom()) / room)
        rounds = [finished.end.points() for finished in self._snapshot.rounds[: self._round_index + 1]]
        first = max(0, len(rounds) - room - scrolled)
        for index in range(first, first + room):
            cells = self._rule(row, str(index + 1) if index < len(rounds) else "", _PAD_LABELS)
            if index < self._round_index:
                self._write(cells, rounds[index], Type.BODY, INK)
            elif index == self._round_index and self._counted:
                self._write(cells, rounds[index], Type.BODY, self._fresh)
            row.translate(0, row.height())
        self._paint_totals(foot, winner)

    def paint_hands(self, body: QRectF) -> None:
        """A row for each seat, with its deals from left to right."""
        deals = self._snapshot.rounds[self._round_index].deals
        names = words.seat_names(self._snapshot.seats)
        height = body.height() / len(names)
        for seat, name in enumerate(names):
            row = QRectF(body.x(), body.y() + seat * height, body.width(), height)
            self._rule(row, name, _HAND_LABELS, bold=True)
            room = row.adjusted(row.width() * _HAND_LABELS, 6 * self._unit, 0, -6 * self._unit)
            paint_groups(self._painter, room, [list(hands[seat]) for hands in deals], self._look)

    def _paint_totals(self, foot: QRectF, winner: int | None) -> None:
        self._painter.setPen(QPen(INK, 1.5 * self._unit))
        self._painter.drawLine(QLineF(foot.topLeft(), foot.topRight()))
        cells = self._rule(foot, translate("ScorePad", "Total"), _PAD_LABELS, bold=True)
        if winner is not None and self._counted:
            ring = QRectF(0, 0, 44 * self._unit, foot.height() - 8 * self._unit)
            ring.moveCenter(cells[winner].center())
            self._painter.setBrush(GOLD)
            self._painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2)
        self._write(
            cells, totals(self._finished) if self._counted else self._finished.score, Type.HEADING, INK
        )

    def _first_row(self, body: QRectF) -> QRectF:
        height = min(46 * self._unit, body.height() / (len(self._lines) + 2))
        return QRectF(body.x(), body.y(), body.width(), height)

    def _rule(self, row: QRectF, label: str, share: float, bold: bool = False) -> list[QRectF]:
        """Rules a row and writes its label. Returns a cell for each side."""
        self._painter.setPen(QPen(self._ruling, self._unit))
        self._painter.drawLine(QLineF(row.bottomLeft(), row.bottomRight()))
        head = QRectF(row.x(), row.y(), row.width() * share, row.height())
        draw_text(self._painter, head, label, self._look.font(Type.BODY, bold), INK, LEFT)
        width = (row.width() - head.width()) / len(self._names)
        first = QRectF(head.right(), row.y(), width, row.height())
        return [first.translated(width * side, 0) for side in range(len(self._names))]

    def _write(self, cells: Sequence[QRectF], texts: Iterable[object], size: Type, colour: QColor) -> None:
        font = self._look.font(size, bold=True)
        for cell, text in zip(cells, texts, strict=True):
            draw_text(
                self._painter,
                cell.adjusted(3 * self._unit, 0, -3 * self._unit, 0),
                str(text),
                font,
                colour,
                wrap=True,
            )

    def _write_line(self, cells: list[QRectF], line: Line) -> None:
        for cell, count, points in zip(cells, line.counts, line.points, strict=True):
            held = {
                "most-cards": translate("ScorePad", "%n card(s)", None, count),
                "most-spades": translate("ScorePad", "%n spade(s)", None, count),
            }.get(line.item)
            if held:
                under = cell.adjusted(2, cell.height() * 0.54, -2, -1)
                draw_text(self._painter, under, held, self._look.font(Type.SMALL), self._faint)
                cell.setHeight(cell.height() * 0.62)
            font = self._look.font(Type.HEADING, bold=points > 0)
            draw_text(self._painter, cell, str(points or "–"), font, INK if points else self._faint)

"""The sheet that ends today's deal."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QWidget

from casino_desktop.coach import daily
from casino_desktop.control.daily_deal import DailyDeal
from casino_desktop.engine.position import Position
from casino_desktop.engine.seats import Seat
from casino_desktop.players.characters import character_of
from casino_desktop.text import words
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.look import FAINT_INK, INK, PAPER, RED_INK, Look, Type, draw_text
from casino_desktop.ui.kit.score_paper import ScorePaper


class DailyResult(ScorePaper):
    """The expert's round may still be under way."""

    paper_size = (620, 380)

    def __init__(self, deal: DailyDeal, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        own, master = deal.client.snapshot, deal.master_end
        self._deal = deal
        self._columns = (own.seats, own.rounds[0].end), (deal.master_seats, master)
        self._lead = own.rounds[0].end.margin(daily.PLAYER) - master.margin(daily.PLAYER) if master else None
        results = [
            words.figures(self.tr("Points"), words.seat_names(seats), end.points())
            for seats, end in self._columns
            if end
        ]
        self.setAccessibleName(" ".join([self._heading(), *results, self._footnote()]))

    def paint_on(self, painter: QPainter, paper: QRectF) -> None:
        look, unit = self.look, self.look.unit
        body = paper.adjusted(24 * unit, 18 * unit, -24 * unit, -14 * unit)
        draw_text(painter, self._band(body, 0, 44), self._heading(), look.font(Type.TITLE, bold=True), INK)
        draw_text(painter, self._band(body, 306, 40), self._footnote(), look.font(), FAINT_INK, wrap=True)
        painter.setPen(QPen(PAPER.darker(120), unit))
        divide = self._band(body, 66, 226)
        painter.drawLine(QLineF(divide.center().x(), divide.top(), divide.center().x(), divide.bottom()))
        column = body.adjusted(0, 0, -body.width() / 2, 0)
        for sign, (seats, end) in zip((1, -1), self._columns, strict=True):
            self._paint_result(painter, column, seats, end, self._lead is not None and sign * self._lead >= 0)
            column.translate(column.width(), 0)

    def _paint_result(
        self, painter: QPainter, column: QRectF, seats: tuple[Seat, ...], end: Position | None, ahead: bool
    ) -> None:
        look, (name, opponent) = self.look, words.seat_names(seats)
        mood = "pleased" if ahead else "calm"
        paint_portrait(painter, self._band(column, 62, 96), character_of(seats[daily.PLAYER]), mood)
        draw_text(painter, self._band(column, 162, 26), name, look.font(Type.HEADING, bold=True), INK)
        score = "{}–{}".format(*end.points()) if end else "…"
        draw_text(
            painter, self._band(column, 190, 72), score, look.font(Type.DISPLAY), RED_INK if ahead else INK
        )
        under = self.tr("against {name}") if end else self.tr("Move {number}")
        under = under.format(name=opponent, number=self._deal.master_moves + 1)
        draw_text(painter, self._band(column, 264, 24), under, look.font(), FAINT_INK)

    def _heading(self) -> str:
        if self._deal.has_failed:
            text = self.tr("{name} could not finish the deal")
        elif self._lead is None:
            text = self.tr("{name} is still playing your cards…")
        elif self._lead > 0:
            text = self.tr("You did better than {name}!")
        elif self._lead < 0:
            text = self.tr("{name} did better this time")
        else:
            text = self.tr("You did as well as {name}!")
        return text.format(name=words.opponent_name(daily.MASTER))

    def _footnote(self) -> str:
        text = self.tr("The same cards, the same seat and the same opponent. There is a new deal tomorrow.")
        aided = self.tr("You used hints or undo.")
        return f"{text} {aided}" if self._deal.client.snapshot.aids else text

    def _band(self, rect: QRectF, top: float, height: float) -> QRectF:
        return QRectF(rect.x(), rect.y() + top * self.look.unit, rect.width(), height * self.look.unit)

"""Counts a round out line by line, onto a pad that keeps every round."""

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.scoring import score_lines, totals
from casino_desktop.host.snapshot import Snapshot
from casino_desktop.players.characters import character_of
from casino_desktop.text import words
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.game.score_sheet import ScoreSheet
from casino_desktop.ui.kit.look import INK, Look, Type, draw_text
from casino_desktop.ui.kit.score_paper import ScorePaper

_LINE_MS = 520


class ScorePad(ScorePaper):
    line_counted = Signal()
    counted = Signal()
    paper_size = (720, 430)

    def __init__(self, snapshot: Snapshot, round_index: int, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        finished, seats = snapshot.rounds[round_index].end, snapshot.seats
        self._snapshot, self._round_index = snapshot, round_index
        self._alone = snapshot.one_round  # the round belongs to no game, so there is no pad and no winner
        self._names = words.side_names(seats, finished.rules)
        self._lines = score_lines(finished)
        self._points, self._totals = finished.points(), totals(finished)
        self._shown = len(self._lines) + 1
        self._scrolled = 0
        self._hands_shown = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._count_line)
        self.winner = snapshot.winner if round_index == snapshot.round_index else None
        self.setObjectName("score-pad")
        self.setAccessibleName(self._spoken())
        self._hands_button = self.add_button(self.tr("Show the hands"), self._toggle_hands)

    def count_out(self) -> None:
        if tempo := self.look.settings.tempo:
            self._shown = 0
            self._timer.start(round(_LINE_MS * tempo))
        else:
            self.counted.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._finish_count()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scroll(1 if event.angleDelta().y() > 0 else -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.dismiss:
            self.dismiss()
        self._finish_count()
        self._scroll({Qt.Key.Key_PageUp.value: 4, Qt.Key.Key_PageDown.value: -4}.get(event.key(), 0))

    def paint_on(self, painter: QPainter, paper: QRectF) -> None:
        unit = self.look.unit
        sheet = ScoreSheet(painter, self.look, self._snapshot, self._round_index, self._shown)
        self._paint_heading(painter, QRectF(paper.x(), paper.y() + 10 * unit, paper.width(), 62 * unit))
        body = paper.adjusted(26 * unit, 78 * unit, -26 * unit, -16 * unit)
        if self._hands_shown:
            sheet.paint_hands(body)
        elif self._alone:
            sheet.paint_count(body.adjusted(80 * unit, 0, -80 * unit, 0))
        else:
            sheet.paint_count(body.adjusted(0, 0, -body.width() * 0.42, 0))
            sheet.paint_rounds(body.adjusted(body.width() * 0.62, 0, 0, 0), self._scrolled, self.winner)

    @property
    def _is_counted(self) -> bool:
        return self._shown > len(self._lines)

    def _heading(self) -> str:
        if self.winner is None or not self._is_counted:
            return (
                self.tr("The round")
                if self._alone
                else self.tr("Round {number}").format(number=self._round_index + 1)
            )
        winners = self._winning_seats()
        seats = self._snapshot.seats
        if sum(seat.is_person for seat in seats) == 1 and len(winners) == 1 and seats[winners[0]].is_person:
            return self.tr("You won the game!")
        return self.tr("{name} won the game!").format(name=self._names[self.winner])

    def _subtitle(self) -> str:
        series = self._snapshot.series
        if self.winner is None or not self._is_counted or len(series.winners) < 2:
            return words.goal(self._snapshot.view.rules)
        return words.figures(self.tr("Games won"), self._names, series.wins(len(self._names)))

    def _winning_seats(self) -> list[int]:
        return [
            seat for seat in range(len(self._snapshot.seats)) if self._snapshot.view.side(seat) == self.winner
        ]

    def _spoken(self) -> str:
        rows = [(words.item_name(line.item), line.points) for line in self._lines]
        rows += [(self.tr("This round"), self._points), (self.tr("Total"), self._totals)]
        return " ".join(
            [self._heading(), *(words.figures(title, self._names, points) for title, points in rows)]
        )

    def _paint_heading(self, painter: QPainter, rect: QRectF) -> None:
        look, unit, seats = self.look, self.look.unit, self._snapshot.seats
        title = rect.adjusted(150 * unit, 0, -150 * unit, -16 * unit)
        draw_text(painter, title, self._heading(), look.font(Type.TITLE, bold=True), INK)
        if not self._alone:
            goal = QRectF(title.x(), title.bottom() - 2 * unit, title.width(), 20 * unit)
            draw_text(painter, goal, self._subtitle(), look.font(Type.BODY), INK)
        for index, seat in enumerate(self._winning_seats() if self._is_counted else ()):
            left = rect.right() - 142 * unit if index else rect.x() + 80 * unit
            face = QRectF(left, rect.y(), rect.height(), rect.height())
            paint_portrait(painter, face, character_of(seats[seat]), "pleased")

    def _toggle_hands(self) -> None:
        self._finish_count()
        self._hands_shown = not self._hands_shown
        self._hands_button.set_label(
            self.tr("Show the score") if self._hands_shown else self.tr("Show the hands")
        )
        names, deals = words.seat_names(self._snapshot.seats), self._snapshot.rounds[self._round_index].deals
        hands = (
            f"{name}: {words.joined(words.card_name(card) for deal in deals for card in deal[seat])}."
            for seat, name in enumerate(names)
        )
        self.setAccessibleName(" ".join(hands) if self._hands_shown else self._spoken())
        self.arrange()
        self.update()

    def _scroll(self, rounds: int) -> None:
        self._scrolled = max(0, min(self._scrolled + rounds, self._round_index))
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

"""The sheet that ends today's deal."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

from casino_desktop.coach import daily
from casino_desktop.engine import Game
from casino_desktop.players.characters import character_of
from casino_desktop.text import words
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.look import FAINT_INK, INK, PAPER, RED_INK, Look, Type, draw_text
from casino_desktop.ui.kit.overlay import Overlay


class DailyResult(Overlay):
    """`master` is the expert's game with the same cards, which may still be under way."""

    def __init__(self, own: Game, master: Game, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._own, self._master = own, master
        self._given_up = False
        self._speak()

    def give_up(self) -> None:
        self._given_up = True
        self._speak()
        self.update()

    def arrange(self) -> None:
        sheet, unit = self._sheet(), self.look.unit
        row = QRectF(sheet.x() - 40 * unit, sheet.bottom() + 8 * unit, sheet.width() + 80 * unit, 42 * unit)
        self.line_up([button for button in self.buttons if not button.primary], row)
        below = row.adjusted(0, 44 * unit, 0, 52 * unit)
        self.line_up([button for button in self.buttons if button.primary], below)

    def paint(self, painter: QPainter) -> None:
        sheet, look, unit = self._sheet(), self.look, self.look.unit
        painter.setPen(Qt.PenStyle.NoPen)
        for depth, colour in ((7, QColor(0, 0, 0, 70)), (3, PAPER.darker(116)), (0, PAPER)):
            painter.setBrush(colour)
            painter.drawRoundedRect(sheet.translated(0, depth * unit), 8 * unit, 8 * unit)
        body = sheet.adjusted(24 * unit, 18 * unit, -24 * unit, -14 * unit)
        draw_text(painter, self._band(body, 0, 44), self._heading(), look.font(Type.TITLE, bold=True), INK)
        draw_text(painter, self._band(body, 306, 40), self._footnote(), look.font(), FAINT_INK, wrap=True)
        painter.setPen(QPen(PAPER.darker(120), unit))
        divide = self._band(body, 66, 226)
        painter.drawLine(QLineF(divide.center().x(), divide.top(), divide.center().x(), divide.bottom()))
        self._paint_result(painter, body.adjusted(0, 0, -body.width() / 2, 0), self._own)
        self._paint_result(painter, body.adjusted(body.width() / 2, 0, 0, 0), self._master)

    def _paint_result(self, painter: QPainter, column: QRectF, game: Game) -> None:
        look, face = self.look, self._band(column, 62, 96)
        face.adjust((face.width() - face.height()) / 2, 0, (face.height() - face.width()) / 2, 0)
        ahead = bool(self._master.rounds) and self._margin(game) == max(map(self._margin, self._games()))
        paint_portrait(
            painter, face, character_of(game.record.seats[daily.PLAYER]), "pleased" if ahead else "calm"
        )
        name, opponent = words.seat_names(game.record.seats)
        draw_text(painter, self._band(column, 162, 26), name, look.font(Type.HEADING, bold=True), INK)
        score = "{}–{}".format(*game.rounds[0]) if game.rounds else "…"
        draw_text(
            painter, self._band(column, 190, 72), score, look.font(Type.DISPLAY), RED_INK if ahead else INK
        )
        under = self.tr("against {name}").format(name=opponent)
        if not game.rounds:
            under = self.tr("Move {number}").format(number=game.move_count + 1)
        draw_text(painter, self._band(column, 264, 24), under, look.font(), FAINT_INK)

    def _games(self) -> tuple[Game, Game]:
        return self._own, self._master

    @staticmethod
    def _margin(game: Game) -> float:
        return game.finished_rounds[0].margin(daily.PLAYER)

    def _heading(self) -> str:
        if self._given_up:
            text = self.tr("{name} could not finish the deal")
        elif not self._master.rounds:
            text = self.tr("{name} is still playing your cards…")
        elif (lead := self._margin(self._own) - self._margin(self._master)) > 0:
            text = self.tr("You did better than {name}!")
        else:
            text = self.tr("{name} did better this time") if lead else self.tr("You did as well as {name}!")
        return text.format(name=words.opponent_name(daily.MASTER))

    def _footnote(self) -> str:
        text = self.tr("The same cards, the same seat and the same opponent. There is a new deal tomorrow.")
        aided = self.tr("You used hints or undo.")
        return f"{text} {aided}" if self._own.record.aids else text

    def _speak(self) -> None:
        results = [
            words.figures(self.tr("Points"), words.seat_names(game.record.seats), game.rounds[0])
            for game in self._games()
            if game.rounds
        ]
        self.setAccessibleName(" ".join([self._heading(), *results, self._footnote()]))

    def _sheet(self) -> QRectF:
        return self.middle(620, 380).translated(0, -48 * self.look.unit)

    def _band(self, within: QRectF, top: float, height: float) -> QRectF:
        return QRectF(within.x(), within.y() + top * self.look.unit, within.width(), height * self.look.unit)

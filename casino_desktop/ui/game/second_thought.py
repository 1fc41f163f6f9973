"""The tutor's second thought. It lies on the opponents' seats, so the table and the hand stay in sight."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from casino_desktop.control.adviser import Adviser, Doubt
from casino_desktop.engine.view import View
from casino_desktop.players.characters import COACH
from casino_desktop.text import words
from casino_desktop.text.advice import warning_sentence, whole_points
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.buttons import line_up
from casino_desktop.ui.kit.look import CREAM, GOLD, LEFT, MUTED, RIGHT, Look, Type, draw_text
from casino_desktop.ui.kit.overlay import Overlay


class SecondThought(Overlay):
    shade = 0

    def __init__(self, adviser: Adviser, view: View, doubt: Doubt, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._adviser = adviser
        label = words.move_label(view.rules, view.table, doubt.move)
        self._heading = self.tr("{move}? Have another look.").format(move=label)
        self._cost = self.tr("Costs about %n point(s).", None, whole_points(doubt.cost))
        self._warning = warning_sentence(view, doubt.move)
        self.setObjectName("second-thought")
        self.setAccessibleName(f"{self._heading} {self._warning} {self._cost}")
        self.add_button(self.tr("Choose again"), adviser.take_back, primary=True)
        self.add_button(self.tr("Show me better"), adviser.show_better)
        self.add_button(self.tr("Play it anyway"), adviser.play_anyway)

    def arrange(self) -> None:
        unit = self.look.unit
        line_up(self.buttons, self._sheet().adjusted(92 * unit, 52 * unit, -8 * unit, -5 * unit), self.look)

    def paint(self, painter: QPainter) -> None:
        sheet, look, unit = self._sheet(), self.look, self.look.unit
        look.paint_panel(painter, sheet, solid=True, lit=True)
        paint_portrait(
            painter, QRectF(sheet.x() + 12 * unit, sheet.y() + 12 * unit, 74 * unit, 74 * unit), COACH
        )
        line = QRectF(sheet.x() + 100 * unit, sheet.y() + 7 * unit, sheet.width() - 116 * unit, 23 * unit)
        heading, cost = line.adjusted(0, 0, -160 * unit, 0), line.adjusted(line.width() - 155 * unit, 0, 0, 0)
        draw_text(painter, heading, self._heading, look.font(Type.HEADING, bold=True), GOLD, LEFT)
        draw_text(painter, cost, self._cost, look.font(Type.SMALL), MUTED, RIGHT)
        draw_text(painter, line.translated(0, 22 * unit), self._warning, look.font(Type.BODY), CREAM, LEFT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._adviser.take_back()
        else:
            super().keyPressEvent(event)

    def _sheet(self) -> QRectF:
        sheet = self.middle(660, 98)
        sheet.moveTop(4 * self.look.unit)
        return sheet

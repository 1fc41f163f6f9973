"""Asks which of several moves was meant, with a picture of each."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.control.table import Question, TableController
from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.text import words
from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.card_pictures import paint_groups
from casino_desktop.ui.kit.look import Look, Type, draw_text, smooth
from casino_desktop.ui.kit.sheet import Sheet
from casino_desktop.ui.table.signs import kept_inside

_OPTION_WIDTH, _OPTION_HEIGHT = 150, 112
_PADDING, _TITLE, _FOOT = 6, 30, 38
_MOST_SUMS = 4


class MoveButton(FeltButton):
    considered = Signal(Move)

    def __init__(self, view: View, move: Move, look: Look, parent: QWidget) -> None:
        super().__init__(words.move_label(view.rules, view.table, move), look, parent)
        self.move_meant = move
        self.setObjectName(f"choice-{move}")
        self.setAccessibleDescription(words.joined(map(words.card_name, move.used)))
        groups = groups_of(view.rules.core, view.table, move)
        self._groups = [[card for part in group for card in part] for group in groups] or [[move.card]]
        # Two builds can have one name, so each also says what it is made of.
        spelled = move.is_build and len(groups) <= _MOST_SUMS
        self._sums = ", ".join(words.group_sum(view.table, group) for group in groups) if spelled else ""

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.considered.emit(self.move_meant)
        return super().event(event)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ink, unit = self.paint_body(painter, rect), self.look.unit
        bold = Look(replace(self.look.settings, large_index=True), unit)
        paint_groups(painter, rect.adjusted(6 * unit, 7 * unit, -6 * unit, -40 * unit), self._groups, bold)
        caption = QRectF(rect.x() + 4 * unit, rect.bottom() - 37 * unit, rect.width() - 8 * unit, 35 * unit)
        if self._sums:
            draw_text(
                painter, caption.adjusted(0, 18 * unit, 0, 0), self._sums, self.look.font(Type.SMALL), ink
            )
            caption.setHeight(19 * unit)
        draw_text(
            painter, caption, self.label, self.look.font(Type.BODY, bold=True), ink, wrap=not self._sums
        )


class Chooser(Sheet):
    def __init__(
        self, table: TableController, question: Question, view: View, look: Look, felt: QWidget
    ) -> None:
        super().__init__(look, felt)
        self.question = question
        self._table = table
        self.setObjectName("chooser")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        usual = (
            self.tr("{card} can capture. Lay it down anyway?")
            if question.before_trail
            else self.tr("What shall {card} do?")
        )
        self.setAccessibleName(usual.format(card=words.card_sign(question.card)))
        self._options = [MoveButton(view, move, look, self) for move in question.moves]
        for option in self._options:
            option.clicked.connect(self._choose)
            option.considered.connect(table.show_move)
        self.buttons += self._options
        if question.before_trail:
            self.add_button(self.tr("Stop asking"), self._stop_asking)
        self.add_button(self.tr("Cancel"), table.cancel)
        self._foot = self.buttons[len(self._options) :]

    def open_by(self, card: QRectF, look: Look) -> None:
        """Appears under the card and over the hand, so the table that it asks about stays in sight."""
        self.look, unit, felt = look, look.unit, self.parentWidget()
        assert felt is not None
        count = len(self._options)
        each = min(_OPTION_WIDTH * unit, (felt.width() - 4 * _PADDING * unit) / count)
        width = max(count, 2) * each + 2 * _PADDING * unit
        height = (_TITLE + _OPTION_HEIGHT + _FOOT + _PADDING) * unit
        self._title = QRectF(12 * unit, 4 * unit, width - 24 * unit, (_TITLE - 4) * unit)
        rect = QRectF(card.center().x() - width / 2, felt.height(), width, height)
        self.setGeometry(kept_inside(rect, felt, _PADDING * unit).toRect())
        for index, option in enumerate(self._options):
            x = (width - count * each) / 2 + index * each
            option.place(QRectF(x, _TITLE * unit, each, _OPTION_HEIGHT * unit), look)
        left = (width - len(self._foot) * _OPTION_WIDTH * unit) / 2
        for index, button in enumerate(self._foot):
            x, y = left + index * _OPTION_WIDTH * unit, height - (_FOOT + _PADDING) * unit
            button.place(QRectF(x, y, _OPTION_WIDTH * unit, _FOOT * unit), look)
        self.show()
        self.raise_()

    def focus_first(self) -> None:
        self._options[0].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._table.cancel()
        elif 0 <= event.key() - Qt.Key.Key_1 < len(self._options):
            self._options[event.key() - Qt.Key.Key_1].click()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.look.paint_panel(smooth(painter), QRectF(self.rect()), solid=True)
            draw_text(painter, self._title, self.accessibleName(), self.look.font(Type.BODY), wrap=True)

    def _choose(self) -> None:
        if isinstance(option := self.sender(), MoveButton):
            self._table.choose(option.move_meant)

    def _stop_asking(self) -> None:
        self._table.preferences.update(ask_before_trail=False)
        self._table.choose(Move(self.question.card))

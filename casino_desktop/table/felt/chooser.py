"""Asks which of several moves was meant, with a picture of each."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from casino_desktop.engine.grouping import groups_of
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_pictures import paint_groups
from casino_desktop.kit.keys import latin_key
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import Look, Type, draw_text
from casino_desktop.kit.sheet import BandSheet
from casino_desktop.table.controller import Question, TableController
from casino_desktop.table.felt.signs import wrapped_size
from casino_desktop.text import prompts, words

_OPTION_WIDTH, _NARROWEST, _PICTURE, _PADDING = 180, 108, 48, 9


class MoveButton(FeltButton):
    considered = Signal(Move)

    def __init__(self, view: View, move: Move, look: Look, parent: QWidget) -> None:
        super().__init__(words.move_label(view.rules, view.table, move), look, parent)
        self.move_meant = move
        self.room = 0
        self.setObjectName(f"choice-{move}")
        self.setAccessibleName(words.spoken(self.label, view.rules))
        self.setAccessibleDescription(words.joined(words.card_name(card, view.rules) for card in move.used))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        groups = groups_of(view.rules.core, view.table, move, view.open_piles)
        self._groups = [[card for part in group for card in part] for group in groups] or [[move.card]]
        self._sums = words.build_sums(view.table, move, groups)

    def sizeHint(self) -> QSize:
        return QSize(
            self.room, round(sum(self._text_heights()) + (_PICTURE + 2 * _PADDING + 2) * self.look.unit)
        )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.considered.emit(self.move_meant)
        return super().event(event)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        ink, look, padding = self.paint_body(painter, rect), self.look, _PADDING * self.look.unit
        inside = QRectF(self.rect()).adjusted(padding, padding, -padding, -padding)
        picture = QRectF(inside.x(), inside.y(), inside.width(), _PICTURE * look.unit)
        paint_groups(
            painter, picture, self._groups, Look(replace(look.settings, large_index=True), look.unit)
        )
        label_height, sums_height = self._text_heights()
        label = QRectF(inside.x(), picture.bottom() + 2 * look.unit, inside.width(), label_height + 1)
        draw_text(painter, label, self.label, look.font(Type.BODY, bold=True), ink, wrap=True, deck=look.deck)
        sums = QRectF(inside.x(), label.bottom() - 1, inside.width(), sums_height + 1)
        draw_text(painter, sums, self._sums, look.font(Type.SMALL), ink, wrap=True)

    def _text_heights(self) -> tuple[float, float]:
        width = self.room - 2 * _PADDING * self.look.unit
        label = wrapped_size(self.look.font(Type.BODY, bold=True), self.label, width).height()
        sums = wrapped_size(self.look.font(Type.SMALL), self._sums, width).height() if self._sums else 0
        return label, sums


class Chooser(BandSheet):
    def __init__(
        self, table: TableController, question: Question, view: View, look: Look, felt: QWidget
    ) -> None:
        super().__init__(look, felt)
        self.question = question
        self._table = table
        self.setObjectName("chooser")
        self._title = prompts.question_title(question.card, question.before_trail)
        self.setAccessibleName(words.spoken(self._title))
        self._options = [MoveButton(view, move, look, self) for move in question.moves]
        for option in self._options:
            option.clicked.connect(self._choose)
            option.considered.connect(table.show_move)
        self.buttons += self._options
        if question.before_trail:
            self.add_button(self.tr("Stop asking"), self._stop_asking)
        self.add_button(self.tr("Cancel"), table.cancel)

    def widest(self, look: Look) -> float:
        return (len(self._options) + 1) * _OPTION_WIDTH * look.unit

    def contents(self, look: Look, width: int) -> QLayout:
        """Lays out the choices, with the question and its other buttons beside them or else above."""
        count, others = len(self._options), self.buttons[len(self._options) :]
        narrowest = _NARROWEST * look.font().pixelSize() / Type.BODY.value
        title = Text(self._title, look, align=Qt.AlignmentFlag.AlignCenter)
        side_width = max(look.px(128), *(button.sizeHint().width() for button in others))
        beside = (width - side_width) / count >= narrowest
        room = width - side_width if beside else width
        columns = count if room / count >= narrowest else -(-count // 2)
        grid = QGridLayout()
        grid.setSpacing(0)
        for index, option in enumerate(self._options):
            option.room = room // columns
            grid.addWidget(option, *divmod(index, columns))
        if beside:
            title.setFixedWidth(side_width)
            return row(stack(None, title, None, *others), Grow(grid))
        return stack(row(title, *others), grid)

    def focus_first(self) -> None:
        self._options[0].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = latin_key(event)
        if key == Qt.Key.Key_Escape:
            self._table.cancel()
        elif 0 <= key - Qt.Key.Key_1 < len(self._options):
            self._options[key - Qt.Key.Key_1].click()

    def _choose(self) -> None:
        if isinstance(option := self.sender(), MoveButton):
            self._table.choose(option.move_meant)

    def _stop_asking(self) -> None:
        self._table.preferences.update(ask_before_trail=False)
        self._table.choose(Move(self.question.card))

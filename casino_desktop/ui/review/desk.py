"""A table with a column of notes and buttons beside it, for the review and the puzzles."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.control.table import TableController
from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.look import CREAM, GOLD, INK, LEFT, NIGHT, PAPER, Look, Type, draw_text, smooth
from casino_desktop.ui.kit.page import Page
from casino_desktop.ui.kit.panel import Panel
from casino_desktop.ui.table.felt import Felt

_COLUMN, _MARGIN = 252, 8
_TOP_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop


class Placeable(Protocol):
    def place(self, rect: QRectF, look: Look) -> None: ...


# A row's height in the look's units, or 0 for the one that takes what is left; its widgets with their shares.
Row = tuple[float, Sequence[tuple[Placeable, float]]]


class Desk(Page):
    def __init__(self, table: TableController) -> None:
        super().__init__()
        self.table = table
        self.felt = Felt(self.table, self)
        self.look = Look(table.preferences.now)
        self.felt.sounded.connect(self.sounded)
        table.preferences.changed.connect(self.arrange)

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def button(self, text: str, on_click: Callable[[], object], primary: bool = False) -> FeltButton:
        return FeltButton(text, self.look, self, on_click, primary)

    def order_tabs(self) -> None:
        widgets = [widget for _, row in self.rows() for widget, _ in row if isinstance(widget, QWidget)]
        stops = [widget for widget in widgets if widget.focusPolicy() != Qt.FocusPolicy.NoFocus]
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def arrange(self) -> None:
        self.look = look = Look.for_size(self.table.preferences.now, self.width(), self.height())
        unit, rows = look.unit, self.rows()
        self.felt.setGeometry(0, 0, self.width() - round(_COLUMN * unit), self.height())
        spare = self.height() / unit - 2 * _MARGIN - sum(height for height, _ in rows)
        top = _MARGIN * unit
        for height, widgets in rows:
            left = self.felt.width() + _MARGIN * unit
            per_share = (_COLUMN - 2 * _MARGIN) * unit / sum(share for _, share in widgets)
            for widget, share in widgets:
                rect = QRectF(left, top, share * per_share, (height or spare) * unit)
                widget.place(rect, look)
                left = rect.right()
            top += (height or spare) * unit
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), NIGHT)
            painter.fillRect(QRectF(self.felt.width(), 0, self.look.unit, self.height()), GOLD)


class Caption(Panel):
    """A line or two of plain words in the column."""

    def __init__(self, look: Look, parent: QWidget, size: Type = Type.BODY, colour: QColor = CREAM) -> None:
        super().__init__(look, parent)
        self._size, self._colour = size, colour

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        title = self._size is Type.HEADING
        font = self.look.font(self._size, bold=title)
        draw_text(painter, rect, self.accessibleName(), font, self._colour, wrap=not title)


class Note(Panel):
    """What the coach says, on paper."""

    heading = words = ""
    _ink = INK

    def say(self, heading: str, words: str, ink: QColor = INK) -> None:
        self.heading, self.words, self._ink = heading, words, ink
        self.refresh(f"{heading}. {words}")

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        sheet = rect.adjusted(4 * unit, 3 * unit, -4 * unit, -5 * unit)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(PAPER)
        painter.drawRoundedRect(sheet, 8 * unit, 8 * unit)
        text = sheet.adjusted(10 * unit, 7 * unit, -10 * unit, -6 * unit)
        bold = self.look.font(Type.BODY, bold=True)
        line = QRectF(text.x(), text.y(), text.width(), QFontMetricsF(bold).height() + 3 * unit)
        draw_text(painter, line, self.heading, bold, self._ink, LEFT)
        body = text.adjusted(0, line.height() + unit, 0, 0)
        draw_text(painter, body, self.words, self.look.font(Type.BODY), INK, _TOP_LEFT, wrap=True)


class ArrowButton(FeltButton):
    """A chevron, pointing left for a step of -1, and perhaps a short word beside it."""

    def __init__(
        self, text: str, step: int, word: str, look: Look, parent: QWidget, on_click: Callable[[], object]
    ) -> None:
        super().__init__(text, look, parent, on_click)
        self._step, self._word = step, word

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit, middle = self.look.unit, rect.center()
        ink = self.paint_body(smooth(painter), rect)
        if self._word:
            middle += QPointF(self._step * (rect.width() / 2 - 10 * unit), 0)
            room = rect.adjusted(11 * unit, 0, -11 * unit, 0).translated(-5 * unit * self._step, 0)
            draw_text(painter, room, self._word, self.look.font(Type.SMALL, bold=True), ink)
        painter.setPen(QPen(ink, 2 * unit, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
        reach = 2.5 * unit * self._step
        corners = ((-reach, -5 * unit), (reach, 0), (-reach, 5 * unit))
        painter.drawPolyline([middle + QPointF(*corner) for corner in corners])

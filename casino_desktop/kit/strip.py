"""A bar above a table, with a title, some words and buttons."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import GOLD, NIGHT, Look
from casino_desktop.kit.sheet import Sheet

_LEAST_HEIGHT = 50


class Strip(Sheet):
    """A bar along the top of a page, as tall as its words need."""

    keeps_focus = False

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.title = self.words = ""

    def set_words(self, title: str, words: str = "") -> None:
        """Changes the words. Its height may change, so its page must arrange itself afterwards."""
        self.title, self.words = title, words
        self.setAccessibleName(f"{title}. {words}" if words else title)
        if self.is_built:
            self.place(self.width(), self.look)

    def contents(self) -> QLayout:
        """Makes its layout, each time that it is placed."""
        look, buttons = self.look, self.button_row()
        title, words = Text(self.title, look, colour=GOLD, bold=True), Text(self.words, look)
        below = [words] if self.words else []
        if buttons.sizeHint().width() > self.width() * 0.4:
            top = row(Grow(title), buttons, gap=look.px(8))
            layout: QLayout = stack(top, *below)
        else:
            layout = row(Grow(stack(None, title, *below, None)), buttons, gap=look.px(8))
        layout.setContentsMargins(look.px(16), look.px(3), look.px(8), look.px(5))
        return layout

    def button_row(self) -> QLayout:
        return row(*self.buttons)

    def place(self, width: int, look: Look) -> None:
        """Lays it along the top of its parent. Hidden buttons take no room."""
        self.look = look
        self.resize(width, self.height())
        holder = self.rebuild(self.contents)
        tall = max(look.px(_LEAST_HEIGHT), self.height_for(holder, width))
        self.setGeometry(0, 0, width, tall)
        holder.setGeometry(self.rect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(rect, NIGHT)
            painter.fillRect(rect.adjusted(0, rect.height() - self.look.unit, 0, 0), GOLD)

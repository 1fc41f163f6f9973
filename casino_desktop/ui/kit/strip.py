"""A bar above a table, with a title, some words and buttons."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.ui.kit.look import CREAM, GOLD, LEFT, NIGHT, Look, Type, draw_text, smooth
from casino_desktop.ui.kit.sheet import Sheet


class Strip(Sheet):
    keeps_focus = False

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._title = self._words = ""

    def set_words(self, title: str, words: str = "") -> None:
        self._title, self._words = title, words
        self.setAccessibleName(f"{title}. {words}" if words else title)
        self.update()

    def place(self, width: int, look: Look, height: float = 50) -> None:
        """Lies along the top. `height` is in the look's units. Hidden buttons take no room."""
        self.look = look
        self.setGeometry(0, 0, width, round(height * look.unit))
        right = width - 8 * look.unit
        for button in reversed(self.buttons):
            button.look = look
            size = button.sizeHint()
            if not button.isHidden() or not self.isVisible():
                right -= size.width()
            button.place(
                QRectF(right, (self.height() - size.height()) / 2, size.width(), size.height()), look
            )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, rect = self.look.unit, QRectF(self.rect())
        right = min((button.x() for button in self.buttons if not button.isHidden()), default=self.width())
        text = QRectF(16 * unit, 4 * unit, right - 24 * unit, rect.height() - 9 * unit)
        with QPainter(self) as painter:
            smooth(painter).fillRect(rect, NIGHT)
            painter.fillRect(rect.adjusted(0, rect.height() - unit, 0, 0), GOLD)
            title = QRectF(text.x(), text.y(), text.width(), 20 * unit) if self._words else text
            draw_text(painter, title, self._title, self.look.font(Type.BODY, bold=True), GOLD, LEFT)
            words = text.adjusted(0, 20 * unit, 0, 0)
            draw_text(painter, words, self._words, self.look.font(Type.BODY), CREAM, LEFT, wrap=True)

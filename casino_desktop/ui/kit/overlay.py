"""A sheet that lies over the table until one of its buttons is pressed."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.ui.kit.look import Look, smooth
from casino_desktop.ui.kit.sheet import Sheet


class Overlay(Sheet):
    """Shades the table."""

    shade = 200

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.dismiss: Callable[[], None] | None = None  # for Esc, on a sheet that only interrupts the game
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def cover(self, felt: QWidget, look: Look) -> None:
        self.look = look
        self.setGeometry(felt.geometry())
        self.arrange()
        self.update()

    def arrange(self) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def middle(self, width: float, height: float) -> QRectF:
        rect = QRectF(0, 0, width * self.look.unit, height * self.look.unit)
        rect.moveCenter(QRectF(self.rect()).center())
        return rect

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            smooth(painter).fillRect(self.rect(), QColor(4, 12, 9, self.shade))
            self.paint(painter)

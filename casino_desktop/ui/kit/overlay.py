"""A sheet that lies over the table until one of its buttons is pressed."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QWidget

from casino_desktop.ui.kit.look import Look
from casino_desktop.ui.kit.sheet import Sheet


class Overlay(Sheet):
    """It takes the pointer from the whole table, even where it shows nothing."""

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.dismiss: Callable[[], None] | None = None  # for Esc, on a sheet that only interrupts the game
        self._left_open: QWidget | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def leave_open(self, button: QWidget) -> None:
        """Lets the pointer through to one of the felt's buttons."""
        self._left_open = button
        button.installEventFilter(self)

    def cover(self, felt: QWidget, look: Look) -> None:
        self.look = look
        self.setGeometry(felt.geometry())
        self._cut_opening()
        self.arrange()
        self.update()

    def arrange(self) -> None:
        raise NotImplementedError

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
            self._cut_opening()
        return False

    def _cut_opening(self) -> None:
        if self._left_open:
            self.setMask(QRegion(self.rect()) - QRegion(self._left_open.geometry()))

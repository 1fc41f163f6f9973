"""Lets the arrow keys go among buttons by where they lie."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QWidget

_ACROSS = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}
_DOWN = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}


class ArrowKeys(QObject):
    """Left and Right go through the buttons in order, and Up and Down to the nearest in the next row.

    A button group would do that too, but it does not scroll to the button.
    """

    def __init__(self, buttons: Sequence[QWidget]) -> None:
        super().__init__(buttons[0])
        self._buttons = list(buttons)
        for button in buttons:
            button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        assert isinstance(watched, QWidget)
        if step := _ACROSS.get(event.key()):
            _focus(self._buttons[(self._buttons.index(watched) + step) % len(self._buttons)])
        elif step := _DOWN.get(event.key()):
            _focus(self._in_next_row(watched, step))
        return bool(step)

    def _in_next_row(self, button: QWidget, step: int) -> QWidget:
        here = _place(button)

        def distance(other: QWidget) -> tuple[int, int]:
            there = _place(other)
            return step * (there.top() - here.top()), abs(there.left() - here.left())

        return min((other for other in self._buttons if distance(other)[0] > 0), key=distance, default=button)


def _place(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def _focus(button: QWidget) -> None:
    button.setFocus(Qt.FocusReason.TabFocusReason)
    for area in button.window().findChildren(QScrollArea):
        area.ensureWidgetVisible(button)  # which an area that does not hold it ignores

"""Keeps the rest of a double or triple click off a button that the first clicks brought up."""

from collections.abc import Iterable

from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication


class RepeatClickFilter(QObject):
    """An event filter for such buttons. Without it a triple click could uncover the next player's hand."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._at = QPointF()
        self._since = QElapsedTimer()

    def guard(self, buttons: Iterable[QObject]) -> None:
        for button in buttons:
            button.installEventFilter(self)

    def note(self, press: QMouseEvent) -> None:
        self._at = press.globalPosition()
        self._since.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        presses = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick
        if event.type() not in presses or not isinstance(event, QMouseEvent) or not self._since.isValid():
            return False
        near = (event.globalPosition() - self._at).manhattanLength() < QApplication.startDragDistance()
        if not near or self._since.hasExpired(QApplication.doubleClickInterval()):
            return False
        self.note(event)
        return True

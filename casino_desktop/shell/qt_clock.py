"""The clock of a program that runs Qt's event loop."""

import contextlib
from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from casino_desktop.clock import local_time


class DelayedCall:
    """One delayed call, which can be cancelled."""

    def __init__(self, seconds: float, action: Callable[[], object], parent: QObject) -> None:
        self._action = action
        self._timer: QTimer | None = QTimer(parent, singleShot=True)
        self._timer.timeout.connect(lambda: self._ring())
        self._timer.start(round(seconds * 1000))

    def cancel(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer.deleteLater()
            self._timer = None

    def _ring(self) -> None:
        self.cancel()
        self._action()


class QtClock(QObject):
    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def now(self) -> datetime:
        return local_time()

    def call_later(self, seconds: float, action: Callable[[], object]) -> DelayedCall:
        return DelayedCall(seconds, action, self)

    def call_soon_threadsafe(self, action: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # the app has quit
            self._posted.emit(action)

    def _run(self, action: Callable[[], object]) -> None:
        action()

"""Logs and reports errors that nothing caught. It imports little, so that it works when loading fails."""

import sys
import traceback
from collections.abc import Callable
from types import TracebackType

from PySide6 import QtWidgets
from PySide6.QtCore import QCoreApplication, Qt, QTimer, qVersion

from casino_desktop.storage.crash_log import log_error
from casino_desktop.text.causes import cause_of

translate = QCoreApplication.translate


def _log(error: BaseException) -> str:
    """Logs an error, and returns a sentence on where the details are."""
    sys.__excepthook__(type(error), error, error.__traceback__)
    try:
        return translate("Crashes", "The details are in {path}").format(path=log_error(error, qVersion()))
    except OSError as failure:
        text = translate("Crashes", "The details could not be written to a log. {cause}")
        return text.format(cause=cause_of(failure))


class CrashHandler:
    """Stands in for `sys.excepthook`: logs an error at once, and has the player told from the event loop.

    The message waits because the error may come in the middle of painting or of a layout, or before there
    is a window. An error in painting counts once for each place, since closing the message paints again.
    """

    def __init__(self) -> None:
        self._tell: Callable[[str], None] | None = None
        self._untold = ""
        self._failed_paints: set[tuple[str, int | None]] = set()

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        stack = traceback.extract_tb(trace)
        if any(frame.name in ("paintEvent", "paint") for frame in stack):
            if (place := (stack[-1].filename, stack[-1].lineno)) in self._failed_paints:
                return
            self._failed_paints.add(place)
        details = _log(error)
        if not self._untold:
            self._untold = details
            QTimer.singleShot(0, self._tell_now)

    def report_to(self, tell: Callable[[str], None]) -> None:
        """Sets who shows the message, given the sentence on the log. Call it before the event loop runs."""
        self._tell = tell

    def _tell_now(self) -> None:
        try:
            if self._tell:
                self._tell(self._untold)
        except Exception as error:  # only logged, or one message would call for the next without end
            _log(error)
        self._untold = ""


def tell_failed_start(error: Exception) -> None:
    """Logs an error that came before there was a window, and shows it in a plain message box."""
    text = translate("Crashes", "Casino could not start, because of a fault of its own. Your games are kept.")
    details = _log(error)
    _app = QCoreApplication.instance() or QtWidgets.QApplication([])
    message_box = QtWidgets.QMessageBox  # named late, since that is when PySide builds the class
    box = message_box(message_box.Icon.Critical, translate("Crashes", "Casino"), f"{text}\n\n{details}")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()

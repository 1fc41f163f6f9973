"""What becomes of an error that nothing caught. It needs as little of the app as can be."""

import sys

from PySide6.QtCore import QCoreApplication, Qt, qVersion
from PySide6.QtWidgets import QApplication, QMessageBox

from casino_desktop.storage.crash_log import log_error
from casino_desktop.text.causes import cause_of

translate = QCoreApplication.translate


def logged(error: BaseException) -> str:
    """Logs an error, and returns a sentence on where the details are."""
    sys.__excepthook__(type(error), error, error.__traceback__)
    try:
        return translate("Crashes", "The details are in {path}").format(path=log_error(error, qVersion()))
    except OSError as failure:
        text = translate("Crashes", "The details could not be written to a log. {cause}")
        return text.format(cause=cause_of(failure))


def tell_failed_start(error: Exception) -> None:
    text = translate("Crashes", "Casino could not start, because of a fault of its own. Your games are kept.")
    details = logged(error)
    _app = QApplication.instance() or QApplication([])
    box = QMessageBox(QMessageBox.Icon.Critical, translate("Crashes", "Casino"), f"{text}\n\n{details}")
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()

"""Makes the Qt application and its window, and stands guard over them."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QObject, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from casino_desktop import __version__
from casino_desktop.control.qt_clock import QtClock
from casino_desktop.control.services import Services
from casino_desktop.engine.game import Game
from casino_desktop.ui.app.files import Files
from casino_desktop.ui.app.language import use_language
from casino_desktop.ui.app.window import Window
from casino_desktop.ui.art.icon import app_icon

_ICON_DELAY_MS = 150  # drawing it at every size would hold up the home


class _FileOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self._files = files

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._files.open(Path(event.file()))
            return True
        return False


def guard(window: Window) -> None:
    """From now on an uncaught error is logged and told, and the game goes on."""
    sys.excepthook = lambda kind, error, trace: window.recover_from(error)


def _new_application(argv: list[str]) -> QApplication:
    """With no display Qt would abort, and blame a plugin or a library that is not at fault."""
    said: list[str] = []

    def hear(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        if "no Qt platform plugin could be initialized" not in text:
            said.append(text)
            return
        causes = [line for line in said if "platform plugin" not in line]
        print(*causes, "Casino Desktop found no display. Start it from a desktop.", sep="\n", file=sys.stderr)
        os._exit(1)

    qInstallMessageHandler(hear)
    app = QApplication(argv)
    qInstallMessageHandler(None)
    for line in said:
        print(line, file=sys.stderr)
    return app


def run(argv: list[str], *, game: Game | None, file: Path | None, seed: int | None) -> int:
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else _new_application(argv)
    app.setApplicationName("casino-desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("casino-desktop")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    services = Services(QtClock())
    use_language(services.preferences.now.language)
    window = Window(services)
    guard(window)
    if sys.platform == "darwin":
        app.installEventFilter(_FileOpener(window.files))
    window.show()
    if game:
        window.navigator.take_up(game)
    elif file:
        window.files.open(file)
    elif seed is not None:
        window.navigator.game.new_game(seed)
    QTimer.singleShot(0, window.report_start)
    QTimer.singleShot(_ICON_DELAY_MS, lambda: app.setWindowIcon(app_icon()))
    gc.freeze()  # what has been loaded stays, so no collection in the middle of a drag need look at it
    gc.enable()
    status = app.exec()
    window.navigator.close()
    services.close()
    return status

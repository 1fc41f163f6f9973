"""Makes the Qt application and its window, and stands guard over them."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMessageLogContext, QObject, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from casino_desktop import __version__
from casino_desktop.control.services import Services
from casino_desktop.ui.app.language import use_language
from casino_desktop.ui.app.window import Window
from casino_desktop.ui.art.icon import app_icon

if TYPE_CHECKING:
    from casino_desktop.engine import Game

# A window that opens minimised or out of sight is never painted.
_LONGEST_BARE_MS = 250


class _FileOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: Window, furnish: Callable[[], None]) -> None:
        super().__init__(window)
        self._window, self._furnish = window, furnish

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._furnish()
            self._window.files.open(Path(event.file()))
            return True
        return False


def guard(window: Window) -> None:
    """From now on an uncaught error is logged and told, and the game goes on."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        window.notices.crashed(error)

    sys.excepthook = hook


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
    services = Services()
    use_language(services.preferences.now.language)
    window = Window(services, bare=True)

    def furnish() -> None:
        if window.centralWidget() is not None:
            return
        app.setWindowIcon(app_icon())
        window.furnish()
        guard(window)
        window.show()
        if game:
            window.play(game)
        elif file:
            window.files.open(file)
        elif seed is not None:
            window.new_game(seed)
        QTimer.singleShot(0, window.notices.report_start)

    if sys.platform == "darwin":
        app.installEventFilter(_FileOpener(window, furnish))
    if game or file or seed is not None:
        furnish()  # whoever names a game expects its cards as soon as there is a window
    else:
        window.show()
        window.painted_bare.connect(lambda: QTimer.singleShot(0, furnish))
        QTimer.singleShot(_LONGEST_BARE_MS, furnish)
    status = app.exec()
    services.close()
    return status

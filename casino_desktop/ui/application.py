"""Makes the Qt application and its window, and stands guard over them."""

import signal
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from casino_desktop import __version__
from casino_desktop.control.services import Services
from casino_desktop.engine import Game
from casino_desktop.ui.art.icon import app_icon
from casino_desktop.ui.language import use_language
from casino_desktop.ui.theme import apply_theme
from casino_desktop.ui.window import Window


class _FileOpener(QObject):
    """macOS hands over a double-clicked file as an event, not as an argument."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.files.open(Path(event.file()))
            return True
        return False


def guard(window: Window) -> None:
    """From now on an uncaught error is logged and told, and the game goes on."""

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        sys.__excepthook__(kind, error, trace)
        window.notices.crashed(error)

    sys.excepthook = hook


def run(argv: list[str], *, game: Game | None, file: Path | None, seed: int | None) -> int:
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else QApplication(argv)
    app.setApplicationName("casino-desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("casino-desktop")
    app.setWindowIcon(app_icon())
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    services = Services()
    use_language(services.preferences.now.language)
    apply_theme(app, services.preferences.now)
    window = Window(services)
    guard(window)
    if sys.platform == "darwin":
        app.installEventFilter(_FileOpener(window))
    window.show()
    if game:
        window.play(game)
    elif file:
        window.files.open(file)
    elif seed is not None:
        window.new_game(seed)
    QTimer.singleShot(0, window.notices.report_start)
    status = app.exec()
    services.close()
    return status

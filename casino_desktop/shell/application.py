"""Makes the Qt application and its window, and runs them."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal, qInstallMessageHandler, qVersion
from PySide6.QtGui import QAccessibilityHints, QFileOpenEvent
from PySide6.QtWidgets import QApplication

from casino_desktop import __version__
from casino_desktop.engine.game import Game
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.services import Services
from casino_desktop.kit.art.icon import app_icon
from casino_desktop.kit.theme import STYLE
from casino_desktop.shell.crashes import CrashHandler
from casino_desktop.shell.language import use_language
from casino_desktop.shell.preloading import preload
from casino_desktop.shell.qt_clock import QtClock
from casino_desktop.shell.window import Window
from casino_desktop.storage.crash_log import watch_for_hard_crashes

_HOME_FIRST_MS = 150  # how long other work waits, so as not to hold up the home


class _Application(QApplication):
    """The application, with a signal for a double-clicked file, which macOS hands over as an event."""

    file_opened = Signal(Path)

    def __init__(self) -> None:
        # Cocoa sends the whole command line that way too, and Qt drops only what is among its own arguments.
        given = sys.orig_argv[1:] if sys.platform == "darwin" else []
        super().__init__([*sys.argv[:1], "-style", STYLE, *given])
        self.setProperty("style", STYLE)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and QtCore.QFileInfo(event.file()).isFile():
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


class _AfterFirstFrame(QObject):
    """Runs an action once a window has been painted for the first time."""

    def __init__(self, window: QObject, action: Callable[[], None]) -> None:
        super().__init__(window)
        self._action = action
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:  # Qt paints while it handles this
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self._action)
        return False


def follow_contrast(hints: QAccessibilityHints, preferences: Preferences) -> None:
    def follow(contrast: Qt.ContrastPreference) -> None:
        preferences.follow_system_contrast(contrast is Qt.ContrastPreference.HighContrast)

    follow(hints.contrastPreference())
    hints.contrastPreferenceChanged.connect(follow)


def _new_application() -> QApplication:
    """Makes the application. With no display it says so and exits, where Qt would blame a plugin."""
    messages: list[str] = []

    def on_message(kind: object, context: object, text: str) -> None:
        if "no Qt platform plugin could be initialized" not in text:
            messages.append(text)
            return
        causes = [line for line in messages if "platform plugin" not in line]
        print(*causes, "Casino Desktop found no display. Start it from a desktop.", sep="\n", file=sys.stderr)
        os._exit(1)

    qInstallMessageHandler(on_message)
    app = _Application()
    qInstallMessageHandler(None)
    for line in messages:
        print(line, file=sys.stderr)
    return app


def run(*, game: Game | None, file: Path | None, seed: int | None) -> int:
    """Shows the window until it is closed, and returns the exit status."""
    watch_for_hard_crashes(qVersion())
    running = QApplication.instance()
    app = running if isinstance(running, QApplication) else _new_application()
    sys.excepthook = crash_handler = CrashHandler()
    app.setApplicationName("casino-desktop")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("casino-desktop")
    hints = app.styleHints()  # PySide disowns the accessibility hints as soon as nothing holds these
    # On macOS, Tab would pass by whatever takes no focus from a click, such as the move list.
    hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # every move is already saved
    services = Services(QtClock())
    follow_contrast(hints.accessibility(), services.preferences)
    use_language(services.preferences.now.language)
    window = Window(services, delay_menus=True)
    crash_handler.report_to(window.recover)
    if isinstance(app, _Application):
        app.file_opened.connect(window.files.open)
    window.show()
    if game:
        window.navigator.take_up(game)
    elif file:
        window.files.open(file)
    elif seed is not None:
        window.navigator.game.new_game(seed)
    _AfterFirstFrame(window.windowHandle(), window.report_start)
    QTimer.singleShot(_HOME_FIRST_MS, lambda: app.setWindowIcon(app_icon()))
    QTimer.singleShot(2 * _HOME_FIRST_MS, lambda: preload(window.navigator.game.MODULES))
    gc.freeze()  # or the first collection would look at all that has been loaded
    gc.enable()
    status = app.exec()
    window.navigator.close()
    services.close()
    return status

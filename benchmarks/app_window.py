"""The real window with a throwaway home, for the benchmarks that drive it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from casino_desktop.household.services import Services
from casino_desktop.shell.language import use_language
from casino_desktop.shell.qt_clock import QtClock
from casino_desktop.shell.window import Window
from tests.support.driver import Driver
from tests.support.hurried import HurriedClock, think_inline


@contextmanager
def opened(width: int, height: int, hurried: bool = False) -> Iterator[tuple[Driver, Path]]:
    """`hurried` makes the computers answer in this process and without their pause."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["CASINO_DESKTOP_HOME"] = home
        _app = QApplication.instance() or QApplication([])
        if hurried:
            think_inline()
        services = Services(HurriedClock() if hurried else QtClock())
        services.preferences.update(muted=True, speed="off", language="en")
        use_language("en")
        window = Window(services)
        window.resize(width, height)
        window.move(0, 0)  # a part that lay off the screen would cost nothing to show
        window.show()
        QTest.qWaitForWindowExposed(window)
        try:
            yield Driver(window), Path(home)
        finally:
            window.close()

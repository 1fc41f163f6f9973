"""The real window with a throwaway home, for the benchmarks that drive it."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from casino_desktop.control import game_client as match
from casino_desktop.control import services
from casino_desktop.ui.app.language import use_language
from casino_desktop.ui.app.window import Window
from casino_desktop.ui.kit.theme import apply_theme
from tests.ui.driver import Driver, InlineThinker


@contextmanager
def opened(width: int, height: int, hurried: bool = False) -> Iterator[tuple[Driver, Path]]:
    """`hurried` makes the computers answer in this process and without their pause."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["CASINO_DESKTOP_HOME"] = home
        app = QApplication.instance() or QApplication([])
        if hurried:
            services.Thinker, match._SHORTEST_PAUSE_MS = InlineThinker, 0
        shared = services.Services()
        shared.preferences.update(muted=True, speed="off", language="en")
        use_language("en")
        apply_theme(app, shared.preferences.now)
        window = Window(shared)
        window.resize(width, height)
        window.show()
        QTest.qWaitForWindowExposed(window)
        try:
            yield Driver(window), Path(home)
        finally:
            window.close()

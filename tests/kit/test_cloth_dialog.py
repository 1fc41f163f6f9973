"""What holds for every dialog."""

import pytest
import shiboken6
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QScrollArea

from casino_desktop.features.setup.pages.about import AboutDialog
from casino_desktop.kit.messages import tell
from tests.support.driver import flush
from tests.support.legibility import faults, use_large_text

NAME = "<b>Åse</b> & 李"
DIALOGS = {
    "about": AboutDialog,
    "question": lambda window: tell(window, NAME, "Shall it go on? " * 12, "Go on"),
    "long message": lambda window: tell(window, NAME, f"{NAME} " * 400),
}
each_dialog = pytest.mark.parametrize("make", DIALOGS.values(), ids=DIALOGS)
# What is left of 1920×1080 at 200%, 1366×768 at 150% and 1024×600 beside a task bar.
SCREENS = [(960, 492), (910, 464), (1024, 552)]


@pytest.fixture
def on_screen(monkeypatch):
    return lambda *size: monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(*size))


@each_dialog
def test_it_fits_a_small_screen_in_large_norwegian(launch, opened, on_screen, make):
    player = launch("nb")
    use_large_text(player)
    player.window.resize(1280, 860)
    for width, height in SCREENS:
        on_screen(width, height)
        dialog = opened(make(player.window))
        assert faults(dialog) == []
        assert dialog.width() <= width
        assert dialog.height() <= height - 30
        dialog.close()


@pytest.mark.parametrize("make", [DIALOGS["about"], DIALOGS["question"]])
def test_it_grows_with_its_window_and_shows_all_that_it_says(window, opened, on_screen, make):
    on_screen(3840, 2160)
    widths = []
    for size in (1366, 768), (3840, 2100):
        window.resize(*size)
        dialog = opened(make(window))
        assert faults(dialog) == []
        assert dialog.findChild(QScrollArea).verticalScrollBar().maximum() == 0
        widths.append(dialog.width())
        dialog.close()
    assert widths[1] > 2.5 * widths[0]


def test_a_path_too_long_for_a_line_can_be_scrolled_to(window, opened):
    area = opened(tell(window, "Title", "W" * 200)).findChild(QScrollArea)
    flush()
    assert area.horizontalScrollBar().maximum() > 0
    assert area.verticalScrollBar().maximum() == 0


@each_dialog
def test_escape_closes_and_deletes_it(window, opened, make, qtbot):
    dialog = opened(make(window))
    qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Escape)
    flush()
    assert not shiboken6.isValid(dialog)


@each_dialog
def test_enter_accepts_it(window, opened, make, qtbot):
    dialog = opened(make(window))
    with qtbot.waitSignal(dialog.accepted, timeout=1000):
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

"""What the system tells the application: files to open, and high contrast."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QObject, Qt, Signal

from casino_desktop.engine import Game
from casino_desktop.household.settings import settings_file
from casino_desktop.kit.theme import DARK_CONTRAST
from casino_desktop.shell.application import follow_contrast

HIGH, USUAL = Qt.ContrastPreference.HighContrast, Qt.ContrastPreference.NoPreference
# Does as Qt's Cocoa plugin does, which passes on each word of the command line that the application lacks.
ON_A_MAC = """
import json, sys
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from casino_desktop.shell.command_line import main
from casino_desktop.shell import application, crashes, files, window
opened, new_application = [], application._new_application
def on_a_mac():
    platform, sys.platform = sys.platform, "darwin"
    app = new_application()
    sys.platform = platform
    app.styleHints().setTabFocusBehavior(application.Qt.TabFocusBehavior.TabFocusTextControls)
    return app
def launched(_):
    app = QApplication.instance()
    words = [word for word in sys.orig_argv[1:] if word not in app.arguments()]
    for sent in (*words, "no such file", QUrl("https://example.invalid"), "clicked.casino"):
        app.sendEvent(app, QFileOpenEvent(sent))
    print(json.dumps({"opened": opened, "tab": app.styleHints().tabFocusBehavior().name}))
    app.quit()
application._new_application, window.Window.report_start = on_a_mac, launched
crashes.tell_failed_start = lambda error: sys.exit(repr(error))
files.Files.open = lambda _, path: opened.append(path.name)
main()
"""


def test_on_a_mac_each_file_opens_once_and_tab_reaches_everything(tmp_path, monkeypatch):
    for name in ("given.casino", "clicked.casino"):
        Game.new(seed=1).save(tmp_path / name)
    monkeypatch.setenv("PYTHONPATH", str(Path(sys.modules["casino_desktop"].__file__).parents[1]))
    command = [sys.executable, "-c", ON_A_MAC, "given.casino"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == {
        "opened": ["given.casino", "clicked.casino"],
        "tab": "TabFocusAllControls",
    }


class System(QObject):
    contrastPreferenceChanged = Signal(Qt.ContrastPreference)

    def contrastPreference(self):
        return HIGH


@pytest.fixture
def system(player):
    system = System()
    follow_contrast(system, player.window.services.preferences)
    return system


def test_the_systems_high_contrast_is_followed_and_never_stored(player, system, qapp):
    preferences = player.window.services.preferences
    player.set(cloth="blue")
    assert preferences.now.table_cloth == "contrast"
    assert qapp.palette().window().color().name() == DARK_CONTRAST.paper
    assert not settings_file().read().high_contrast
    system.contrastPreferenceChanged.emit(USUAL)
    assert preferences.now.table_cloth == "blue"


def test_the_player_has_the_last_word_on_high_contrast(player, system):
    preferences = player.window.services.preferences
    player.set(high_contrast=False)
    assert not preferences.now.high_contrast
    player.set(high_contrast=True)
    system.contrastPreferenceChanged.emit(USUAL)
    assert preferences.now.high_contrast

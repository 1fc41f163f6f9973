"""The code of a game is loaded while the home shows, and not before."""

import json
import subprocess
import sys
from pathlib import Path

import casino_desktop

LAUNCH = """
import json, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from casino_desktop.kit.routes import Destination
from casino_desktop.shell import application

def ours():
    layers = "table", "host", "coach", "features.play.controllers"
    return {name for name in sys.modules if name.removeprefix("casino_desktop.").startswith(layers)}

def play_once_loaded():
    [window] = [each for each in app.topLevelWidgets() if isinstance(each, application.Window)]
    if window.navigator.game.MODULES[-1] in sys.modules:
        before = ours()
        window.navigator.follow(Destination.QUICK)
        print(json.dumps({"at launch": sorted(at_launch), "at the click": sorted(ours() - before)}))
        app.exit()

app, at_launch, poll = QApplication([]), set(), QTimer()
QTimer.singleShot(0, lambda: at_launch.update(ours()))
poll.timeout.connect(play_once_loaded)
poll.start(20)
application.run(game=None, file=None, seed=None)
"""


def test_the_first_game_finds_its_code_loaded(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(casino_desktop.__file__).parents[1]))
    command = [sys.executable, "-c", LAUNCH]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert json.loads(done.stdout) == {"at launch": [], "at the click": []}, done.stderr

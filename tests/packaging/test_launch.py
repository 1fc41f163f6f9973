import subprocess
import sys

import contents
from project import ROOT

LAUNCH = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication
from casino_desktop.shell.command_line import main
app, timer = QApplication([]), QTimer()
def look():
    buttons = [window.findChild(QAbstractButton, "play") for window in app.topLevelWidgets()]
    if any(button and button.isVisible() for button in buttons):
        app.quit()
timer.timeout.connect(look)
timer.start(10)
main([])
print(*sys.modules)
"""


def test_a_launch_loads_nothing_that_a_bundle_keeps_for_the_network():
    done = subprocess.run(
        [sys.executable, "-c", LAUNCH], cwd=ROOT, capture_output=True, text=True, check=True
    )
    loaded = set(done.stdout.split())
    assert "casino_desktop.shell.home_page" in loaded
    assert sorted(loaded & contents.FOR_NETWORK) == []

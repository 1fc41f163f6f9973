import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import shiboken6

import contents
import precompile
from project import HERE, ROOT

LAUNCH = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication
from casino_desktop.shell.command_line import main
app, timer = QApplication([]), QTimer()
def look():
    for window in app.topLevelWidgets():
        play = window.findChild(QAbstractButton, "play")
        if play and play.isVisible() and play.hasFocus() and window.findChild(QAction, "action-quit"):
            app.exit(7)
timer.timeout.connect(look)
timer.start(10)
print(main([]), *sys.modules)
"""
WRONG_ARGUMENT = """
import sys
from PySide6.QtCore import QPoint
parser = sys.modules["shibokensupport.signature.parser"]
print("pyside_type_init" in vars(parser))
try:
    QPoint().setX("far")
except TypeError as error:
    print(error)
print(sys.modules["shibokensupport.signature"].get_signature(QPoint.setX), QPoint.setX.__doc__)
"""
DATACLASSES = f"""
import runpy, sys
sys._MEIPASS = "."
runpy.run_path({str(HERE / "first_hook.py")!r})
compiled = []
sys.addaudithook(lambda event, got: event == "compile" and b"__create_fn__" in got[0] and compiled.append(1))
from casino_desktop.engine import Move
print(len(compiled), Move.parse("9H") == Move.parse("9H"))
import dataclasses
print(dataclasses.make_dataclass("Unforeseen", ["novelty"])(1), bool(compiled))
"""


def python(script, **options):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60, **options).stdout


def test_a_launch_reaches_the_home_and_its_menus_and_loads_neither_a_game_nor_the_network():
    status, *loaded = python(LAUNCH, cwd=ROOT).split()
    assert status == "7" and "casino_desktop.shell.home_page" in loaded
    assert [name for name in loaded if name.endswith((".felt", ".host.host", ".search"))] == []
    assert sorted(contents.FOR_NETWORK.intersection(loaded)) == []


@pytest.mark.skipif(sys.platform != "linux", reason="it moves shiboken away from PySide's libraries")
def test_pysides_unpacked_helpers_wait_until_an_error_needs_them_and_then_say_the_same(tmp_path):
    installed, copy = Path(shiboken6.__file__).parent, tmp_path / "shiboken6"
    copy.mkdir()
    shutil.copy(installed / "__init__.py", copy)
    for library in installed.glob("*.so*"):
        (copy / library.name).symlink_to(library)
    precompile.shiboken_helpers(tmp_path / precompile.SHIBOKEN_PLACE)
    was_run, message = python(WRONG_ARGUMENT, env=os.environ | {"PYTHONPATH": str(tmp_path)}).split("\n", 1)
    assert was_run == "False" and "setX" in message
    assert python(WRONG_ARGUMENT) == f"True\n{message}"


def test_a_bundle_compiles_only_the_dataclasses_that_its_build_did_not_see(tmp_path):
    precompile.dataclass_methods(ROOT, tmp_path)
    printed = python(DATACLASSES, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert printed.splitlines() == ["0 True", "Unforeseen(novelty=1) True"]

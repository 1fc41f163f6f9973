"""Errors inside Qt's events, and hard crashes. What might kill its process runs in one of its own."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QWidget

from casino_desktop.shell.crashes import CrashHandler
from casino_desktop.storage.crash_log import watch_for_hard_crashes
from tests.support.driver import settle
from tests.support.paths import ROOT

APP = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QDialog, QVBoxLayout, QWidget
from casino_desktop.shell.command_line import main
from casino_desktop.shell.window import Window
{definitions}
def finish(window):
    print([each.accessibleDescription() for each in window.findChildren(QDialog) if each.isVisible()])
    QApplication.exit()
def started(window):
    {action}
    QTimer.singleShot(50, lambda: finish(window))
Window.report_start = started
sys.exit(main([]))
"""
FAULTY = """
def fail(*_):
    return 1 / 0
class Resized(QWidget):
    resizeEvent = fail
class Hinted(QWidget):
    def sizeHint(self):
        return [][0]
class Filtering(QWidget):
    def eventFilter(self, watched, event):
        return int("x")
class Painted(QWidget):
    def paintEvent(self, event):
        painter = QPainter(self)
        raise KeyError("painting")
class Mixin:
    def showEvent(self, event):
        next(iter(()))
class Mixed(Mixin, QWidget):
    pass
def show_all():
    holder = QWidget()
    layout, filtering = QVBoxLayout(holder), Filtering(holder)
    for kind in Resized, Hinted, Mixed:
        layout.addWidget(kind())
    holder.installEventFilter(filtering)
    holder.show()
    holder.removeEventFilter(filtering)
    Painted().grab()
    Painted().grab()
"""
SEGFAULT = "import faulthandler; faulthandler._sigsegv()"  # with no core file and no dialog


@pytest.fixture
def run_app(monkeypatch):
    monkeypatch.delenv("PYTHONFAULTHANDLER", raising=False)
    monkeypatch.delenv("PYTHONDEVMODE", raising=False)

    def run(action="pass", definitions=""):
        command = [sys.executable, "-c", APP.format(action=action, definitions=definitions)]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)

    return run


def test_an_error_in_any_override_is_logged_and_one_message_tells_of_it(run_app, home):
    done = run_app("show_all()", FAULTY)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("a fault of its own") == 1
    log = (home / "casino-desktop.log").read_text("utf-8")
    assert all(kind in log for kind in ("ZeroDivisionError", "IndexError", "ValueError", "StopIteration"))
    assert log.count("KeyError: 'painting'") == 1


def test_an_error_in_an_override_while_the_window_is_made_is_told_once_it_shows(run_app):
    early = "apply = Window._apply_theme\nWindow._apply_theme = lambda self: (apply(self), Resized().show())"
    done = run_app(definitions=FAULTY + early)
    assert done.returncode == 0 and "you can play on" in done.stdout


def test_tests_see_the_error_and_qt_gets_its_own_answer(qtbot):
    class Faulty(QWidget):
        def heightForWidth(self, width: int) -> int:
            raise KeyError("planted")

    with qtbot.captureExceptions() as errors:
        assert Faulty().heightForWidth(10) == -1
    assert [kind for kind, _, _ in errors] == [KeyError]


def test_an_error_that_is_kept_keeps_no_painter_active(run_app):
    done = run_app(
        "sys.excepthook = lambda *error: kept.append(error); Painted().grab()", FAULTY + "kept = []"
    )
    assert done.returncode == 0 and "being painted" not in done.stderr


def test_a_message_that_fails_is_not_tried_without_end(qapp, home):
    guard, tries = CrashHandler(), []

    def tell(details):
        tries.append(details)
        guard(KeyError, KeyError("in an override"), None)
        raise KeyError("in the message")

    guard.report_to(tell)
    guard(KeyError, KeyError("first"), None)
    settle()
    assert len(tries) == 1 and "in the message" in (home / "casino-desktop.log").read_text("utf-8")


IN_A_CHILD = f"""
from casino_desktop.host.spawning import spawn
from casino_desktop.host.worker import serve
def crash_a_child():
    process, pipe = spawn(serve)
    pipe.send((exec, ({SEGFAULT!r},)))
    process.join()
"""


@pytest.mark.parametrize(("action", "place"), [(SEGFAULT, "in started"), ("crash_a_child()", "in run_job")])
def test_a_hard_crash_is_in_the_log_after_the_next_start(run_app, home, action, place):
    run_app(action, IN_A_CHILD)
    assert run_app().returncode == 0
    assert (home / "casino-desktop.log").read_text("utf-8").count(place) == 1
    assert not (home / "casino-desktop.trace").read_text()


def test_an_ordinary_run_leaves_no_log(run_app, home):
    assert run_app().stdout == "[]\n"
    assert not list(home.glob("*.log"))


def test_an_exception_that_windows_handled_is_no_crash(home, monkeypatch):
    monkeypatch.setattr("faulthandler.is_enabled", lambda: True)
    home.mkdir()
    (home / "casino-desktop.trace").write_text("Windows fatal exception: code 0x8001010d\n")
    watch_for_hard_crashes("6")
    assert not list(home.glob("*.log")) and not (home / "casino-desktop.trace").read_text()

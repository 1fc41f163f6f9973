import subprocess
import sys

import pytest

from casino_desktop import __version__
from casino_desktop.engine import Game, Position
from casino_desktop.shell.command_line import game_from, main
from tests.support.paths import ROOT


def python(*arguments):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, cwd=ROOT, check=True, timeout=120
    )


def test_version(capsys):
    assert main(["--version"]) == 0
    assert __version__ in capsys.readouterr().out


def test_print_needs_no_qt(tmp_path):
    game = Game.new("royal", 3, seed=2)
    game.save(tmp_path / "game.casino")
    done = python("-X", "importtime", "-m", "casino_desktop", "--print", str(tmp_path / "game.casino"))
    assert Position.parse(done.stdout) == game.position
    assert "PySide6" not in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seed", "many"], "many"),
        (["--frobnicate"], "frobnicate"),
        (["--position", "hands=9H/9H"], "9H is named twice"),
        (["--position", ""], "hands"),
        (["--print", "missing.casino"], "missing.casino"),
        (["--print", __file__], "not a saved Casino game"),
        (["a.casino", "--seed", "1"], "--seed"),
        (["a.casino", "--position", "hands=9H/2C"], "not allowed"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(capsys, arguments, cause):
    with pytest.raises(SystemExit) as exit_:
        main(arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert exit_.value.code == 2
    assert cause in line


def test_a_position_seats_a_person_where_the_turn_is():
    game = game_from(Position.parse("hands=2C/3C/4C; turn=1"))
    assert [seat.kind for seat in game.record.seats] == ["casual", "person", "casual"]


MUTED_GAME = """
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and print("network"))
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from casino_desktop.shell.command_line import main
from casino_desktop.household.preferences import Preferences
from casino_desktop.shell.qt_clock import QtClock
from casino_desktop.host.host import Host
from casino_desktop.storage.store import Store
from casino_desktop.engine.seats import Seat
Preferences(Store(QtClock())).update(muted=True, speed="off", seats=(Seat.of("casual"), Seat()))
play = Host._play
Host._play = lambda self, move: (play(self, move), QTimer.singleShot(0, QApplication.quit))
main(["--seed", "1"])
print([name for name in ("miniaudio", "PySide6.QtNetwork") if name in sys.modules])
"""


def test_muted_play_loads_no_audio_and_uses_no_network(home):
    assert python("-c", MUTED_GAME).stdout == "[]\n"
    assert Game.load(home / "autosave.casino").move_count == 1


@pytest.mark.parametrize(
    "fault",
    ["sys.modules['casino_desktop.shell.window'] = None", "words.joined = lambda names: 1 / 0"],
    ids=["while loading", "while the window is made"],
)
def test_an_error_before_there_is_a_window_is_told_and_logged(home, fault):
    script = f"""
import sys
from PySide6.QtWidgets import QMessageBox
from casino_desktop.shell.command_line import main
from casino_desktop.text import words
QMessageBox.exec = lambda box: print(box.text())
{fault}
print(main([]))
"""
    log, told = home / "casino-desktop.log", python("-c", script).stdout
    assert "could not start" in told and told.endswith(f"{log}\n1\n")
    assert "Traceback" in log.read_text("utf-8")

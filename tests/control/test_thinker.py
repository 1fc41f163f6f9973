import operator
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from casino_desktop import players
from casino_desktop.control.game_client import Match
from casino_desktop.control.table import TableController
from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.host.thinker import Thinker
from casino_desktop.players.bot import choose
from casino_desktop.storage.settings import Preferences

PATIENCE_MS = 60_000


@pytest.fixture
def thinker(qapp):
    thinker = Thinker()
    yield thinker
    thinker.close()


def test_a_move_is_chosen_in_another_process(thinker, qtbot):
    view, answers = Game.new(seed=1).position.view(0), []
    thinker.ask(choose, "casual", view, done=answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE_MS)
    thinker.ask(os.getpid, done=answers.append)
    qtbot.waitUntil(lambda: len(answers) == 2, timeout=PATIENCE_MS)
    assert answers == [players.create("casual", seed=0).choose(view), thinker.process.pid]


def test_a_new_job_ends_the_old_one_and_its_process(thinker, qtbot):
    answers = []
    thinker.ask(time.sleep, 600, done=answers.append)
    old = thinker.process
    thinker.ask(operator.add, 1, 2, done=answers.append)
    assert not old.is_alive()
    qtbot.waitUntil(lambda: answers == [3], timeout=PATIENCE_MS)


def test_a_job_that_keeps_failing_is_reported(thinker, qtbot):
    outcomes = []
    thinker.ask(operator.truediv, 1, 0, done=outcomes.append, failed=lambda: outcomes.append("failed"))
    qtbot.waitUntil(lambda: outcomes == ["failed"], timeout=PATIENCE_MS)


def test_a_crashed_thinker_is_replaced_and_the_game_goes_on(thinker, qtbot):
    table = TableController(Preferences())
    match = Match(table, thinker, Game.new(seed=1, seats=[Seat.of("casual"), Seat()]))
    match.begin()
    crashed = thinker.process
    crashed.kill()
    qtbot.waitUntil(lambda: match.game.move_count == 1, timeout=PATIENCE_MS)
    assert thinker.process is not crashed


KILLED = """
import os, time
from PySide6.QtCore import QCoreApplication
from casino_desktop.host.thinker import Thinker
app, thinker = QCoreApplication([]), Thinker()
thinker.ask(time.sleep, 600, done=print)
os._exit(0)
"""


def test_a_busy_thinker_does_not_outlive_a_killed_window():
    # The thinker inherits the pipe, so reading it to the end waits until the thinker has gone too.
    command, root = [sys.executable, "-c", KILLED], Path(__file__).parents[2]
    assert subprocess.run(command, capture_output=True, cwd=root, timeout=120).returncode == 0


def test_a_thinker_that_never_answers_is_given_up(qtbot, monkeypatch):
    monkeypatch.setattr("casino_desktop.host.thinker._LONGEST_SILENCE_MS", 1)
    thinker, outcomes = Thinker(), []
    thinker.ask(time.sleep, 600, done=outcomes.append, failed=lambda: outcomes.append("failed"))
    qtbot.waitUntil(lambda: outcomes == ["failed"], timeout=PATIENCE_MS)
    assert thinker.process is None

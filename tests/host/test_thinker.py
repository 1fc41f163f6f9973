import operator
import os
import signal
import subprocess
import sys
import threading

import pytest

from casino_desktop import players
from casino_desktop.engine import Game
from casino_desktop.host import spawning
from casino_desktop.host.computers import ThinkingComputers
from casino_desktop.host.thinker import Thinker, WorkerProcess
from casino_desktop.host.worker import Report
from casino_desktop.players.bot import choose

VIEW = Game.new(seed=1).position.view(0)


@pytest.fixture
def started():
    return []


@pytest.fixture
def thinker(clock, started):
    def start(heard):
        started.append(WorkerProcess(heard))
        return started[-1]

    thinker = Thinker(clock, start)
    yield thinker
    thinker.close()


def answer(thinker, clock, *job):
    answers = []
    thinker.ask(*job, done=answers.append, failed=lambda: answers.append("failed"))
    clock.run_until(lambda: answers)
    return answers[0]


def never_done(thinker):
    return thinker.ask(exec, "import threading; threading.Event().wait()", done=pytest.fail)


def test_a_move_is_chosen_in_another_process(thinker, clock, started):
    assert answer(thinker, clock, choose, "casual", VIEW) == players.create("casual").choose(VIEW)
    assert [answer(thinker, clock, os.getpid)] == [worker.process.pid for worker in started]
    assert not clock.alarms


def test_a_new_job_ends_the_old_one_and_its_process(thinker, clock, started):
    old = never_done(thinker)
    answers = []
    thinker.ask(operator.add, 1, 2, done=answers.append)
    old.cancel()  # too late to matter
    assert not started[0].process.is_alive()
    clock.run_until(lambda: answers == [3])


def test_a_job_that_keeps_failing_is_reported(thinker, clock):
    assert answer(thinker, clock, operator.truediv, 1, 0) == "failed"


@pytest.fixture
def pipes_stay_open(monkeypatch):
    """As on Windows, where the parent keeps a copy of the other end until the new process has taken it."""
    kept, context = [], spawning.multiprocessing.get_context("spawn")
    make_pipe = context.Pipe

    def pipe():
        ours, theirs = make_pipe()
        kept.append(theirs)
        theirs.close = lambda: None
        return ours, theirs

    monkeypatch.setattr(context, "Pipe", pipe)


def test_a_process_that_dies_as_it_starts_is_replaced_at_once(pipes_stay_open, thinker, clock, started):
    answers = []
    thinker.ask(operator.add, 1, 2, done=answers.append)
    started[0].process.kill()
    clock.run_until(lambda: answers == [3])


def test_early_cancels_leave_no_thread(pipes_stay_open, thinker, started):
    before = set(threading.enumerate())
    for _ in range(5):
        never_done(thinker).cancel()
    for worker in started:
        worker.thread.join(10)
    assert set(threading.enumerate()) <= before


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows has no such signal")
def test_a_stopped_process_is_replaced_within_five_seconds(thinker, clock, started):
    os.kill(answer(thinker, clock, os.getpid), signal.SIGSTOP)
    answers = []
    thinker.ask(len, "x" * 1_000_000, done=answers.append)  # more than the pipe holds
    clock.advance(5)
    assert len(started) == 2
    clock.run_until(lambda: answers)


def test_a_busy_process_gives_signs_of_life(clock):
    heard = []
    worker = WorkerProcess(lambda report, _: clock.call_soon_threadsafe(lambda: heard.append(report)))
    worker.send((exec, ("while True: pass",)))
    clock.run_until(lambda: heard == [Report.ALIVE] * 2)
    worker.kill()


class Idler:
    def __init__(self, heard):
        self.heard = heard

    def send(self, call):
        pass

    def kill(self):
        pass


def test_a_process_that_lives_is_waited_for_but_not_for_ever(clock, started):
    thinker = Thinker(clock, lambda heard: started.append(Idler(heard)) or started[-1])
    clock.call_soon_threadsafe = lambda action: action()
    never_done(thinker)
    for seconds in range(1, 100):
        started[-1].heard(Report.ALIVE, None)
        clock.advance(1)
        assert len(started) == (1 if seconds < 90 else 2)


def test_a_computer_that_cannot_think_makes_a_simpler_move_and_says_so(clock):
    def refuse(heard):
        raise OSError("no more processes")

    told, moves = [], []
    ThinkingComputers(Thinker(clock, refuse), lambda: told.append(True)).choose("expert", VIEW, moves.append)
    clock.run_until(lambda: moves)
    assert (moves, told) == ([choose("casual", VIEW)], [True])


KILLED = """
import os
from casino_desktop.host.thinker import Thinker
from tests.support.clocks import ManualClock
Thinker(ManualClock()).ask(exec, "while True: pass", done=print)
os._exit(0)
"""


def test_a_busy_thinker_does_not_outlive_a_killed_window(request):
    # The thinker inherits the pipe, so reading it to the end waits until the thinker has gone too.
    command = [sys.executable, "-c", KILLED]
    assert (
        subprocess.run(command, capture_output=True, cwd=request.config.rootpath, timeout=120).returncode == 0
    )

import contextlib
import queue
import threading

import pytest
import wakepy

from casino_desktop.features.together.server.stay_awake import GRACE_SECONDS, StayAwake

PATIENCE = 60


@pytest.fixture
def asked(monkeypatch):
    """What wakepy is asked to do, in order. It runs too, with the method that it has for tests."""
    asked = queue.Queue()
    for name in ("presenting", "running"):
        keep = getattr(wakepy.keep, name)

        @contextlib.contextmanager
        def watched(real=keep, **options):
            with real(**options) as mode:
                asked.put((mode.name, str(mode.active_method)))
                yield
            asked.put("released")

        monkeypatch.setattr(wakepy.keep, name, watched)
    return asked


def finish_threads():
    for thread in threading.enumerate():
        if thread.name == "stay-awake":
            thread.join(PATIENCE)


@pytest.mark.parametrize(("screen", "mode"), [(True, "keep.presenting"), (False, "keep.running")])
def test_it_asks_once_for_as_long_as_there_are_guests(clock, asked, screen, mode):
    awake = StayAwake(clock, screen=screen)
    awake.follow(False)
    assert not awake.is_asking
    awake.follow(True)
    awake.follow(True)
    assert asked.get(timeout=PATIENCE) == (mode, "WakepyFakeSuccess")
    awake.close()
    finish_threads()
    assert list(asked.queue) == ["released"]


def test_it_outlasts_a_break_and_ends_a_while_after_the_last_guest(clock):
    awake = StayAwake(clock, screen=True)
    for has_guests in (True, False, True, True, False):
        awake.follow(has_guests)
        clock.advance(GRACE_SECONDS - 1)
        assert awake.is_asking
    awake.follow(False)
    clock.advance(1)
    assert not awake.is_asking


def test_a_desktop_that_hangs_and_then_fails_holds_nothing_up(clock, monkeypatch, caplog):
    answered = threading.Event()

    def hang(**options):
        answered.wait(PATIENCE)
        raise RuntimeError("no such service")

    monkeypatch.setattr(wakepy.keep, "presenting", hang)
    awake = StayAwake(clock, screen=True)
    awake.follow(True)
    awake.close()
    assert not caplog.text
    answered.set()
    finish_threads()
    assert "no such service" in caplog.text

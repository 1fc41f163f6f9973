import errno
import os
from types import SimpleNamespace

import pytest

from casino_desktop.storage.store import Store
from tests.clocks import ManualClock

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real settings and saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CASINO_DESKTOP_HOME", str(folder))
    return folder


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def store(clock, troubles):
    store = Store(clock)
    store.report_to(troubles.append)
    return store


@pytest.fixture
def disk(monkeypatch):
    """Set `disk.full`, and every write fails."""
    disk, fsync = SimpleNamespace(full=False), os.fsync

    def write_out(descriptor):
        if disk.full:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", write_out)
    return disk

import errno
import os
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QFont

from casino_desktop.storage.store import Store
from tests.support.clocks import ManualClock

pytest_plugins = ["tests.support.window_fixtures"]

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # so that no test asks the real desktop to stay awake
if sys.platform == "win32":
    # There, Qt with no screen knows no font unless it is told where they are. Wine has the second of these.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["WINDIR"], "Fonts"))
    QFont.insertSubstitutions("Sans Serif", ["Segoe UI", "Open Sans"])


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real settings and saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CASINO_DESKTOP_HOME", str(folder))
    return folder


@pytest.fixture(scope="session", autouse=True)
def closed_port():
    """A port on loopback that the tests hold and that answers nobody, in place of the public servers."""
    with socket.socket() as held, pytest.MonkeyPatch.context() as patch:
        held.bind(("127.0.0.1", 0))
        port = held.getsockname()[1]
        _keep_to_loopback(patch, port)  # for fixtures that outlive one test
        yield port


@pytest.fixture(autouse=True)
def no_public_servers(closed_port, monkeypatch):
    """Keeps every test, and every process that it starts, away from the public mailbox and relay."""
    _keep_to_loopback(monkeypatch, closed_port)


def _keep_to_loopback(patch, port):
    patch.setenv("CASINO_DESKTOP_LISTEN", "127.0.0.1")
    patch.setenv("CASINO_DESKTOP_MAILBOX", f"ws://127.0.0.1:{port}/v1")
    patch.setenv("CASINO_DESKTOP_RELAY", f"127.0.0.1:{port}")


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

import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the real settings and saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CASINO_DESKTOP_HOME", str(folder))
    return folder

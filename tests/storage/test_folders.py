"""The folders are those of the first release, which asked Qt for them."""

import sys
from pathlib import Path

import pytest
from platformdirs import macos, windows
from PySide6.QtCore import QStandardPaths

from casino_desktop.storage import folders


@pytest.fixture(autouse=True)
def no_chosen_folder(home, monkeypatch):
    monkeypatch.delenv("CASINO_DESKTOP_HOME")


@pytest.mark.parametrize("xdg", ["", "/elsewhere", "relative"])
def test_on_this_system_they_are_where_qt_says(monkeypatch, xdg):
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, xdg and f"{xdg}/{name}")
    places = (
        QStandardPaths.StandardLocation.GenericDataLocation,
        QStandardPaths.StandardLocation.GenericConfigLocation,
    )
    expected = [Path(QStandardPaths.writableLocation(place), "casino-desktop") for place in places]
    assert [folders.data_folder(), folders.settings_folder()] == expected


def test_on_macos_they_are_in_the_library_whatever_xdg_says(monkeypatch):
    monkeypatch.setenv("HOME", str(Path.home()))  # Windows has none
    monkeypatch.setattr(folders, "PlatformDirs", macos.MacOS)
    monkeypatch.setattr(sys, "platform", "darwin")
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, "/elsewhere")
    assert folders.data_folder() == Path.home() / "Library/Application Support/casino-desktop"
    assert folders.settings_folder() == Path.home() / "Library/Preferences/casino-desktop"


def test_on_windows_both_are_in_local_app_data(monkeypatch, tmp_path):
    monkeypatch.setattr(folders, "PlatformDirs", windows.Windows)
    monkeypatch.setattr(windows, "get_win_folder", lambda name: str(tmp_path / name))
    monkeypatch.setattr(sys, "platform", "win32")
    assert (
        folders.data_folder() == folders.settings_folder() == tmp_path / "CSIDL_LOCAL_APPDATA/casino-desktop"
    )

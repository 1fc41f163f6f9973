"""Runs in the bundle before PyInstaller's own hooks, which load Qt before the app can prepare for it."""

from casino_desktop.shell.loading import prepare_to_load_qt

prepare_to_load_qt()

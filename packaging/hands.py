"""A player's hands, for the smoke test. Each does nothing if no window has `title` in its name."""

import subprocess
import time
from typing import Protocol

from windows_desktop import qt_window


class Hands(Protocol):
    def double_click(self, title: str, at: tuple[float, float]) -> None:
        """Double-clicks at shares of the window's width and height, and waits a second for the answer."""

    def press_return(self, title: str) -> None: ...


class OnX11:
    def __init__(self, environment: dict[str, str]) -> None:
        self._environment = environment

    def double_click(self, title: str, at: tuple[float, float]) -> None:
        for window in self._xdotool("search", "--onlyvisible", "--name", title).split()[:1]:
            lines = self._xdotool("getwindowgeometry", "--shell", window).split()
            size = dict(line.split("=") for line in lines)
            x, y = int(int(size["WIDTH"]) * at[0]), int(int(size["HEIGHT"]) * at[1])
            self._xdotool("mousemove", "--window", window, x, y, "click", "--repeat", 2, "--delay", 60, 1)
            time.sleep(1)

    def press_return(self, title: str) -> None:
        # With no window manager, nothing else gives it the keys.
        self._xdotool("search", "--onlyvisible", "--name", title, "windowfocus", "--sync", "key", "Return")

    def _xdotool(self, *arguments: object) -> str:
        line = ["xdotool", *map(str, arguments)]
        return subprocess.run(line, env=self._environment, capture_output=True, text=True).stdout


class OnWindows:
    def double_click(self, title: str, at: tuple[float, float]) -> None:
        if window := qt_window(title):
            window.bring_forward()
            window.click(at, times=2)
            time.sleep(1)

    def press_return(self, title: str) -> None:
        if window := qt_window(title):
            window.press_return()

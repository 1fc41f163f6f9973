"""Finds the windows on a Windows desktop, and uses them with the real pointer and keys."""

import ctypes
import time
from collections.abc import Iterator
from ctypes import wintypes
from dataclasses import dataclass
from functools import cache

_BUTTON_DOWN, _BUTTON_UP = 0x2, 0x4
_RETURN, _KEY_UP = 0x0D, 0x2
_WM_CLOSE = 0x10
_MAY_READ_MEMORY = 0x410


@cache
def _user32() -> ctypes.CDLL:
    library = ctypes.CDLL("user32")
    library.SetProcessDPIAware()  # or Windows would give scaled places
    return library


@dataclass(frozen=True)
class Window:
    """A window, or a label or a button in one."""

    handle: int | None

    @property
    def text(self) -> str:
        buffer = ctypes.create_unicode_buffer(1000)
        _user32().GetWindowTextW(self.handle, buffer, len(buffer))
        return str(buffer.value).replace("&", "")

    @property
    def is_qt(self) -> bool:
        buffer = ctypes.create_unicode_buffer(100)
        _user32().GetClassNameW(self.handle, buffer, len(buffer))
        return str(buffer.value).startswith("Qt")

    @property
    def is_enabled(self) -> bool:
        return bool(_user32().IsWindowEnabled(self.handle))

    def libraries(self) -> list[str]:
        """Returns the names of the libraries that its process has loaded."""
        system, owner = ctypes.CDLL("kernel32"), wintypes.DWORD()
        _user32().GetWindowThreadProcessId(self.handle, ctypes.byref(owner))
        process = system.OpenProcess(_MAY_READ_MEMORY, False, owner)
        modules, name = (wintypes.HMODULE * 1000)(), ctypes.create_unicode_buffer(300)
        system.K32EnumProcessModules(process, modules, ctypes.sizeof(modules), ctypes.byref(wintypes.DWORD()))
        names = [
            name.value
            for module in filter(None, modules)
            if system.K32GetModuleBaseNameW(process, wintypes.HMODULE(module), name, len(name))
        ]
        system.CloseHandle(process)
        return names

    def children(self) -> Iterator["Window"]:
        """Returns the child windows that show."""
        child = None
        while child := _user32().FindWindowExW(self.handle, child, None, None):
            if _user32().IsWindowVisible(child):
                yield Window(child)

    def parts(self) -> Iterator["Window"]:
        for child in self.children():
            yield child
            yield from child.parts()

    def click(self, at: tuple[float, float] = (0.5, 0.5), times: int = 1) -> None:
        """Clicks at shares of the width and the height."""
        area = wintypes.RECT()
        _user32().GetClientRect(self.handle, ctypes.byref(area))
        point = wintypes.POINT(int(area.right * at[0]), int(area.bottom * at[1]))
        _user32().ClientToScreen(self.handle, ctypes.byref(point))
        _user32().SetCursorPos(point.x, point.y)
        for change in (_BUTTON_DOWN, _BUTTON_UP) * times:
            time.sleep(0.03)
            _user32().mouse_event(change, 0, 0, 0, None)

    def bring_forward(self) -> None:
        _user32().SetForegroundWindow(self.handle)

    def press_return(self) -> None:
        self.bring_forward()
        for flags in (0, _KEY_UP):
            _user32().keybd_event(_RETURN, 0, flags, None)

    def close(self) -> None:
        """Closes the window, as the cross in its corner does."""
        _user32().PostMessageW(self.handle, _WM_CLOSE, None, None)


DESKTOP = Window(None)


def qt_window(title: str) -> Window | None:
    return next((window for window in DESKTOP.children() if window.is_qt and title in window.text), None)

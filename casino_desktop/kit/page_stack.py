"""The stack of pages in the middle of the window."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from casino_desktop.kit.page import Page


@dataclass(eq=False)
class _Entry:
    make: Callable[[], Page]
    controller: QObject | None
    page: Page
    route: object = None  # what `visit` came by

    @property
    def kind(self) -> tuple[type, type]:
        return type(self.page), type(self.controller)


class Pages(QStackedWidget):
    """A stack of pages.

    Each comes with a function that makes it anew, and a controller that lives as long.
    """

    changed = Signal()  # another page is on top, or the top one has changed
    sounded = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._entries: list[_Entry] = []

    @property
    def top(self) -> Page:
        return self._entries[-1].page

    @property
    def is_at_home(self) -> bool:
        return len(self._entries) == 1

    def push(self, make: Callable[[], Page], controller: QObject | None = None) -> None:
        if self._entries:
            self.top.set_active(False)
        if controller:
            controller.setParent(self)
        self._entries.append(_Entry(make, controller, self._adopt(make())))
        self._activate_top()

    def set_home(self, make: Callable[[], Page]) -> None:
        """Sets the page at the bottom, which all others lie over."""
        self._discard_above(0)
        self.push(make)

    def show_over_home(self, make: Callable[[], Page], controller: QObject | None = None) -> None:
        """Shows a page in place of all that lie over the home."""
        self._discard_above(1)
        self.push(make, controller)

    def visit(self, route: Callable[[], object]) -> None:
        """Follows a route that pushes a page, and leaves only one page of that kind in the stack."""
        before = self._entries[-1]
        if before.route == route:
            return
        route()
        top = self._entries[-1]
        if top is not before:
            top.route = route
            is_outdated = False
            for entry in self._entries[1:-1]:
                is_form_of_last = entry.route is None and entry.controller is None
                is_outdated = entry.kind == top.kind or (is_outdated and is_form_of_last)
                if is_outdated:
                    self._remove(entry)
            if top.page.has_page_below and len(self._entries) == 2:
                self._activate_top()  # its Back button goes

    def go_home(self) -> None:
        self._discard_above(1)
        self._activate_top()

    def remake(self) -> None:
        """Makes every page anew, around the same controller."""
        self.top.set_active(False)
        for entry in self._entries:
            self._discard(entry.page)
            entry.page = self._adopt(entry.make())
        self._activate_top()

    def _adopt(self, page: Page) -> Page:
        self.addWidget(page)
        page.closed.connect(self._pop)
        page.home_wanted.connect(self.go_home)
        page.changed.connect(self.changed)
        page.sounded.connect(self.sounded)
        return page

    def _pop(self) -> None:
        if len(self._entries) > 1 and self.sender() is self.top:
            self._discard_above(len(self._entries) - 1)
            self._activate_top()

    def _discard_above(self, kept: int) -> None:
        while len(self._entries) > kept:
            self._remove(self._entries[-1])

    def _remove(self, entry: _Entry) -> None:
        entry.page.set_active(False)
        self._entries.remove(entry)
        self._discard(entry.page)
        if entry.controller:
            entry.controller.deleteLater()

    def _discard(self, page: Page) -> None:
        page.blockSignals(True)
        self.removeWidget(page)
        page.deleteLater()

    def _activate_top(self) -> None:
        page = self.top
        page.has_page_below = len(self._entries) > 2
        self.setCurrentWidget(page)
        page.resize(self.size())
        page.setFocus()
        page.set_active(True)
        self.changed.emit()

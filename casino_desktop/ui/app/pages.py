"""The stack of pages in the middle of the window."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget

from casino_desktop.ui.kit.page import Page


class Pages(QStackedWidget):
    changed = Signal()  # another page is on top, or the top one has changed
    sounded = Signal(str)
    thinker_failed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._pages: list[Page] = []

    @property
    def top(self) -> Page | None:
        return self._pages[-1] if self._pages else None

    def push(self, page: Page) -> None:
        if self.top:
            self.top.set_active(False)
        self._pages.append(page)
        self.addWidget(page)
        page.closed.connect(self._pop)
        page.opened.connect(self.push)
        page.changed.connect(self.changed)
        page.sounded.connect(self.sounded)
        if page.running:
            page.running.thinker_failed.connect(self.thinker_failed)
        self._activate(page)

    def visit(self, page: Page) -> None:
        """Shows a page over the bottom one, in place of any others."""
        while len(self._pages) > 1:
            self._discard_top()
        self.push(page)

    def show_only(self, page: Page) -> None:
        while self.top and self.top is not page:
            self._discard_top()
        if self.top:
            self._activate(page)
        else:
            self.push(page)

    def _pop(self) -> None:
        if len(self._pages) > 1 and self.sender() is self.top:
            self._discard_top()
            self._activate(self._pages[-1])

    def _discard_top(self) -> None:
        page = self._pages.pop()
        page.set_active(False)
        self.removeWidget(page)
        page.deleteLater()

    def _activate(self, page: Page) -> None:
        self.setCurrentWidget(page)
        page.resize(self.size())
        page.setFocus()
        page.set_active(True)
        self.changed.emit()

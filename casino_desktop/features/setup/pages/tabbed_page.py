"""A page on the cloth with tabs under its title."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import stack
from casino_desktop.kit.choice import Tabs
from casino_desktop.kit.cloth_page import ClothPage

_SCROLL_KEYS = Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Up, Qt.Key.Key_Down


@dataclass
class Bookmark:
    """Where the player is on a page. It outlives the page, which a change of language makes anew."""

    tab: str = ""
    focus: str = ""


class TabbedPage(ClothPage):
    def __init__(
        self, preferences: Preferences, title: str, tabs: dict[str, str], bookmark: Bookmark
    ) -> None:
        super().__init__(preferences, title)
        self._tabs, self._bookmark = tabs, bookmark

    @property
    def tab(self) -> str:
        return self._bookmark.tab or next(iter(self._tabs))

    def header(self) -> QLayout:
        self._tab_bar = Tabs(self.title, self._tabs, self.look, self.tab, self._turn_to)
        return stack(super().header(), self._tab_bar)

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if not active:
            left = self.focusWidget()
            self._bookmark.focus = left.objectName() if left else ""
        elif self._bookmark.focus and (focus := self.findChild(QWidget, self._bookmark.focus)):
            focus.setFocus()
            self.keep_focus_in_sight()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.scroll_area and event.key() in _SCROLL_KEYS:
            self.scroll_area.verticalScrollBar().keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _rebuild(self) -> None:
        super()._rebuild()
        self.keep_focus_in_sight()

    def _turn_to(self, tab: str) -> None:
        self._bookmark.tab = tab
        self.scroll_to_top()
        self.rebuild_soon()

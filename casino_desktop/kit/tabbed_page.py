"""A page on the cloth with tabs under its title."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import stack
from casino_desktop.kit.choice import Tabs
from casino_desktop.kit.cloth_page import ClothPage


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
        return stack(super().header(), Tabs(self.title, self._tabs, self.look, self.tab, self._turn_to))

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if not active:
            left = self.focusWidget()
            self._bookmark.focus = left.objectName() if left else ""
        elif self._bookmark.focus and (focus := self.findChild(QWidget, self._bookmark.focus)):
            focus.setFocus()
            self._keep_focus_in_sight()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._area.verticalScrollBar().keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    @property
    def _area(self) -> QScrollArea:
        area = self.findChild(QScrollArea)
        assert area is not None
        return area

    def _rebuild(self) -> None:
        super()._rebuild()
        self._keep_focus_in_sight()

    def _keep_focus_in_sight(self) -> None:
        if self._area.isAncestorOf(focus := self.focusWidget()):
            self._area.ensureWidgetVisible(focus)

    def _turn_to(self, tab: str) -> None:
        self._bookmark.tab = tab
        self._area.verticalScrollBar().setValue(0)
        self.rebuild_soon()

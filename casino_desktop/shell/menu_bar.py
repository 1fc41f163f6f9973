"""Turns a table of items into a menu bar, and keeps it enabled and ticked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar


class MenuItem(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: Sequence[QKeySequence.StandardKey | str] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


Entry = MenuItem | None  # None is a separator
Menus = list[tuple[str, list[Entry]]]


class MenuBar(QObject):
    """Shows the menus' titles at once. Their items, which are slow to make, wait for `fill`."""

    def __init__(self, bar: QMenuBar, menus: Callable[[], Menus]) -> None:
        super().__init__(bar)
        self._bar, self._table = bar, menus
        self._actions: list[tuple[MenuItem, QAction]] = []
        self._add_titles()

    def fill(self) -> None:
        """Gives the menus their items, unless they have them."""
        if not self._actions:
            for menu, entries in self._menus:
                self._add_entries(menu, entries)
            self.refresh()

    def refresh(self) -> None:
        for item, action in self._actions:
            action.setEnabled(bool(item.enabled()))
            if item.checked:
                action.setChecked(item.checked())

    def press(self, key: int) -> bool:
        """Runs the item that has this key alone for a shortcut, if there is one."""
        actions = [action for _, action in self._actions if QKeySequence(key) in action.shortcuts()]
        for action in actions:
            action.trigger()
        return bool(actions)

    def rebuild(self) -> None:
        self._bar.clear()
        for _, action in self._actions:
            action.setShortcuts([])
            action.setObjectName("")
            action.deleteLater()
        for menu, _ in self._menus:
            menu.deleteLater()
        self._actions = []
        self._add_titles()
        self.fill()

    def _add_titles(self) -> None:
        self._menus = [(self._bar.addMenu(title), entries) for title, entries in self._table()]

    def _add_entries(self, menu: QMenu, entries: list[Entry]) -> None:
        menu.aboutToShow.connect(self.refresh)
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            else:
                menu.addAction(self._action(entry))

    def _action(self, item: MenuItem) -> QAction:
        action = QAction(item.text, self)
        action.setObjectName(f"action-{item.name}")
        action.setMenuRole(item.role)
        action.setCheckable(item.checked is not None)
        action.setAutoRepeat(False)
        bound = [
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            for key in item.keys
        ]
        # A key that is listed twice would be ambiguous, and Qt would ignore it.
        action.setShortcuts(list({key.toString(): key for keys in bound for key in keys}.values()))
        action.triggered.connect(lambda: item.run())
        self._actions.append((item, action))
        return action

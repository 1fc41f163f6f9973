"""Turns a table of items into a menu bar, and keeps it enabled and ticked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar


@dataclass(frozen=True)
class MenuItem:
    name: str
    text: str
    run: Callable[[], object]
    keys: Sequence[QKeySequence.StandardKey | str] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


@dataclass(frozen=True)
class Submenu:
    text: str
    fill: Callable[[QMenu], None]


Entry = MenuItem | Submenu | None  # None is a separator
Menus = list[tuple[str, list[Entry]]]


class MenuBar(QObject):
    def __init__(self, bar: QMenuBar, menus: Callable[[], Menus]) -> None:
        super().__init__(bar)
        self._bar, self._table = bar, menus
        self._actions: list[tuple[MenuItem, QAction]] = []
        self._menus: list[QMenu] = []
        self.rebuild()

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
        for menu in self._menus:
            menu.deleteLater()
        self._actions = []
        self._menus = [self._menu(title, entries) for title, entries in self._table()]
        self.refresh()

    def _menu(self, title: str, entries: list[Entry]) -> QMenu:
        menu = self._bar.addMenu(title)
        menu.aboutToShow.connect(self.refresh)
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                submenu = menu.addMenu(entry.text)
                submenu.aboutToShow.connect(lambda submenu=submenu, fill=entry.fill: fill(submenu))
            else:
                menu.addAction(self._action(entry))
        return menu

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

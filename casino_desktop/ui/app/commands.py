"""The menus as one table: each command, its keys, what it does and when it can."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

if TYPE_CHECKING:
    from casino_desktop.ui.app.window import Window

_Standard, _Role = QKeySequence.StandardKey, QAction.MenuRole


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    run: Callable[[], object]
    keys: Sequence[QKeySequence.StandardKey | str] = ()
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    role: QAction.MenuRole = _Role.NoRole


@dataclass(frozen=True)
class Submenu:
    text: str
    fill: Callable[[QMenu], None]


Entry = Command | Submenu | None  # None is a separator


class Commands(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._actions: list[tuple[Command, QAction]] = []
        self._menus: list[QMenu] = []
        self.rebuild()

    def refresh(self) -> None:
        for command, action in self._actions:
            action.setEnabled(bool(command.enabled()))
            if command.checked:
                action.setChecked(command.checked())

    def rebuild(self) -> None:
        self._window.menuBar().clear()
        for _, action in self._actions:
            action.setShortcuts([])
            action.setObjectName("")
            action.deleteLater()
        for menu in self._menus:
            menu.deleteLater()
        self._actions = []
        self._menus = [self._menu(title, entries) for title, entries in self._table()]
        self.refresh()

    def _table(self) -> list[tuple[str, list[Entry]]]:
        window, files, dialogs = self._window, self._window.files, self._window.dialogs

        game: list[Entry] = [
            Command("new", self.tr("&New Game…"), dialogs.new_game, [_Standard.New]),
            Command("open", self.tr("&Open…"), files.ask_to_open, [_Standard.Open]),
            Submenu(self.tr("Open &Recent"), files.fill_recent),
            None,
            Command("save", self.tr("&Save"), files.save, [_Standard.Save], window.shows_main_game),
            Command(
                "save-as", self.tr("Save &As…"), files.ask_to_save, ["Ctrl+Shift+S"], window.shows_main_game
            ),
            None,
            Command("quit", self.tr("&Quit"), window.close, ["Ctrl+Q"], role=_Role.QuitRole),
        ]
        edit: list[Entry] = [
            Command(
                "undo",
                self.tr("&Undo"),
                window.undo,
                [_Standard.Undo],
                lambda: window.match and window.match.can_undo,
            ),
            Command(
                "redo",
                self.tr("&Redo"),
                window.redo,
                [_Standard.Redo, "Ctrl+Y"],
                lambda: window.match and window.match.can_redo,
            ),
            None,
            Command(
                "settings", self.tr("&Settings…"), dialogs.settings, ["Ctrl+,"], role=_Role.PreferencesRole
            ),
        ]
        view: list[Entry] = [
            Command(
                "moves",
                self.tr("&Move List"),
                window.toggle_move_list,
                ["Ctrl+L"],
                checked=window.shows_move_list,
            ),
            Command(
                "score-pad", self.tr("Score &Pad"), window.show_score_pad, ["Ctrl+P"], window.has_score_pad
            ),
            None,
            Command(
                "easier",
                self.tr("&Easier to See"),
                window.toggle_easier_to_see,
                checked=window.is_easier_to_see,
            ),
            self._switch("muted", self.tr("M&ute Sounds"), ["M"]),
            Command(
                "full-screen",
                self.tr("&Full Screen"),
                window.toggle_full_screen,
                [_Standard.FullScreen, "F11"],
                checked=window.isFullScreen,
            ),
        ]
        coach = window.coach
        coaching: list[Entry] = [
            Command("hint", self.tr("&Hint"), lambda: window.page.hint(), ["H"], window.can_hint),
            self._switch("tutor", self.tr("&Tutor")),
            self._switch("card_memory", self.tr("Card &Memory")),
            Command("review", self.tr("&Review the Game"), coach.review_latest, ["Ctrl+R"], coach.can_review),
            None,
            Command("lessons", self.tr("&Lessons"), coach.lessons),
            Command("puzzles", self.tr("&Puzzles"), coach.puzzles),
            Command("daily", self.tr("&Daily Deal"), coach.daily_deal),
            None,
            Command("statistics", self.tr("&Statistics"), coach.statistics),
        ]
        help_: list[Entry] = [
            Command("rules", self.tr("&How to Play"), dialogs.rules, [_Standard.HelpContents, "F1"]),
            Command("about", self.tr("&About Casino"), dialogs.about, role=_Role.AboutRole),
        ]
        return [
            (self.tr("&Game"), game),
            (self.tr("&Edit"), edit),
            (self.tr("&View"), view),
            (self.tr("&Coach"), coaching),
            (self.tr("&Help"), help_),
        ]

    def _switch(self, setting: str, text: str, keys: Sequence[str] = ()) -> Command:
        preferences = self._window.services.preferences

        def is_on() -> bool:
            return bool(getattr(preferences.now, setting))

        return Command(
            setting, text, lambda: preferences.update(**{setting: not is_on()}), keys, checked=is_on
        )

    def _menu(self, title: str, entries: list[Entry]) -> QMenu:
        menu = self._window.menuBar().addMenu(title)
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

    def _action(self, command: Command) -> QAction:
        action = QAction(command.text, self)
        action.setObjectName(f"action-{command.name}")
        action.setMenuRole(command.role)
        action.setCheckable(command.checked is not None)
        action.setAutoRepeat(False)
        bound = [
            [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            for key in command.keys
        ]
        # A key that is listed twice would be ambiguous, and Qt would ignore it.
        action.setShortcuts(list({key.toString(): key for keys in bound for key in keys}.values()))
        action.triggered.connect(lambda: command.run())
        self._actions.append((command, action))
        return action

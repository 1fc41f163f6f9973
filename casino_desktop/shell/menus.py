"""The menus as one table: each item, its keys, what it does and when it can."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.routes import Destination
from casino_desktop.shell.files import Files
from casino_desktop.shell.menu_bar import Entry, MenuItem, Menus
from casino_desktop.shell.navigator import Navigator

_Standard, _Role = QKeySequence.StandardKey, QAction.MenuRole


class MenuTable(QObject):
    def __init__(self, window: QWidget, navigator: Navigator, files: Files, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._navigator, self._files = window, navigator, files
        self._preferences = preferences

    def menus(self) -> Menus:
        return [
            (self.tr("&Game"), self._game()),
            (self.tr("&Edit"), self._edit()),
            (self.tr("&View"), self._view()),
            (self.tr("&Coach"), self._coach()),
            (self.tr("&Help"), self._help()),
        ]

    def _game(self) -> list[Entry]:
        go, files = self._navigator, self._files
        return [
            MenuItem(
                "home", self.tr("&Home"), go.home, ["Ctrl+Shift+H", "Alt+Home"], lambda: not go.is_at_home()
            ),
            None,
            MenuItem("new", self.tr("&New Game…"), self._to(Destination.NEW_GAME), [_Standard.New]),
            MenuItem("together", self.tr("Play &Together…"), self._to(Destination.TOGETHER)),
            MenuItem(
                "invitation",
                self.tr("Show the &Invitation"),
                self._to(Destination.INVITATION),
                enabled=lambda: go.together.hosting,
            ),
            MenuItem("people", self.tr("&People…"), self._to(Destination.PEOPLE)),
            None,
            MenuItem("open", self.tr("&Open…"), files.ask_to_open, [_Standard.Open]),
            MenuItem("my-games", self.tr("&My Games"), self._to(Destination.MY_GAMES), ["Ctrl+G"]),
            None,
            MenuItem("save", self.tr("&Save"), files.save, [_Standard.Save], go.game.can_save),
            MenuItem("save-as", self.tr("Save &As…"), files.ask_to_save, ["Ctrl+Shift+S"], go.game.can_save),
            None,
            MenuItem("quit", self.tr("&Quit"), self._window.close, ["Ctrl+Q"], role=_Role.QuitRole),
        ]

    def _edit(self) -> list[Entry]:
        go = self._navigator
        return [
            MenuItem(
                "undo",
                self.tr("&Undo"),
                lambda: go.game.client.undo() if go.game.client else None,
                [_Standard.Undo],
                lambda: go.game.client and go.game.client.can_undo,
            ),
            MenuItem(
                "redo",
                self.tr("&Redo"),
                lambda: go.game.client.redo() if go.game.client else None,
                [_Standard.Redo, "Ctrl+Y"],
                lambda: go.game.client and go.game.client.can_redo,
            ),
            None,
            MenuItem(
                "settings",
                self.tr("&Settings…"),
                self._to(Destination.SETTINGS),
                ["Ctrl+,"],
                role=_Role.PreferencesRole,
            ),
        ]

    def _view(self) -> list[Entry]:
        go, window, preferences = self._navigator, self._window, self._preferences
        return [
            MenuItem(
                "moves",
                self.tr("&Move List"),
                go.game.toggle_move_list,
                ["Ctrl+L"],
                checked=go.game.shows_move_list,
            ),
            MenuItem(
                "score-pad",
                self.tr("Score &Pad"),
                lambda: go.game.game_page.show_score_pad() if go.game.game_page else None,
                ["Ctrl+P"],
                lambda: go.game.shows_main_game() and go.game.client and go.game.client.snapshot.rounds,
            ),
            None,
            MenuItem(
                "easier",
                self.tr("&Easier to See"),
                preferences.toggle_easier_to_see,
                checked=lambda: preferences.now.is_easier_to_see,
            ),
            self._switch("muted", self.tr("M&ute Sounds"), ["M"]),
            self._switch("hushed", self.tr("&Hush the Characters")),
            MenuItem(
                "full-screen",
                self.tr("&Full Screen"),
                lambda: window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen),
                [_Standard.FullScreen, "F11"],
                checked=window.isFullScreen,
            ),
        ]

    def _coach(self) -> list[Entry]:
        go, tutor = self._navigator, self._switch("tutor", self.tr("&Tutor"))
        daily: list[Entry] = [
            MenuItem("daily", self.tr("&Daily Deal"), self._to(Destination.DEAL)),
            MenuItem("puzzle", self.tr("Daily Pu&zzle"), self._to(Destination.PUZZLE)),
            MenuItem("calendar", self.tr("&Calendar"), self._to(Destination.CALENDAR)),
            None,
        ]
        return [
            MenuItem(
                "hint",
                self.tr("&Hint"),
                lambda: go.game.client.adviser.hint() if go.game.client else None,
                ["H"],
                lambda: go.game.game_page and go.game.game_page.can_hint,
            ),
            tutor._replace(enabled=lambda: not go.game.client or go.game.client.allows_hints),
            self._switch("card_memory", self.tr("Card &Memory")),
            MenuItem(
                "review",
                self.tr("&Review the Game"),
                go.review.show_latest,
                ["Ctrl+R"],
                lambda: go.game.client and go.game.client.snapshot.has_moves and go.game.can_look_back(),
            ),
            None,
            MenuItem("lessons", self.tr("First &Lessons"), self._to(Destination.LESSONS)),
            MenuItem("strategy", self.tr("Play &Better"), self._to(Destination.STRATEGY)),
            MenuItem("puzzles", self.tr("&Puzzles"), self._to(Destination.PUZZLES)),
            MenuItem("mistakes", self.tr("Learn &from Your Mistakes"), self._to(Destination.MISTAKES)),
            None,
            *(daily if go.can_reach(Destination.DEAL) else []),
            MenuItem("statistics", self.tr("M&y Progress"), self._to(Destination.PROGRESS)),
            MenuItem("album", self.tr("&Album"), self._to(Destination.ALBUM)),
        ]

    def _help(self) -> list[Entry]:
        return [
            MenuItem(
                "rules",
                self.tr("&How to Play"),
                self._to(Destination.HOW_TO_PLAY),
                [_Standard.HelpContents, "F1"],
            ),
            MenuItem("about", self.tr("&About Casino"), self._to(Destination.ABOUT), role=_Role.AboutRole),
        ]

    def _to(self, destination: Destination) -> Callable[[], None]:
        return lambda: self._navigator.follow(destination)

    def _switch(self, setting: str, text: str, keys: Sequence[str] = ()) -> MenuItem:
        """Returns a ticked item that turns a setting on and off."""
        preferences = self._preferences

        def is_on() -> bool:
            return bool(getattr(preferences.now, setting))

        return MenuItem(
            setting, text, lambda: preferences.update(**{setting: not is_on()}), keys, checked=is_on
        )

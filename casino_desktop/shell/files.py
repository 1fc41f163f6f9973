"""Carries out the Game menu's Open, Open Recent, Save and Save As."""

import os
from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import QDateTime, QLocale, QObject, Qt
from PySide6.QtWidgets import QMenu, QWidget

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.household.game_files import SUFFIX
from casino_desktop.household.recent_games import RecentGame
from casino_desktop.household.services import Services
from casino_desktop.shell.navigator import Navigator
from casino_desktop.shell.notices import Notices
from casino_desktop.text import words


class Files(QObject):
    def __init__(self, services: Services, navigator: Navigator, notices: Notices, window: QWidget) -> None:
        super().__init__(window)
        self._recent, self._autosave = services.recent, services.autosave
        self._navigator, self._notices, self._window = navigator, notices, window

    def open(self, path: Path) -> None:
        try:
            game = Game.load(path)
        except (OSError, BadFile) as error:
            if isinstance(error, FileNotFoundError):
                self._recent.forget(path)
            self._notices.open_failed(path, error)
        else:
            self._recent.remember(path)
            self._play(game, None if self._recent.is_app_file(path) else path)

    def ask_to_open(self) -> None:
        dialog = self._dialog(self.tr("Open a game"), self.open)
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        dialog.open()

    def save(self) -> None:
        if self._navigator.game.path:
            self.save_to(self._navigator.game.path)
        else:
            self.ask_to_save()

    def ask_to_save(self) -> None:
        dialog, path = self._dialog(self.tr("Save the game"), self._save_as), self._navigator.game.path
        dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(path.name if path else f"Casino {date.today()}{SUFFIX}")
        dialog.open()

    def save_to(self, path: Path) -> None:
        if not ((game := self._navigator.game.main_game) and game.host.can_look_back):
            return
        try:
            game.host.save_as(path)
        except (OSError, BadFile) as error:
            self._notices.save_failed(path, error)
        else:
            self._recent.remember(path)
            self._navigator.game.set_path(path)
            self._say(self.tr("Saved as “{name}”.").format(name=path.name))

    def fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for entry in self._recent.entries():
            action = menu.addAction(self._title(entry).replace("&", "&&"))
            action.triggered.connect(lambda _=False, entry=entry: self._open_recent(entry))
        if menu.isEmpty():
            menu.addAction(self.tr("No recent games")).setEnabled(False)

    def _save_as(self, chosen: Path) -> None:
        """Saves under the chosen name with the game's suffix, and asks before it replaces a file."""
        # Qt takes whatever follows a dot for the suffix, as in "Sunday 25.12", and then adds none.
        path = chosen if chosen.suffix.lower() == SUFFIX else chosen.with_name(chosen.name + SUFFIX)
        if path != chosen and os.path.lexists(path):
            text = self.tr("There is already a file called “{name}”.").format(name=path.name)
            question = self._navigator.tell(self.tr("Save the game"), text, self.tr("Replace it"))
            question.accepted.connect(lambda: self.save_to(path))
        else:
            self.save_to(path)

    def _open_recent(self, entry: RecentGame) -> None:
        if entry.path:
            self.open(entry.path)
        elif entry.game:
            self._play(entry.game, None)

    def _play(self, game: Game, path: Path | None) -> None:
        before, displaces = self._autosave.resumable, self._autosave.would_displace(game)
        self._navigator.take_up(game, path)
        if displaces and self._autosave.resumable is not before:
            self._say(self.tr("The game you were playing is kept under Game ▸ Open Recent."))

    def _say(self, text: str) -> None:
        if page := self._navigator.game.game_page:
            page.felt.say(text)

    def _title(self, entry: RecentGame) -> str:
        parts = [words.game_summary(entry.game).removesuffix(".")] if entry.game else []
        if entry.path and not self._recent.is_app_file(entry.path):
            parts.insert(0, entry.path.name)
        elif entry.path:
            when = QDateTime.fromSecsSinceEpoch(int(entry.modified))
            parts.append(QLocale().toString(when, QLocale.FormatType.ShortFormat))
        return " — ".join(parts)

    def _dialog(self, title: str, chosen: Callable[[Path], None]) -> "QtWidgets.QFileDialog":
        paths = QtCore.QStandardPaths  # PySide builds a class when it is first named, so not at launch
        documents = paths.writableLocation(paths.StandardLocation.DocumentsLocation)
        folders = [path.parent for path in self._recent.own_files()]
        folder = next((folder for folder in [*folders, Path(documents)] if folder.is_dir()), Path.home())
        dialog = QtWidgets.QFileDialog(self._window, title, str(folder))
        dialog.setNameFilters([self.tr("Casino games (*.casino)"), self.tr("All files (*)")])
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: chosen(Path(name)))
        return dialog

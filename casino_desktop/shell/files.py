"""The Game menu's Open, Save and Save As."""

import os
from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.household.game_files import SUFFIX
from casino_desktop.household.services import Services
from casino_desktop.shell.navigator import Navigator
from casino_desktop.shell.notices import Notices
from casino_desktop.storage.folders import data_folder


class Files(QObject):
    def __init__(self, services: Services, navigator: Navigator, notices: Notices, window: QWidget) -> None:
        super().__init__(window)
        self._preferences = services.preferences
        self._navigator, self._notices, self._window = navigator, notices, window

    def open(self, path: Path) -> None:
        try:
            game = Game.load(path)
        except (OSError, BadFile) as error:
            self._notices.open_failed(path, error)
        else:
            self._remember(path)
            self._navigator.take_up(game, None if _is_the_apps(path) else path)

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
            self._remember(path)
            self._navigator.game.set_path(path)
            self._say(self.tr("Saved as “{name}”.").format(name=path.name))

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

    def _say(self, text: str) -> None:
        if page := self._navigator.game.game_page:
            page.felt.say(text)

    def _remember(self, path: Path) -> None:
        """Notes a file of the player's, so that the next dialog opens in its folder."""
        if not _is_the_apps(path):
            self._preferences.update(recent=(str(path.absolute()),))

    def _dialog(self, title: str, chosen: Callable[[Path], None]) -> "QtWidgets.QFileDialog":
        paths = QtCore.QStandardPaths  # PySide builds a class when it is first named, so not at launch
        documents = paths.writableLocation(paths.StandardLocation.DocumentsLocation)
        folders = [Path(name).parent for name in self._preferences.now.recent]
        folder = next((folder for folder in [*folders, Path(documents)] if folder.is_dir()), Path.home())
        dialog = QtWidgets.QFileDialog(self._window, title, str(folder))
        dialog.setNameFilters([self.tr("Casino games (*.casino)"), self.tr("All files (*)")])
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: chosen(Path(name)))
        return dialog


def _is_the_apps(path: Path) -> bool:
    """Whether the app keeps this file for itself, so that Save should ask for another name."""
    folder = path.absolute().parent
    is_autosave = folder == data_folder() and path.name.startswith("autosave")
    return is_autosave or folder in (data_folder() / "games", data_folder() / "unfinished")

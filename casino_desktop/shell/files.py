"""The Game menu's Open, Save and Save As, and My Games' Save a copy."""

import os
from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6 import QtCore, QtWidgets
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.files import BadFile, read_bytes
from casino_desktop.engine.game import Game
from casino_desktop.engine.savefile import MAX_BYTES
from casino_desktop.household.game_files import SUFFIX
from casino_desktop.household.services import Services
from casino_desktop.shell.navigator import Navigator
from casino_desktop.shell.notices import Notices
from casino_desktop.storage.folders import data_folder
from casino_desktop.text.causes import cause_of


class Files(QObject):
    def __init__(self, services: Services, navigator: Navigator, notices: Notices, window: QWidget) -> None:
        super().__init__(window)
        self._preferences, self._folders = services.preferences, services.library.folders
        self._navigator, self._notices, self._window = navigator, notices, window
        navigator.my_games.copy_wanted.connect(self._ask_to_save_copy)

    def open(self, path: Path) -> None:
        try:
            game = Game(self._folders.parse(read_bytes(path, MAX_BYTES)))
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
        self._ask_where(self.tr("Save the game"), self._navigator.game.path, self.save_to)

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

    def _ask_to_save_copy(self, game: Game) -> None:
        self._ask_where(self.tr("Save a copy"), None, lambda path: self._save_copy(game, path))

    def _save_copy(self, game: Game, path: Path) -> None:
        try:
            game.save(path)
        except (OSError, BadFile) as error:
            text = self.tr("“{name}” could not be saved. {cause}").format(name=path, cause=cause_of(error))
            self._notices.tell(self.tr("Could not save"), text)
        else:
            self._remember(path)
            self._navigator.my_games.news_came.emit(self.tr("Saved as “{name}”.").format(name=path.name))

    def _ask_where(self, title: str, last: Path | None, save: Callable[[Path], None]) -> None:
        dialog = self._dialog(title, lambda chosen: self._save_as(chosen, save))
        dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(last.name if last else f"Casino {date.today()}{SUFFIX}")
        dialog.open()

    def _save_as(self, chosen: Path, save: Callable[[Path], None]) -> None:
        """Saves under the chosen name with the game's suffix, and asks before it replaces a file."""
        # Qt takes whatever follows a dot for the suffix, as in "Sunday 25.12", and then adds none.
        path = chosen if chosen.suffix.lower() == SUFFIX else chosen.with_name(chosen.name + SUFFIX)
        if path != chosen and os.path.lexists(path):
            text = self.tr("There is already a file called “{name}”.").format(name=path.name)
            question = self._navigator.tell(self.tr("Save the game"), text, self.tr("Replace it"))
            question.accepted.connect(lambda: save(path))
        else:
            save(path)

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

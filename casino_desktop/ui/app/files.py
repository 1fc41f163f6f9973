"""Open, Save, Save As and the recent games."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMenu

from casino_desktop.storage.autosave import SUFFIX

if TYPE_CHECKING:
    from casino_desktop.ui.app.window import Window


class Files(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._keeper = window, window.services.keeper

    def open(self, path: Path) -> None:
        try:
            game = self._keeper.open(path)
        except (OSError, ValueError) as error:
            if isinstance(error, FileNotFoundError):
                self._keeper.forget(path)
            self._window.notices.open_failed(path, error)
        else:
            recent = self._keeper.recent
            self._window.play(game, path=None if self._keeper.owns(path) else path)
            if self._keeper.recent != recent and self._window.game_page:
                text = self.tr("The game you were playing is kept under Game ▸ Open Recent.")
                self._window.game_page.felt.commentary.say(text)

    def ask_to_open(self) -> None:
        dialog = self._dialog(self.tr("Open a game"), self.open)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def save(self) -> None:
        if self._window.path:
            self.save_to(self._window.path)
        else:
            self.ask_to_save()

    def ask_to_save(self) -> None:
        dialog = self._dialog(self.tr("Save the game"), self.save_to)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        today = QDateTime.currentDateTime().toString("yyyy-MM-dd")
        dialog.selectFile(self._window.path.name if self._window.path else f"Casino {today}{SUFFIX}")
        dialog.open()

    def save_to(self, path: Path) -> None:
        if not (page := self._window.game_page):
            return
        try:
            self._keeper.save(page.match.game, path)
        except (OSError, ValueError) as error:
            self._window.notices.save_failed(path, error)
        else:
            self._window.set_path(path)
            page.felt.commentary.say(self.tr("Saved as “{name}”.").format(name=path.name))

    def fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._keeper.recent:
            action = menu.addAction(self._title(path).replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: self.open(path))
        if menu.isEmpty():
            menu.addAction(self.tr("No recent games")).setEnabled(False)

    def _title(self, path: Path) -> str:
        if not (self._keeper.owns(path) and path.exists()):
            return path.name
        when = QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime))
        return self.tr("Unfinished game, {when}").format(
            when=QLocale().toString(when, QLocale.FormatType.ShortFormat)
        )

    def _dialog(self, title: str, chosen: Callable[[Path], None]) -> QFileDialog:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folders = [path.parent for path in self._keeper.recent if not self._keeper.owns(path)]
        folder = next((folder for folder in [*folders, Path(documents)] if folder.is_dir()), Path.home())
        dialog = QFileDialog(self._window, title, str(folder))
        dialog.setNameFilters([self.tr("Casino games (*.casino)"), self.tr("All files (*)")])
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(lambda name: chosen(Path(name)))
        return dialog

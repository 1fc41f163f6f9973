"""Tells the player when something has gone wrong, and what became of their game."""

import errno
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from casino_desktop.control.services import Services
from casino_desktop.engine.files import BadFile, Fault


class Notices(QObject):
    recovering = Signal()  # after an uncaught error, once for each message

    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self._services, self._window = services, window
        self._showing: set[str] = set()
        self._told_of_settings = False
        services.keeper.autosave_failed.connect(self._autosave_failed)
        services.preferences.save_failed.connect(self._settings_not_saved)

    def tell(self, title: str, text: str) -> bool:
        """Shows a message, unless one with this title is already up."""
        from casino_desktop.ui.kit.messages import tell

        if title in self._showing:
            return False
        self._showing.add(title)
        tell(self._window, title, text).finished.connect(lambda: self._showing.discard(title))
        return True

    def report_start(self) -> None:
        self._services.keeper.adopt_orphans()
        if damaged := self._services.preferences.damaged:
            text = self.tr("The settings could not be read ({cause}).\n\nThe file is kept as {path}")
            self.tell(self.tr("Settings reset"), text.format(path=damaged[0], cause=damaged[1]))
        if lost := self._services.keeper.damaged:
            text = self.tr("Your last game cannot be resumed. {cause}\n\nThe file is kept as {path}")
            self.tell(self.tr("Could not resume"), text.format(path=lost[0], cause=self.cause(lost[1])))

    def open_failed(self, path: Path, error: Exception) -> None:
        text = self.tr("“{name}” could not be opened. {cause}\n\nThe file has not been changed.")
        self.tell(self.tr("Could not open"), text.format(name=path.name, cause=self.cause(error)))

    def save_failed(self, path: Path, error: Exception) -> None:
        text = self.tr(
            "“{name}” could not be saved. {cause}\n\nThe game goes on. Try Save As with another folder."
        )
        self.tell(self.tr("Could not save"), text.format(name=path, cause=self.cause(error)))

    def statistics_not_saved(self, path: Path, error: Exception) -> None:
        text = self.tr("The statistics could not be brought up to date in “{name}”. {cause}")
        self.tell(self.tr("Statistics not saved"), text.format(name=path, cause=self.cause(error)))

    def unsaved_at_quit(self) -> None:
        text = self.tr(
            "The latest moves could not be saved. Use Save As to keep them, or quit again to leave without."
        )
        self.tell(self.tr("Game not saved"), text)

    def thinker_failed(self) -> None:
        text = self.tr(
            "The computer could not think as deeply as usual, so it made a simpler move. The game goes on."
        )
        self.tell(self.tr("A simpler move"), text)

    def crashed(self, error: BaseException) -> None:
        from casino_desktop.storage.crash_log import log_error

        try:
            where = self.tr("The details are in {path}").format(path=log_error(error))
        except OSError as failure:
            where = self.tr("The details could not be written to a log. {cause}").format(
                cause=self.cause(failure)
            )
        text = self.tr("Casino ran into a fault of its own. Your game is kept, and you can play on.")
        if self.tell(self.tr("Something went wrong"), f"{text}\n\n{where}"):
            self.recovering.emit()

    def cause(self, error: Exception) -> str:
        if isinstance(error, BadFile):
            sentence = {
                Fault.EMPTY: self.tr("The file is empty."),
                Fault.FOREIGN: self.tr("It is not a saved Casino game."),
                Fault.TOO_LARGE: self.tr("It is too large to be a saved Casino game."),
                Fault.NEWER: self.tr("It comes from a newer version of Casino Desktop."),
                Fault.CUT_OFF: self.tr("The file is cut off before its end."),
                Fault.DAMAGED: self.tr("The saved game is damaged."),
            }[error.fault]
            return f"{sentence} ({error.detail})" if error.detail else sentence
        if not isinstance(error, OSError):
            return str(error)
        return {
            errno.ENOENT: self.tr("There is no such file or folder."),
            errno.ENOSPC: self.tr("The disk is full."),
            errno.EACCES: self.tr("You do not have permission for that file or folder."),
            errno.EROFS: self.tr("The folder is read-only."),
            errno.EISDIR: self.tr("It is a folder, not a file."),
        }.get(error.errno or 0, f"{error.strerror or error}.")

    def _autosave_failed(self, error: Exception) -> None:
        self.save_failed(self._services.keeper.path, error)

    def _settings_not_saved(self, error: OSError) -> None:
        if not self._told_of_settings:
            self._told_of_settings = True
            text = self.tr("Your settings hold until you quit, but could not be saved. {cause}")
            self.tell(self.tr("Settings not saved"), text.format(cause=self.cause(error)))

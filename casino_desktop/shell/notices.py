"""Tells the player when something has gone wrong, and what became of their game."""

from pathlib import Path

from PySide6.QtCore import QObject

from casino_desktop.engine.files import BadFile
from casino_desktop.shell.navigator import Navigator
from casino_desktop.storage.store import FileKind, Trouble, TroubleOutcome
from casino_desktop.text.causes import cause_of


class Notices(QObject):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._navigator = navigator
        self._showing: set[str] = set()

    def tell(self, title: str, text: str) -> bool:
        """Shows a message, unless one with this title is already up."""
        if title in self._showing:
            return False
        self._showing.add(title)
        self._navigator.tell(title, text).finished.connect(lambda: self._showing.discard(title))
        return True

    def trouble(self, trouble: Trouble) -> None:
        if trouble.subject is FileKind.BOOKKEEPING:
            return
        saving = trouble.outcome is TroubleOutcome.NOT_SAVED
        title, what = (self._not_saved if saving else self._not_read)(trouble.subject)
        where = {
            TroubleOutcome.SET_ASIDE: self.tr("The file is kept as {path}"),
            TroubleOutcome.LEFT_ALONE: self.tr("The file has not been changed: {path}"),
            TroubleOutcome.NOT_SAVED: self._what_next(trouble),
        }[trouble.outcome]
        self.tell(title, f"{what} {cause_of(trouble.error)}\n\n{where.format(path=trouble.path)}")

    def open_failed(self, path: Path, error: OSError | BadFile) -> None:
        text = self.tr("“{name}” could not be opened. {cause}\n\nThe file has not been changed.")
        self.tell(self.tr("Could not open"), text.format(name=path.name, cause=cause_of(error)))

    def save_failed(self, path: Path, error: OSError | BadFile) -> None:
        text = self.tr(
            "“{name}” could not be saved. {cause}\n\nThe game goes on. Try Save As with another folder."
        )
        self.tell(self.tr("Could not save"), text.format(name=path, cause=cause_of(error)))

    def unsaved_at_quit(self, subjects: set[FileKind]) -> None:
        """Warns of what would be lost. Of the settings, only the people are worth that."""
        people = self.tr("The latest changes to the people here could not be saved.")
        sentences = [
            people if subject is FileKind.SETTINGS else self._not_saved(subject)[1]
            for subject in FileKind
            if subject in subjects
        ]
        advice = self.tr("Make room on the disk, or use Save As. If you quit again, you leave without them.")
        if FileKind.GAME not in subjects:
            advice = self.tr("Make room on the disk before you quit again, or they are lost.")
        self.tell(self.tr("Not everything is saved"), f"{' '.join(sentences)}\n\n{advice}")

    def computer_fell_back(self) -> None:
        text = self.tr(
            "The computer could not think as deeply as usual, so it made a simpler move. The game goes on."
        )
        self.tell(self.tr("A simpler move"), text)

    def crashed(self, details: str) -> bool:
        text = self.tr("Casino ran into a fault of its own. Your game is kept, and you can play on.")
        return self.tell(self.tr("Something went wrong"), f"{text}\n\n{details}")

    def _not_read(self, subject: FileKind) -> tuple[str, str]:
        return {
            FileKind.GAME: (self.tr("Could not resume"), self.tr("A game from before cannot be resumed.")),
            FileKind.SIDE_GAME: (self.tr("Could not resume"), self.tr("This round has to start again.")),
            FileKind.SETTINGS: (self.tr("Settings not read"), self.tr("The settings could not be read.")),
            FileKind.STATISTICS: (
                self.tr("Statistics"),
                self.tr("A file of the statistics could not be read."),
            ),
            FileKind.PUZZLES: (
                self.tr("Puzzles and daily deals"),
                self.tr("The record of puzzles and daily deals could not be read."),
            ),
        }[subject]

    def _not_saved(self, subject: FileKind) -> tuple[str, str]:
        return {
            FileKind.GAME: (self.tr("Game not saved"), self.tr("Your latest moves could not be saved.")),
            FileKind.SIDE_GAME: (
                self.tr("Game not saved"),
                self.tr("A daily deal or a replay could not be saved."),
            ),
            FileKind.SETTINGS: (self.tr("Settings not saved"), self.tr("Your settings could not be saved.")),
            FileKind.STATISTICS: (
                self.tr("Statistics not saved"),
                self.tr("The latest results could not be saved."),
            ),
            FileKind.PUZZLES: (
                self.tr("Puzzles and daily deals"),
                self.tr("The record of puzzles and daily deals could not be saved."),
            ),
        }[subject]

    def _what_next(self, trouble: Trouble) -> str:
        if isinstance(trouble.error, BadFile):
            return self.tr("The file has not been changed: {path}")
        retries = self.tr("You can play on. Until you quit, Casino keeps trying to write {path}")
        if trouble.subject is FileKind.GAME:
            return self.tr("Games that you leave for another wait under Game ▸ My Games.") + f" {retries}"
        return retries

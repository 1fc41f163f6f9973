"""The long-lived parts that every page shares."""

from PySide6.QtCore import QObject

from casino_desktop.control.keeper import Keeper
from casino_desktop.control.settings import Preferences
from casino_desktop.control.thinker import Thinker


class Services(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences = Preferences(self)
        self.keeper = Keeper(self.preferences, self)
        self.opponents = Thinker(self)
        self.coach = Thinker(self)  # its own process, so that advice never delays a move

    def close(self) -> None:
        self.opponents.close()
        self.coach.close()
        self.keeper.close()

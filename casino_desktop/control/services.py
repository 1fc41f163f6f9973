"""The long-lived parts that every page shares."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from casino_desktop.host.thinker import Thinker
from casino_desktop.storage.settings import Preferences

if TYPE_CHECKING:
    from casino_desktop.storage.autosave import Keeper


class Services(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences = Preferences(self)
        self.opponents = Thinker(self)
        self.coach = Thinker(self)  # its own process, so that advice never delays a move

    @cached_property
    def keeper(self) -> Keeper:
        """It replays the autosave, so it waits until the window shows."""
        from casino_desktop.storage.autosave import Keeper

        return Keeper(self.preferences, self)

    def close(self) -> None:
        self.opponents.close()
        self.coach.close()
        self.keeper.close()

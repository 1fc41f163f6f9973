"""The long-lived parts that every page shares. They are all that the start screen needs."""

from casino_desktop.clock import Clock
from casino_desktop.control.preferences import Preferences
from casino_desktop.control.recent_games import RecentGames
from casino_desktop.storage.autosave import Autosave
from casino_desktop.storage.results import Results
from casino_desktop.storage.store import Store
from casino_desktop.storage.unfinished import Unfinished


class Services:
    def __init__(self, clock: Clock) -> None:
        unfinished = Unfinished()
        self.clock = clock
        self.store = Store(clock)
        self.preferences = Preferences(self.store)
        self.results = Results(self.store)
        self.autosave = Autosave(self.store, self.results, unfinished)
        self.recent = RecentGames(self.preferences, unfinished)

    def close(self) -> None:
        self.store.close()
        self.autosave.close()

"""The long-lived parts that every page shares. They are all that the home needs."""

from casino_desktop.clock import Clock
from casino_desktop.household.autosave import Autosave
from casino_desktop.household.people import People
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.recent_games import RecentGames
from casino_desktop.household.results import Results
from casino_desktop.household.unfinished import UnfinishedGames
from casino_desktop.storage.store import Store


class Services:
    def __init__(self, clock: Clock) -> None:
        unfinished = UnfinishedGames()
        self.clock = clock
        self.store = Store(clock)
        self.preferences = Preferences(self.store)
        self.people = People(self.preferences)
        self.results = Results(self.store)
        self.autosave = Autosave(self.store, self.results, unfinished, self.preferences.rematch_rules)
        self.recent = RecentGames(self.preferences, unfinished)

    def gather_people(self) -> None:
        """Makes a person of everyone in the stored games, once after an upgrade or a loss of settings."""
        if self.preferences.now.names_to_gather or self.preferences.is_new:
            tables = [result.seats for result in self.results.read().results]
            tables += [game.record.seats for game in [self.autosave.resumable] if game]
            if tables or self.preferences.now.names_to_gather:
                self.people.gather(tables)

    def close(self) -> None:
        self.store.close()
        self.autosave.close()

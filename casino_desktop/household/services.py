"""The long-lived parts that every page shares. They are all that the home needs."""

from dataclasses import replace

from casino_desktop.clock import Clock
from casino_desktop.engine import savefile
from casino_desktop.engine.game import Game
from casino_desktop.engine.sliced import Sliced, at_once
from casino_desktop.household.game_saver import GameSaver
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.past_tables import past_tables
from casino_desktop.household.people import People
from casino_desktop.household.preferences import Preferences
from casino_desktop.household.slicer import Slicer
from casino_desktop.storage.store import Store


class Services:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.store = Store(clock)
        self.preferences = Preferences(self.store)
        self.people = People(self.preferences)
        self.library = GameLibrary(self.store, clock, lambda: self.preferences.now.everyone)
        self.saver = GameSaver(self.library, self.store, clock)
        self.slicer = Slicer(clock)

    def gather_people(self) -> None:
        """Makes a person of everyone in the stored games, after an upgrade or a loss of all people."""
        is_upgrade = self.preferences.now.names_to_gather
        if is_upgrade or self.preferences.is_new:
            tables = past_tables(self.library.folders, is_upgrade)
            if tables or is_upgrade:
                self.people.gather(tables)
                self.library.match_names_anew()
        self.saver.take_in_loose_files()

    def game(self, key: str) -> Game:
        """Loads a stored game to play on. Raises `OSError` or `BadFile`."""
        return at_once(self.opening(key))

    def opening(self, key: str) -> Sliced[Game]:
        """`game`, a little at a time."""
        game = yield from self.library.loading(key)
        yield from savefile.writing(game.record)  # each round's text is kept, so the first save is quick too
        if game.record.series.winners and not game.move_count:  # rules accepted since then apply to it
            return Game(replace(game.record, rules=self.preferences.rematch_rules(game.record.rules)))
        return game

    def close(self) -> None:
        self.slicer.close()
        self.store.close()
        self.saver.close()
        self.library.close()

"""Whose progress is shown, and which part of it."""

from enum import StrEnum

from PySide6.QtCore import QObject, Signal

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.controllers.study import Study
from casino_desktop.features.progress.career import Career, Player, players
from casino_desktop.household.next_game import next_best_of, rules_for_players
from casino_desktop.household.person import Person
from casino_desktop.household.rating import is_too_short
from casino_desktop.household.services import Services
from casino_desktop.text.rules import players_sentence


class ProgressTab(StrEnum):
    RESULTS = "results"
    HABITS = "habits"


class Progress(QObject):
    games_read = Signal()  # the library has indexed many files, as after an upgrade

    def __init__(self, services: Services, study: Study, whose: str, tab: ProgressTab) -> None:
        super().__init__()
        self.preferences, self.library = services.preferences, services.library
        self.folder = self.library.folders.finished_folder.parent
        self.players: dict[str, Player] = {}
        self.whose, self.tab, self.study = whose, tab, study
        self._career: Career | None = None
        study.setParent(self)
        listeners, listener = self.library.listeners, self.games_read.emit
        listeners.append(listener)
        self.destroyed.connect(lambda: listeners.remove(listener))

    @property
    def player(self) -> Player:
        return self.players[self.whose]

    @property
    def career(self) -> Career:
        self._career = self._career or Career.of(self.library, self.whose)
        return self._career

    def read(self) -> None:
        """Finds out anew who has played. Call it whenever the page comes back."""
        self.players = players(self.library, self.preferences.now)
        self.show(self.whose if self.whose in self.players else self.preferences.now.person.id, self.tab)

    def show(self, whose: str, tab: ProgressTab) -> None:
        """Turns to a tab. The coach looks through someone's games only while their habits are shown."""
        self.whose, self._career, person = whose, None, self.players[whose].person
        self.tab = tab if person else ProgressTab.RESULTS  # only the people of the house have habits
        if person and tab is ProgressTab.HABITS:
            self.study.person = person
            self.study.start()
        else:
            self.study.stop()

    def why_no_challenge(self, person: Person) -> str:
        """Says why two cannot play by this person's usual rules. It is empty if they can."""
        return players_sentence(Rules.parse(rules_for_players(person.settings.rules, 2)), 2)

    def challenge(self, person: Person, level: str) -> Game:
        """Deals a game against this level that counts for the rating. Play then deals the same table."""
        self.preferences.update(playing=person.id)
        rules, seats = rules_for_players(self.preferences.now.rules, 2), (person.seat, Seat.of(level))
        self.preferences.update(seats=seats, rules=rules, head_start=(), open_hands=False)
        if is_too_short(parsed := Rules.parse(rules)):
            rules = str(with_length(parsed, Length.ELEVEN))
        return Game.new(rules, seats=seats, best_of=next_best_of(self.preferences.now))

"""Whose progress is shown, and which part of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QObject

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.controllers.study import Study
from casino_desktop.household.next_game import rules_for_players
from casino_desktop.household.person import Person
from casino_desktop.household.rating import SHORTEST_TARGET, Rating
from casino_desktop.household.services import Services
from casino_desktop.household.statistics import PlayedGame, Rounds


@dataclass(frozen=True)
class Career:
    """All that someone has played."""

    seats: Sequence[Seat]  # with `seat`, what gives them a name and a face
    seat: int
    person: Person | None  # None for a guest, and for someone who has left the house
    games: Sequence[PlayedGame]
    rating: Rating
    under_way: Rounds | None = None

    @cached_property
    def rounds(self) -> list[Rounds]:
        """The rounds of each game, the oldest game first."""
        return [game.rounds for game in self.games] + ([self.under_way] if self.under_way else [])


class Progress(QObject):
    def __init__(self, services: Services, study: Study) -> None:
        super().__init__()
        self._services = services
        self.preferences, self.folder = services.preferences, services.library.folders.finished_folder.parent
        self.library = services.library
        self.careers: dict[str, Career] = {}
        self.whose = self.preferences.now.person.id
        self.tab = "overview"
        self.rules = ""  # their name; none means those played last
        self.list_page = 0
        self.study = study
        study.setParent(self)

    @property
    def career(self) -> Career:
        return self.careers[self.whose]

    def read(self) -> None:
        """Reads everyone's results. Call it whenever the page comes back, since a review adds to them."""
        settings = self.preferences.now
        self.careers = {person.id: self._career(person, person) for person in settings.people}
        left = {person.id: self._career(person, None) for person in settings.removed}
        self.careers |= {key: career for key, career in left.items() if career.rounds}
        if self.whose not in self.careers:
            self.show(settings.person.id)

    def show(self, whose: str) -> None:
        self.whose, self.rules, self.list_page = whose, "", 0

    def study_if_shown(self) -> None:
        """Has the coach look through someone's games, but only while their habits are on the page."""
        if self.tab == "habits" and (person := self.career.person):
            self.study.person = person
            self.study.start()
        else:
            self.study.stop()

    def finished_game(self, game: PlayedGame) -> Game:
        """Loads a finished game. Raises `OSError` or `BadFile`."""
        return self.library.load(
            next(each.key for each in self.library.branches(game.result.id) if each.counts)
        )

    def challenge(self, person: Person, level: str) -> Game:
        """Deals a game against this level that counts for the rating. Play then deals the same table."""
        rules, seats = rules_for_players(self.preferences.now.rules, 2), (person.seat, Seat.of(level))
        self.preferences.update(playing=person.id, seats=seats, rules=rules, head_start=(), open_hands=False)
        if Rules.parse(rules).target < SHORTEST_TARGET:
            rules += f" target:{SHORTEST_TARGET}"
        return Game.new(rules, seats=seats, best_of=self.preferences.now.best_of)

    def _career(self, person: Person, at_home: Person | None) -> Career:
        games = self.library.played(person.id, 1000)
        return Career([person.seat], 0, at_home, games, self.library.rating(person.id))

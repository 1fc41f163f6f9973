"""Whose progress is shown, and which part of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QObject

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import Seat
from casino_desktop.features.practice.controllers.study import Study
from casino_desktop.household.next_game import rules_for_players
from casino_desktop.household.person import Person
from casino_desktop.household.rating import SHORTEST_TARGET, Rating, is_rated, rating_after
from casino_desktop.household.results import History
from casino_desktop.household.services import Services
from casino_desktop.household.statistics import PlayedGame, Rounds, games_of, guests_in, seat_of


@dataclass(frozen=True)
class Career:
    """All that someone has played."""

    seats: Sequence[Seat]  # with `seat`, what gives them a name and a face
    seat: int
    person: Person | None  # None for a guest, and for someone who has left the house
    games: Sequence[PlayedGame]
    under_way: Rounds | None = None

    @cached_property
    def rating(self) -> Rating:
        return rating_after(self.games)

    @cached_property
    def rating_changes(self) -> dict[str, int]:
        """How far each rated game moved the rating, by the game's id."""
        steps = pairwise((Rating().rating, *self.rating.course))
        rated = filter(is_rated, self.games)
        return {game.result.id: after - before for game, (before, after) in zip(rated, steps, strict=True)}

    @cached_property
    def rounds(self) -> list[Rounds]:
        """The rounds of each game, the oldest game first."""
        return [game.rounds for game in self.games] + ([self.under_way] if self.under_way else [])


class Progress(QObject):
    def __init__(self, services: Services, study: Study) -> None:
        super().__init__()
        self._services = services
        self.preferences, self.folder = services.preferences, services.results.folder
        self.history = History()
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
        settings, self.history = self.preferences.now, self._services.results.read()
        self.careers = {person.id: self._career(person, person) for person in settings.people}
        left = {person.id: self._career(person, None) for person in settings.removed}
        self.careers |= {key: career for key, career in left.items() if career.rounds}
        for key, games in guests_in(self.history.results, settings.everyone).items():
            self.careers[key] = Career(games[-1].result.seats, games[-1].seat, None, games)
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
        return self._services.results.game(game.result.id)

    def challenge(self, person: Person, level: str) -> Game:
        """Deals a game against this level that counts for the rating. Play then deals the same table."""
        rules, seats = rules_for_players(self.preferences.now.rules, 2), (person.seat, Seat.of(level))
        self.preferences.update(playing=person.id, seats=seats, rules=rules, head_start=(), open_hands=False)
        if Rules.parse(rules).target < SHORTEST_TARGET:
            rules += f" target:{SHORTEST_TARGET}"
        return Game.new(rules, seats=seats, best_of=self.preferences.now.best_of)

    def _career(self, person: Person, at_home: Person | None) -> Career:
        everyone, game = self.preferences.now.everyone, self._services.autosave.resumable
        games, under_way = games_of(self.history.results, person.id, everyone), None
        # A won game whose last move was taken back is among the results already.
        if game and game.rounds and all(result.id != game.record.id for result in self.history.results):
            seat = seat_of(game.record.seats, person.id, everyone)
            under_way = None if seat is None else Rounds.of(game, seat)
        return Career([person.seat], 0, at_home, games, under_way)

"""Leads from page to page, starting from the home."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QMainWindow

from casino_desktop.engine.game import Game
from casino_desktop.features.daily.routes import DailyRoutes
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.practice.routes import PracticeRoutes
from casino_desktop.features.progress.routes import ProgressRoutes
from casino_desktop.features.setup.routes import SetupRoutes
from casino_desktop.features.together.routes import TogetherRoutes
from casino_desktop.household.person import person_at
from casino_desktop.household.services import Services
from casino_desktop.kit.destination import Destination
from casino_desktop.kit.page_stack import Pages
from casino_desktop.shell.home.home_page import HomePage


class Navigator(QObject):
    def __init__(self, services: Services, pages: Pages, window: QMainWindow) -> None:
        super().__init__(window)
        self._services, self._preferences, self._pages = services, services.preferences, pages
        self._window = window
        self.game = GameRoutes(services, pages, window)
        self.daily = DailyRoutes(services, pages, self.game)
        self.setup = SetupRoutes(services, pages, self.game)
        self.progress = ProgressRoutes(services, pages, self.game)
        self.practice = PracticeRoutes(services, pages, self.follow, self._continue)
        self.together = TogetherRoutes(services, pages, self.game, self.setup)
        self.game.new_game_wanted.connect(lambda: self.follow(Destination.NEW_GAME))

    def close(self) -> None:
        self.together.close()
        self.game.close()

    def retranslate(self) -> None:
        self.game.retranslate()
        self._pages.remake()

    def set_up_home(self) -> None:
        def make() -> HomePage:
            page = HomePage(self._services, self.together.tables)
            self.together.changed.connect(page.rebuild_soon)
            page.destination_chosen.connect(self.follow)
            return page

        self._pages.set_home(make)

    def home(self) -> None:
        self._pages.go_home()

    def is_at_home(self) -> bool:
        return self._pages.is_at_home

    def follow(self, way: Destination) -> None:
        """From the home or from a menu."""
        if way is Destination.PLAY:
            self.game.new_game()
        elif way is Destination.RESUME:
            self._resume()
        elif way is Destination.TABLE:
            self.together.back_to_the_table()
        elif way is Destination.CLOSE_TABLE:
            self.together.close()
        elif way is Destination.ALONE:
            self.together.hosts.ask_to_play_alone()
        elif way is Destination.REJOIN:
            self.together.joins.rejoin()
        else:
            self._pages.visit(self._routes()[way])

    def take_up(self, game: Game, path: Path | None = None) -> None:
        """A game that had guests is hosted again."""
        if not (self.together.offer_to_host(game, path) if path else self.together.host_again(game)):
            self.game.play(game, path=path)

    def people(self) -> None:
        from casino_desktop.features.setup.pages.people_page import PeoplePage

        def make() -> PeoplePage:
            page = PeoplePage(self._preferences)
            page.edit_wanted.connect(self._person)
            page.add_wanted.connect(lambda: self._person(None))
            return page

        self._pages.push(make)

    def tell(self, title: str, text: str, yes: str = "") -> QDialog:
        from casino_desktop.kit.messages import tell

        return tell(self._window, title, text, yes)

    def _routes(self) -> dict[Destination, Callable[[], object]]:
        return {
            Destination.NEW_GAME: self.setup.new_game,
            Destination.TOGETHER: self.together.show,
            Destination.DEAL: self.daily.deal,
            Destination.PUZZLE: self.daily.puzzles,
            Destination.CALENDAR: self.daily.calendar,
            Destination.PRACTICE: self.practice.show,
            Destination.LESSONS: self.practice.lessons,
            Destination.STRATEGY: self.practice.strategy,
            Destination.PUZZLES: self.daily.collection,
            Destination.MISTAKES: self.progress.mistakes,
            Destination.HOW_TO_PLAY: self.setup.rules,
            Destination.PROGRESS: self.progress.show,
            Destination.SETTINGS: self.setup.settings,
            Destination.PEOPLE: self.people,
            Destination.MORE_RULES: self.setup.choose_rules,
        }

    def _resume(self) -> None:
        """Whoever takes up their own game again is the one playing, and gets their own help."""
        settings, game = self._preferences.now, self._services.autosave.resumable
        seats = game.record.seats if game else ()
        ids = [
            person_at(seats, number, settings.people)
            for number, seat in enumerate(seats)
            if seat.person or seat.name
        ]
        seated = [person.id for person in map(settings.person_by_id, ids) if person]
        if seated and settings.playing not in seated:
            self._services.people.choose(seated[0])
        self._continue()

    def _continue(self) -> None:
        if not self.together.resume():
            self.game.resume()

    def _person(self, person_id: str | None) -> None:
        from casino_desktop.features.setup.pages.person_page import PersonPage

        self._pages.push(lambda: PersonPage(self._preferences, person_id))

"""The list of features, which leads from the home and the menus to each of them."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QMainWindow

from casino_desktop.engine.game import Game
from casino_desktop.features.album.routes import AlbumRoutes
from casino_desktop.features.daily.routes import DailyRoutes
from casino_desktop.features.my_games.routes import MyGamesRoutes
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.practice.routes import PracticeRoutes
from casino_desktop.features.progress.routes import ProgressRoutes
from casino_desktop.features.review.routes import ReviewRoutes
from casino_desktop.features.setup.routes import SetupRoutes
from casino_desktop.features.together.routes import TogetherRoutes
from casino_desktop.household.services import Services
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, HomeTile, Routes
from casino_desktop.shell.home_page import GAMES, HomePage

# These act at once. Every other destination pushes a page, of which the stack keeps only one of a kind.
_ACTIONS = {*GAMES, Destination.GO_ON, Destination.INVITATION, Destination.ABOUT}


class Navigator(QObject):
    def __init__(self, services: Services, pages: Pages, window: QMainWindow) -> None:
        super().__init__(window)
        self._services, self._pages, self._window = services, pages, window
        self.game = GameRoutes(services, pages, window)
        self.setup = SetupRoutes(services, pages, self.game)
        self.review = ReviewRoutes(services, pages, self.game)
        self.practice = PracticeRoutes(services, pages, self.game)
        self.daily = DailyRoutes(services, pages, self.game, self.review, self.practice)
        self.progress = ProgressRoutes(services, pages, self.game, self.practice)
        self.together = TogetherRoutes(services, pages, self.game, self.setup)
        self.album = AlbumRoutes(services, pages, self.game)
        self.progress.album_wanted.connect(self.album.visit)
        self.my_games = MyGamesRoutes(services, pages, self.game, self.review, self.together)
        self._features = pages.findChildren(Routes)  # in the order above
        # A later feature may take over an earlier one's destination, and its tile.
        self._routes: dict[Destination, Callable[[], object]] = {}
        for feature in self._features:
            self._routes |= feature.destinations()
            feature.follow_wanted.connect(self.follow)

    def close(self) -> None:
        for feature in reversed(self._features):
            feature.close()

    def retranslate(self) -> None:
        self.game.retranslate()
        self._pages.remake()

    def set_up_home(self) -> None:
        def make() -> HomePage:
            page = HomePage(self._services, self._home_tiles)
            for feature in self._features:
                feature.tiles_changed.connect(page.rebuild_soon)
            page.destination_chosen.connect(self.follow)
            return page

        self._pages.set_home(make)

    def home(self) -> None:
        self._pages.top.before_leaving(self._pages.go_home)

    def is_at_home(self) -> bool:
        return self._pages.is_at_home

    def can_reach(self, destination: Destination) -> bool:
        return destination in self._routes

    def follow(self, destination: Destination) -> None:
        """Goes where a tile or a menu item leads."""
        if destination in _ACTIONS:
            self._routes[destination]()
        else:
            self._pages.visit(self._routes[destination])

    def take_up(self, game: Game, path: Path | None = None) -> None:
        """Makes a loaded game the one in progress. If it had guests, it is hosted again."""
        if not (self.together.offer_to_host(game, path) if path else self.together.host_again(game)):
            self.game.take_up(game, path)

    def tell(self, title: str, text: str, yes: str = "") -> QDialog:
        from casino_desktop.kit.messages import tell

        return tell(self._window, title, text, yes)

    def _home_tiles(self) -> list[HomeTile]:
        """Collects every feature's tiles. Those for games all come from the last feature to offer any."""
        offers = [feature.home_tiles() for feature in self._features]
        games = [[tile for tile in tiles if tile.destination in GAMES] for tiles in offers]
        others = [tile for tiles in offers for tile in tiles if tile.destination not in GAMES]
        return next(tiles for tiles in reversed(games) if tiles) + others

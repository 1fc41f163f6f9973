"""Opens My Games, and goes on with a stored game from there or by Continue."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator

from PySide6.QtCore import Signal

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.review.routes import ReviewRoutes
from casino_desktop.features.together.routes import TogetherRoutes
from casino_desktop.household.game_index import GameEntry
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, HomeTile, Routes


class MyGamesRoutes(Routes):
    copy_wanted = Signal(object)  # of a `Game`, in a file of the player's
    news_came = Signal(str)  # for the page to show
    _games_changed = Signal()

    def __init__(
        self,
        services: Services,
        pages: Pages,
        game: GameRoutes,
        review: ReviewRoutes,
        together: TogetherRoutes,
    ) -> None:
        super().__init__(services, pages)
        self._library, self._game, self._review, self._together = services.library, game, review, together
        self._games_changed.connect(self.tiles_changed)
        self._library.listeners.append(self._on_library_read)

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        return {Destination.MY_GAMES: self.show, Destination.GO_ON: self._continue}

    def home_tiles(self) -> list[HomeTile]:
        """The tile My games, once there is a game to list."""
        if not (self._library.entries(count=1) or self._library.entries(count=1, deleted=True)):
            return []
        title, caption = self.tr("My games"), self.tr("Go on, or look back")
        return [HomeTile(Destination.MY_GAMES, title, caption, tile_pictures.score_pads)]

    def close(self) -> None:
        with contextlib.suppress(ValueError):
            self._library.listeners.remove(self._on_library_read)

    def show(self) -> None:
        from casino_desktop.features.my_games.controllers.game_list import GameList
        from casino_desktop.features.my_games.pages.my_games_page import MyGamesPage

        games = GameList(self._services, self._together.has_guests)
        self._games_changed.connect(games.reload)
        self.news_came.connect(games.say)

        def make() -> MyGamesPage:
            page = MyGamesPage(games)
            page.go_on_wanted.connect(self._go_on)
            page.continue_here_wanted.connect(self._continue_here)
            page.review_wanted.connect(self._show_review)
            page.copy_wanted.connect(self._save_copy)
            return page

        self._pages.push(make, games)

    def _on_library_read(self) -> None:
        self._games_changed.emit()

    def _continue(self) -> None:
        with self._telling_failure(self._library.to_continue(self._preferences.now.person.id)):
            self._together.destinations()[Destination.GO_ON]()

    def _go_on(self, entry: GameEntry) -> None:
        with self._telling_failure(entry):
            self._game.choose_among(entry.seats)
            if not self._together.go_on(entry):
                self._game.go_on(entry)

    def _continue_here(self, entry: GameEntry) -> None:
        with self._telling_failure(entry):
            self._game.choose_among(entry.seats)
            self._together.continue_here(entry)

    def _show_review(self, entry: GameEntry) -> None:
        from casino_desktop.host.transcript import Transcript

        def show(game: Game) -> None:
            self._review.show(Transcript.of(game), 0, entry.counts)

        self._game.load(entry.key, show, self._library.loading)

    def _save_copy(self, entry: GameEntry) -> None:
        self._game.load(entry.key, self.copy_wanted.emit, self._library.loading)

    @contextlib.contextmanager
    def _telling_failure(self, entry: GameEntry | None) -> Iterator[None]:
        path = self._library.folders.path_of(entry.key) if entry else None
        try:
            yield
        except (OSError, BadFile) as error:
            self._game.tell_not_opened(error, path)

"""Opens the album, and shows each new picture in it as it is earned."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.household.person import Person
from casino_desktop.household.services import Services
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, Routes

if TYPE_CHECKING:
    from casino_desktop.features.album.controllers.collector import Collector
    from casino_desktop.features.album.pages.news import AlbumNews


class AlbumRoutes(Routes):
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        super().__init__(services, pages)
        self._game = game
        self._news: AlbumNews | None = None
        pages.changed.connect(self._follow_game)

    @cached_property
    def collector(self) -> Collector:
        from casino_desktop.features.album.controllers.collector import Collector

        return Collector(self._services, self)

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        return {Destination.ALBUM: self.show}

    def show(self, person: Person | None = None) -> None:
        """Opens someone's album, or else that of the person playing."""
        from casino_desktop.features.album.pages.album_page import AlbumPage

        owner = person or self._preferences.now.person
        self._pages.push(lambda: AlbumPage(self._preferences, self.collector, owner))

    def visit(self, person: Person) -> None:
        self._pages.visit(lambda: self.show(person))

    def close(self) -> None:
        if self._news:
            self._news.clear()
        if "collector" in vars(self):
            self.collector.close()

    def _follow_game(self) -> None:
        # Lessons, puzzles, daily deals and replays are never the game in progress.
        page = self._game.game_page if self._game.shows_main_game() else None
        if page and self._news is None:
            from casino_desktop.features.album.pages.news import AlbumNews

            self._news = AlbumNews(self._preferences, self._services.clock, self)
            self.collector.earned.connect(self._news.add)
            self.collector.game_replaced.connect(self._news.clear)
        if page:
            self.collector.watch(page.client)
        if self._news:
            self._news.follow(page)

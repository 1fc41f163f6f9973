"""Opens the album, and shows each new picture in it as it is earned."""

from __future__ import annotations

from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.household.services import Services
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Routes


class AlbumRoutes(Routes):
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        super().__init__(services, pages)
        self._game = game

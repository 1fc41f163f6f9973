"""Opens Play together. It is imported at launch, so the rest of the feature loads only when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from casino_desktop.engine.game import Game
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.setup.routes import SetupRoutes
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, HomeTile, Routes
from casino_desktop.storage.folders import together_folder

if TYPE_CHECKING:
    from casino_desktop.features.together.controllers.current_table import CurrentTable
    from casino_desktop.features.together.controllers.hosting import Hosting
    from casino_desktop.features.together.table_routes import TableRoutes


class TogetherRoutes(Routes):
    """Leads to playing with other screens. Once guests are involved, it takes over Continue and its tiles."""

    def __init__(self, services: Services, pages: Pages, game: GameRoutes, setup: SetupRoutes) -> None:
        super().__init__(services, pages)
        self._game, self._setup = game, setup
        game.before_replacing = self._before_closing
        game.replacing.connect(self.close)
        self.tiles_changed.connect(pages.changed)

    @cached_property
    def table(self) -> CurrentTable:
        from casino_desktop.features.together.controllers.current_table import CurrentTable

        table = CurrentTable(self._services, lambda: self._game.games, self)
        table.replacing.connect(self._pages.go_home)
        table.replacing.connect(lambda: self._game.set_main_game(None))
        table.opened.connect(lambda: self.table_routes.show_opened())
        table.hosted_elsewhere.connect(lambda: self.table_routes.tell_hosted_elsewhere())
        table.close_asked.connect(lambda then: self.table_routes.ask_to_close(then))
        table.closing.connect(self._pages.go_home)  # no page may outlast its table
        table.changed.connect(self.tiles_changed)
        return table

    @cached_property
    def table_routes(self) -> TableRoutes:
        from casino_desktop.features.together.table_routes import TableRoutes

        return TableRoutes(self._services, self._pages, self.table, self._game, self._setup)

    @property
    def hosting(self) -> Hosting | None:
        return self.table.hosting if "table" in vars(self) else None

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        return {
            Destination.TOGETHER: self._show,
            Destination.GO_ON: self._go_on,
            Destination.TABLE: lambda: self.table_routes.show(),
            Destination.CLOSE_TABLE: lambda: self._before_closing(self.close),
            Destination.ALONE: self._continue_latest_here,
            Destination.REJOIN: lambda: self.table.rejoin(),
            Destination.INVITATION: lambda: self.table_routes.show_invitation(),
        }

    def home_tiles(self) -> list[HomeTile]:
        family = tile_pictures.portrait_row(("grandmother-bun", "boy-cap"))
        title, caption = self.tr("Play together"), self.tr("Phones, or far away")
        tiles = [HomeTile(Destination.TOGETHER, title, caption, family)]
        if self._is_in_use():
            from casino_desktop.features.together.pages.home_tiles import game_tiles

            tiles += game_tiles(self.table, self._services, self._game.home_tiles)
        return tiles

    def has_guests(self, game_id: str) -> bool:
        """Whether a game that was hosted here still has its guests. It loads no game and no network."""
        return self._is_in_use() and self.table.has_guests(game_id)

    def go_on(self, entry: GameEntry) -> bool:
        """Hosts a game again, or rejoins it. Returns False if no guest is involved.

        Raises `OSError` or `BadFile`.
        """
        if entry.state in (GameState.AWAY, GameState.WAITING):
            self.table_routes.rejoin(entry)
            return True
        if entry.state is GameState.FINISHED or not self.has_guests(entry.id):
            return False
        return self.table.host_again(self._services.game(entry.key))

    def continue_here(self, entry: GameEntry) -> None:
        """Asks, and then plays a game that has guests at this screen alone. They are told."""
        self.table_routes.ask_to_play_alone(entry)

    def host_again(self, game: Game) -> bool:
        """Opens the table again for a game in one of the app's own files. Returns False if it had none."""
        latest = self.table.latest_to_host(game, None) if self._is_in_use() else None
        return latest is not None and self.table.host_again(latest)

    def offer_to_host(self, game: Game, file: Path) -> bool:
        """Asks before hosting the game in a file that was opened. Returns False if it had no guests."""
        latest = self.table.latest_to_host(game, file) if self._is_in_use() else None
        if latest:
            self.table_routes.ask_to_host(latest)
        return latest is not None

    def close(self) -> None:
        if "table" in vars(self):
            self.table.close()

    def may_quit(self, quit_after_all: Callable[[], object]) -> bool:
        """Whether no guest would lose their table. If one would it asks, and a yes calls `quit_after_all`."""
        if not (self.hosting and self.hosting.guests):
            return True
        self._before_closing(quit_after_all)
        return False

    def _before_closing(self, then: Callable[[], object]) -> None:
        if self.hosting:
            self.table.before_closing(then)
        else:
            then()

    def _resume_alone(self) -> None:
        self.close()
        self._game.resume()

    def _is_in_use(self) -> bool:
        """Whether a guest may be involved, now or on an earlier day. It loads nothing."""
        return together_folder().is_dir() or ("table" in vars(self) and self.table.either is not None)

    def _go_on(self) -> None:
        entry = self._services.library.to_continue(self._preferences.now.person.id)
        if entry is None and self.hosting and self.hosting.is_saved:
            self.table_routes.show()
        elif not (entry and self.go_on(entry)):
            self._before_closing(self._resume_alone)

    def _continue_latest_here(self) -> None:
        if entry := self._services.library.to_continue(self._preferences.now.person.id):
            self.continue_here(entry)

    def _show(self) -> None:
        from casino_desktop.features.together.pages.together_page import TogetherPage

        def make() -> TogetherPage:
            page = TogetherPage(self._preferences, self.table)
            page.room_wanted.connect(lambda: self.table_routes.host_in_this_room())
            page.screen_wanted.connect(lambda: self._setup.new_game(together=True))
            page.join_wanted.connect(lambda: self.table_routes.ask_for_link())
            page.far_wanted.connect(lambda: self.table_routes.far.show())
            return page

        self._pages.push(make)

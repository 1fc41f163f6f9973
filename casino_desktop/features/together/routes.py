"""The ways to play with other screens. This copy is at one such table at most, as its host or as a guest."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from casino_desktop.engine.game import Game
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.setup.routes import SetupRoutes
from casino_desktop.household.next_game import as_they_are_now
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures as pictures
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, HomeTile, Routes
from casino_desktop.storage.folders import together_folder

if TYPE_CHECKING:
    from casino_desktop.features.together.controllers.hosting import Hosting
    from casino_desktop.features.together.controllers.joining import Joining
    from casino_desktop.features.together.far_routes import FarRoutes
    from casino_desktop.features.together.host_routes import HostRoutes
    from casino_desktop.features.together.join_routes import JoinRoutes
    from casino_desktop.features.together.server.saved_tables import SavedTable


class TogetherRoutes(Routes):
    """Where guests are involved, it also takes over Continue and the home's tiles for games."""

    def __init__(self, services: Services, pages: Pages, game: GameRoutes, setup: SetupRoutes) -> None:
        super().__init__(services, pages)
        self._game, self._setup = game, setup
        self._told = ""
        game.replacing.connect(self._make_way)
        self.tiles_changed.connect(pages.changed)
        pages.changed.connect(self._tell_trouble)

    @cached_property
    def hosts(self) -> HostRoutes:
        from casino_desktop.features.together.host_routes import HostRoutes

        hosts = HostRoutes(self._services, self._pages, self._game, self._setup)
        hosts.opening.connect(self._make_way)
        hosts.changed.connect(self.tiles_changed)
        hosts.far_guest_wanted.connect(lambda: self.far.choose_guest(hosts.invite_here))
        hosts.join_wanted.connect(self._join)
        return hosts

    @cached_property
    def joins(self) -> JoinRoutes:
        from casino_desktop.features.together.join_routes import JoinRoutes

        joins = JoinRoutes(self._services, self._pages, self._game)
        joins.opening.connect(self._make_way)
        joins.changed.connect(self.tiles_changed)
        joins.invite_wanted.connect(self._invite)
        return joins

    @cached_property
    def far(self) -> FarRoutes:
        from casino_desktop.features.together.far_routes import FarRoutes

        return FarRoutes(
            self._services, self._pages, invite=self._invite, join=self._join, removed=self._forget
        )

    @property
    def hosting(self) -> Hosting | None:
        return self.hosts.hosting if "hosts" in vars(self) else None

    @property
    def joining(self) -> Joining | None:
        return self.joins.joining if "joins" in vars(self) else None

    def show(self) -> None:
        from casino_desktop.features.together.pages.together_page import TogetherPage

        def make() -> TogetherPage:
            page = TogetherPage(self._services.preferences, lambda: self.hosts.is_busy)
            page.room_wanted.connect(lambda: self.hosts.host_in_this_room())
            page.screen_wanted.connect(lambda: self._setup.new_game(together=True))
            page.join_wanted.connect(lambda: self.joins.ask_for_link())
            page.far_wanted.connect(lambda: self.far.show())
            return page

        self._pages.push(make)

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        return {
            Destination.TOGETHER: self.show,
            Destination.GO_ON: self._go_on,
            Destination.TABLE: self.back_to_the_table,
            Destination.CLOSE_TABLE: self.close,
            Destination.ALONE: lambda: self.hosts.ask_to_play_alone(),
            Destination.REJOIN: lambda: self.joins.rejoin(),
            Destination.INVITATION: lambda: self.hosts.show_invitation(),
        }

    def home_tiles(self) -> list[HomeTile]:
        family = pictures.company(("grandmother-bun", "boy-cap"))
        tile = HomeTile(
            Destination.TOGETHER, self.tr("Play together"), self.tr("Phones, or far away"), family
        )
        return [tile, *self._game_tiles()]

    def _game_tiles(self) -> list[HomeTile]:
        """The tiles for an open table, the game in progress and a new one. None, if no guest is involved."""
        if not (self.hosting or self.joining or self._has_played_together()):
            return []
        from casino_desktop.features.together.client.rejoin_info import RejoinFile
        from casino_desktop.features.together.pages import home_tiles

        hosting, joining, game = self.hosting, self.joining, self._services.autosave.resumable
        table: list[HomeTile] = []
        if hosting:
            knock = bool(hosting.game_server.admission.knocks)
            table = home_tiles.hosted(hosting.seats, not hosting.has_begun, knock, hosting.is_kept)
        elif joining and joining.table.seats and not joining.is_refused:
            table = [home_tiles.joined(joining.table.seats)]
        is_at_the_table = hosting is not None and hosting.is_kept
        tiles = self._game.home_tiles(is_first=not table, with_continue=not is_at_the_table)
        if game and not is_at_the_table and self._saved_table_of(game):
            seats = as_they_are_now(game.record.seats, self._preferences.now)
            tiles[:1] = home_tiles.continue_with_guests(tiles[0], seats, is_first=not table)
        if not table and RejoinFile(self._services.store).last:
            tiles.insert(1, home_tiles.rejoin())
        return table + tiles

    def back_to_the_table(self) -> None:
        if self.hosting:
            self.hosts.show()
        elif self.joining:
            self.joins.show()

    def resume(self) -> bool:
        """Goes to the game in progress, if it is one with guests."""
        if self.hosting and self.hosting.is_kept:
            self.hosts.show()
            return True
        self.close()
        game = self._services.autosave.resumable
        return game is not None and self.host_again(game)

    def _go_on(self) -> None:
        if not self.resume():
            self._game.resume()

    def host_again(self, game: Game) -> bool:
        if saved_table := self._saved_table_of(game):
            self.hosts.host_again(game, saved_table)
        return saved_table is not None

    def offer_to_host(self, game: Game, file: Path) -> bool:
        """Opening a file is no request to listen, and an old copy must not take the guests' moves back."""
        if self._saved_table_of(game) is None:
            return False
        from casino_desktop.features.together.server.saved_tables import SavedTables
        from casino_desktop.features.together.server.served_file import latest_state
        from casino_desktop.kit.messages import tell

        latest = latest_state(game, file, self._services.results, SavedTables(self._services.store))
        if self._saved_table_of(latest) is None:
            return False
        text = self.tr(
            "This game is played with guests. Open the table for them, and go on where you left off?"
        )
        question = tell(self._pages.window(), self.tr("Play together"), text, self.tr("Open the table"))
        question.accepted.connect(lambda: self.host_again(latest))
        return True

    def close(self) -> None:
        if self.hosting or self.joining:
            self._pages.go_home()  # no page may outlast its table
        if self.hosting:
            self.hosts.close()
        if self.joining:
            self.joins.close()

    def _tell_trouble(self) -> None:
        """Or someone whose own internet is down would only read that the other is away."""
        table, page = self.hosting or self.joining, self._game.game_page
        trouble = table.trouble if table and self._game.shows_main_game() else ""
        if page and trouble and trouble != self._told:
            page.felt.say(trouble)
        self._told = trouble

    def _make_way(self) -> None:
        """A series that is put aside between two games takes its guests' seats along."""
        self.close()
        game = self._services.autosave.resumable
        if game and (saved_table := self._saved_table_of(game)):
            from casino_desktop.features.together.server.saved_tables import SavedTables

            SavedTables(self._services.store).save(game.record.id, saved_table)

    def _invite(self, pairing: str) -> None:
        hosting, game = self.hosting, self._services.autosave.resumable
        if hosting and pairing in hosting.game_server.saved_table.invited:
            self.hosts.show()
        elif game and (saved_table := self._saved_table_of(game)) and pairing in saved_table.invited:
            self.hosts.host_again(game, saved_table)
        else:
            self.hosts.host_for(pairing)

    def _join(self, pairing: str) -> None:
        self.joins.join_pairing(pairing)

    def _forget(self, pairing: str) -> None:
        if table := self.hosting or self.joining:
            table.meetings.forget(pairing)

    def _saved_table_of(self, game: Game | None) -> SavedTable | None:
        if game is None or not self._has_played_together():
            return None
        from casino_desktop.features.together.saved_table_lookup import find_saved_table

        return find_saved_table(game, self._services)

    def _has_played_together(self) -> bool:
        return together_folder().is_dir()

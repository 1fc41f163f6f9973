"""The ways to a table that this copy hosts."""

import os
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from casino_desktop.engine.game import Game
from casino_desktop.engine.rules import Rules
from casino_desktop.features.play.evening import evening_after
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.setup.guest_seats import is_a_guests
from casino_desktop.features.setup.routes import SetupRoutes
from casino_desktop.features.together.controllers.hosting import Hosting
from casino_desktop.features.together.guest_table import GuestTable
from casino_desktop.features.together.network.addresses import EVERYWHERE
from casino_desktop.features.together.pages import advice
from casino_desktop.features.together.pages.game.shared_game_page import SharedGamePage
from casino_desktop.features.together.pages.guest_table_page import GuestDraft, GuestTablePage
from casino_desktop.features.together.pages.lobby_page import LobbyPage
from casino_desktop.features.together.server.hosted_table import HostedTable
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
from casino_desktop.host.snapshot import Presence
from casino_desktop.household.services import Services
from casino_desktop.household.settings import GUEST, HERE
from casino_desktop.kit.messages import tell
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages


class HostRoutes(QObject):
    opening = Signal()  # a table, in place of any other
    changed = Signal()
    far_guest_wanted = Signal()
    join_wanted = Signal(str)  # a pairing's table, in place of this one

    def __init__(self, services: Services, pages: Pages, game: GameRoutes, setup: SetupRoutes) -> None:
        super().__init__(pages)
        self.hosting: Hosting | None = None
        self._services, self._pages, self._game, self._setup = services, pages, game, setup
        self._saved_tables = SavedTables(services.store)
        self._leads_on = False  # from the lobby to the cards, as soon as everyone is there
        pages.changed.connect(self._lead_on)

    @property
    def is_busy(self) -> bool:
        """A table is open, and its game has not been won."""
        return self.hosting is not None and self.hosting.game_server.snapshot(0).winner is None

    def host_in_this_room(self) -> None:
        if self.hosting and self.is_busy:
            self._after_warning(self._listen_too)
        else:
            self._after_warning(lambda: self._host(GuestTable.usual(self._services.preferences.now)))

    def host_for(self, pairing: str) -> None:
        self._host(GuestTable.usual(self._services.preferences.now, (HERE, GUEST)), pairing)

    def invite_here(self, pairing: str) -> None:
        if self.hosting:
            self.hosting.invite(pairing)

    def host_again(self, game: Game, saved_table: SavedTable) -> None:
        self._open(game, saved_table, resumed=True)
        self.show()
        if saved_table.started and not self._is_everyone_here():
            self._push_lobby(leads_on=True)

    def show(self) -> None:
        if self.hosting and self.hosting.has_begun:
            self._show_game(self.hosting)
        elif self.hosting:
            self._pages.go_home()
            self._push_lobby(leads_on=True)

    def show_invitation(self) -> None:
        if self.hosting and not self.hosting.has_begun:
            self.show()
        elif self.hosting and not isinstance(self._pages.top, LobbyPage):
            self._push_lobby(leads_on=False)

    def ask_to_play_alone(self) -> None:
        def play() -> None:
            if game := self._services.autosave.resumable:
                self._game.play(game)
                self._saved_tables.save(game.record.id, None)

        text = self.tr(
            "Everyone takes their turn at this screen from now on, and your guests’ link no longer leads "
            "to this game."
        )
        title = self.tr("Continue here")
        tell(self._pages.window(), title, text, title).accepted.connect(play)

    def close(self) -> None:
        if hosting := self.hosting:
            self.hosting = None
            hosting.close()
            self._game.set_main_game(None)
            self.changed.emit()

    def _after_warning(self, listen: Callable[[], None], hosting: Hosting | None = None) -> None:
        """The system's own question comes the first time that this copy listens."""
        if self._saved_tables.last_port or (hosting and hosting.game_server.saved_table.listens):
            listen()
        else:
            title, yes = self.tr("Before your guests come"), self.tr("Open the table")
            tell(self._pages.window(), title, advice.about_the_firewall(), yes).accepted.connect(listen)

    def _listen_too(self) -> None:
        if self.hosting:
            self.hosting.listen()
            self.show_invitation()

    def _host(self, table: GuestTable, pairing: str = "") -> None:
        guest_seats = [GuestSeat(number) for number, seat in enumerate(table.seats) if is_a_guests(seat)]
        saved_table = SavedTable(guest_seats, listens=not pairing, invited=[pairing] if pairing else [])
        self._open(table.new_game(), saved_table, resumed=False)
        self.show()

    def _host_the_same_guests(self) -> None:
        """Other seats or rules after a game. The link and the tokens hold, so the guests come along."""
        if not self.hosting:
            return
        table, old = self.hosting.table, self.hosting.game_server.saved_table
        rules = self.hosting.game_server.rematch_rules(Rules.parse(table.rules))
        table = replace(table, rules=rules.spelled_out())
        guest_seats = [replace(guest_seat, stand_in="") for guest_seat in old.guest_seats]
        saved_table = SavedTable(
            guest_seats, old.key, hints=old.hints, listens=old.listens, invited=list(old.invited)
        )
        self._open(table.new_game(), saved_table, resumed=True, held=True)
        self.show()
        self._change_table(self.hosting)

    def _open(self, game: Game, saved_table: SavedTable, resumed: bool, held: bool = False) -> None:
        self._pages.go_home()
        self.opening.emit()
        self._game.set_main_game(None)
        # With no settings on the disk, the next launch would take the guests for people of the house.
        self._services.preferences.update(lessons_offered=True)
        games, address = self._game.games, os.environ.get("CASINO_DESKTOP_LISTEN") or EVERYWHERE
        self.hosting = Hosting(
            self._services,
            game,
            saved_table,
            computers=games.computers,
            coach=games.coach,
            resumed=resumed,
            held=held,
            address=address,
        )
        self.hosting.changed.connect(self.changed)

    def _stop(self) -> None:
        self._pages.go_home()
        self.close()

    def _is_everyone_here(self) -> bool:
        lobby_state = self.hosting.game_server.lobby_state if self.hosting else None
        return lobby_state is not None and not {Presence.AWAY, Presence.FREE} & set(lobby_state.presence)

    def _lead_on(self) -> None:
        page, hosting = self._pages.top, self.hosting
        is_waiting = self._leads_on and isinstance(page, LobbyPage)
        is_due = self._game.main_game is None or self._is_everyone_here()
        if is_waiting and hosting and hosting.has_begun and is_due:
            self._show_game(hosting)

    def _push_lobby(self, leads_on: bool) -> None:
        hosting, self._leads_on = self.hosting, leads_on
        assert hosting is not None

        def make() -> Page:
            page = LobbyPage(self._services.preferences, hosting)
            page.table_wanted.connect(self.show)
            page.stop_wanted.connect(self._stop)
            page.change_wanted.connect(lambda: self._change_table(hosting))
            page.listening_wanted.connect(lambda: self._after_warning(hosting.listen, hosting))
            page.join_wanted.connect(self.join_wanted)
            page.far_guest_wanted.connect(self.far_guest_wanted)
            return page

        self._pages.push(make)

    def _change_table(self, hosting: Hosting) -> None:
        """No cards are dealt for as long as the page is open."""
        draft, visit = GuestDraft(self._services.preferences, hosting), QObject()
        hosting.game_server.hold(True)
        visit.destroyed.connect(lambda: hosting.game_server.hold(False) if hosting is self.hosting else None)
        self._pages.push(lambda: self._setup.wired(GuestTablePage(self._services.preferences, draft)), visit)

    def _show_game(self, hosting: Hosting) -> None:
        snapshot, self._leads_on = hosting.game_server.snapshot(0), False
        deal = self._game.main_game is None and not snapshot.has_moves
        if self._game.main_game is None:
            self._game.set_main_game(self._game.games.shared_game(HostedTable(hosting.game_server)))
        client = self._game.main_game
        assert client is not None

        def make() -> Page:
            page = SharedGamePage(client, deal, lambda: evening_after(client.host.game_id, self._services))
            page.invitation_wanted.connect(self.show_invitation)
            page.stop_wanted.connect(self._stop)
            return self._game.wired(page, self._host_the_same_guests)

        self._pages.show_over_home(make)

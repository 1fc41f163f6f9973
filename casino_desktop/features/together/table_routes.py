"""Opens the pages of the table that this copy hosts or has joined: its lobby, and its game."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject

from casino_desktop.engine.game import Game
from casino_desktop.features.play.evening import Evening, evening_after
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.setup.routes import SetupRoutes
from casino_desktop.features.together.connection_advice import about_the_firewall
from casino_desktop.features.together.controllers.current_table import CurrentTable
from casino_desktop.features.together.controllers.hosting import Hosting
from casino_desktop.features.together.controllers.joining import Joining
from casino_desktop.features.together.controllers.shared_game_client import shared_client
from casino_desktop.features.together.far_routes import FarRoutes
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.pages import leaving
from casino_desktop.features.together.pages.game.shared_game_page import SharedGamePage
from casino_desktop.features.together.pages.guest_table_page import GuestDraft, GuestTablePage
from casino_desktop.features.together.pages.join_page import JoinForm, JoinPage, WaitingPage
from casino_desktop.features.together.pages.lobby_page import LobbyPage
from casino_desktop.features.together.pages.unfinished_game import UnfinishedGameDialog
from casino_desktop.features.together.relay.pairings import Pairings
from casino_desktop.features.together.server.table_server import HostedTable
from casino_desktop.features.together.words import denial_text
from casino_desktop.household.game_index import GameEntry, GameState
from casino_desktop.household.services import Services
from casino_desktop.kit.messages import tell
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages


class TableRoutes(QObject):
    def __init__(
        self, services: Services, pages: Pages, table: CurrentTable, game: GameRoutes, setup: SetupRoutes
    ) -> None:
        super().__init__(pages)
        self.far = FarRoutes(services, pages, table, self._invite, self._join, self._show_link)
        self._services, self._preferences, self._pages = services, services.preferences, pages
        self._table, self._game, self._setup = table, game, setup
        self._form, self._last_trouble = JoinForm(), ""
        self._is_main_game = False  # whether the table's game has been shown, and so is the window's own
        self._lobby_leads_on = False  # to the cards, as soon as everyone is there
        table.closed.connect(self._on_closed)
        pages.changed.connect(self._tell_trouble)
        pages.changed.connect(self._lead_on)

    def host_in_this_room(self) -> None:
        self._after_warning(self._listen_too if self._table.is_hosting_a_game else self._table.host_new)

    def ask_for_link(self) -> None:
        def make() -> Page:
            page = JoinPage(self._services, self._form, self._table.is_own)
            page.join_wanted.connect(self._table.join_link)
            return page

        self._pages.push(make)

    def ask_to_host(self, game: Game) -> None:
        text = self.tr(
            "This game is played with guests. Open the table for them, and go on where you left off?"
        )
        if self._table.is_hosted_elsewhere(game.record.id):
            self.tell_hosted_elsewhere()
        else:
            self._ask(self.tr("Play together"), text, lambda: self._table.host_again(game))

    def ask_to_play_alone(self, entry: GameEntry) -> None:
        def play() -> None:
            self._load(entry, lambda game: self._table.take_from_guests(game, self._game.play))

        text = self.tr(
            "Everyone takes their turn at this screen from now on, so your guests’ cards can be seen here. "
            "They will be told."
        )
        title = self.tr("Continue here")
        if self._table.is_hosted_elsewhere(entry.id):
            self.tell_hosted_elsewhere()
        else:
            tell(self._pages.window(), title, text, title).accepted.connect(play)

    def ask_to_close(self, then: Callable[[], object]) -> None:
        """Asks the host, and after a yes closes the table and calls `then`."""

        def close() -> None:
            self._table.close()
            then()

        if hosting := self._table.hosting:
            is_kept = self._table.is_hosting_a_game
            leaving.ask_to_close(self._pages.window(), hosting.guests, is_kept).accepted.connect(close)

    def rejoin(self, entry: GameEntry) -> None:
        """Goes back to a game at someone else's table, or says why that cannot be done."""
        joined = self._table.joined_games.get(entry.id)
        if joined and not joined.is_played_there:
            self._table.rejoin_game(entry, joined)
        else:
            self._tell(denial_text("played-here" if joined else "unknown-token"))

    def tell_hosted_elsewhere(self) -> None:
        self._tell(
            self.tr("This game is being played with guests in another copy of Casino on this computer.")
        )

    def show(self) -> None:
        """Shows the table's game, or before the deal its lobby."""
        table = self._table
        if table.either and table.either.has_begun:
            self._show_game(table.either)
        elif table.hosting:
            self._pages.go_home()
            self._push_lobby(table.hosting, leads_on=True)
        elif table.joining:
            self._push_waiting_page(table.joining)

    def show_opened(self) -> None:
        """Shows a table that has just opened. A resumed game lies under its lobby until all are back."""
        self.show()
        if (hosting := self._table.hosting) and hosting.has_begun and not hosting.is_everyone_here:
            self._push_lobby(hosting, leads_on=True)

    def show_invitation(self) -> None:
        if (hosting := self._table.hosting) and not hosting.has_begun:
            self.show()
        elif hosting and not isinstance(self._pages.top, LobbyPage):
            self._push_lobby(hosting, leads_on=False)

    def _ask(self, title: str, text: str, open_table: Callable[[], object]) -> None:
        tell(self._pages.window(), title, text, self.tr("Open the table")).accepted.connect(open_table)

    def _after_warning(self, listen: Callable[[], None], was_warned: bool = False) -> None:
        """Calls `listen`, but the first time only after explaining the question that a firewall may ask."""
        if was_warned or self._table.saved_tables.last_port:
            listen()
        else:
            text = about_the_firewall(is_public=bool(self._preferences.now.public_url))
            self._ask(self.tr("Before your guests come"), text, listen)

    def _listen_too(self) -> None:
        if hosting := self._table.hosting:
            hosting.listen()
            self.show_invitation()

    def _show_link(self) -> None:
        if self._table.hosting:
            self.show()
            self._after_warning(self._listen_too, self._table.hosting.saved_table.listens)
        else:
            self.host_in_this_room()

    def _public_link(self) -> TableLink | None:
        return self._table.hosting.public_link if self._table.hosting else None

    def _stop(self) -> None:
        """Closes the table or leaves it, after asking whatever must be asked."""
        table, joining = self._table, self._table.joining
        if not (joining and joining.is_seated):
            table.before_closing(table.close)
        elif joining.is_over:
            table.give_up_seat()
        else:
            leaving.ask_to_leave(self._pages.window(), table.give_up_seat).accepted.connect(table.close)

    def _tell(self, text: str) -> None:
        tell(self._pages.window(), self.tr("Play together"), text)

    def _load(self, entry: GameEntry, use: Callable[[Game], object]) -> None:
        self._game.load(entry.key, use, self._services.opening)

    def _invite(self, pairing: str) -> None:
        if (hosting := self._table.hosting) and pairing in hosting.saved_table.invited:
            self.show()
            return
        entry = self._table.unfinished_with(pairing)
        if entry is None:
            self._table.host_new(pairing)
        else:
            self._offer(entry, pairing, lambda: self._table.host_new(pairing))

    def _join(self, pairing: str) -> None:
        entry = self._table.unfinished_with(pairing)
        if entry and entry.state is GameState.UNFINISHED:
            self._offer(entry, pairing, lambda: self._table.join_pairing(pairing))
        else:
            self._table.join_pairing(pairing)  # their host is asked about a game at their table

    def _offer(self, entry: GameEntry, pairing: str, new_game: Callable[[], object]) -> None:
        known = Pairings(self._services.store).get(pairing)
        dialog = UnfinishedGameDialog(self._pages.window(), entry, known.name if known else "")
        dialog.accepted.connect(lambda: self._go_on(entry))
        dialog.new_game_wanted.connect(new_game)
        dialog.open()

    def _go_on(self, entry: GameEntry) -> None:
        if entry.state is not GameState.UNFINISHED:
            self.rejoin(entry)
        else:
            self._load(entry, self._table.host_again)

    def _push_lobby(self, hosting: Hosting, leads_on: bool) -> None:
        def make() -> Page:
            page, saved_table = LobbyPage(self._preferences, hosting), hosting.saved_table
            page.table_wanted.connect(self.show)
            page.stop_wanted.connect(self._stop)
            page.change_wanted.connect(self._change_table)
            page.listening_wanted.connect(lambda: self._after_warning(hosting.listen, saved_table.listens))
            page.join_wanted.connect(self._table.join_pairing)
            page.far_guest_wanted.connect(lambda: self.far.choose_guest(hosting.invite))
            return page

        self._lobby_leads_on = leads_on
        self._pages.push(make)

    def _change_table(self) -> None:
        if hosting := self._table.hosting:
            draft, hold = GuestDraft(self._preferences, hosting), hosting.hold()
            self._pages.push(lambda: self._setup.wired(GuestTablePage(self._preferences, draft)), hold)

    def _new_game_with_same_guests(self) -> None:
        self._table.host_same_guests()
        self._change_table()

    def _push_waiting_page(self, joining: Joining) -> None:
        def make() -> Page:
            page = WaitingPage(self._preferences, joining)
            page.closed.connect(self._table.leave)
            page.retry_wanted.connect(lambda: retry(page))
            page.invite_wanted.connect(self._invite)
            page.forget_wanted.connect(self._table.forget_seat)
            return page

        def retry(page: Page) -> None:
            page.closed.emit()
            self._table.join(replace(joining.rejoin_info, token=""), joining.own)

        def on_page_gone() -> None:
            # A guest with a seat stays at the table while they look at something else.
            if joining is self._table.joining and not (self._is_main_game or joining.is_seated):
                self._table.leave()

        visit = QObject()
        visit.destroyed.connect(on_page_gone)
        self._pages.push(make, visit)

    def _lead_on(self) -> None:
        """Goes from a lobby to the cards once they are dealt."""
        page, table = self._pages.top, self._table.either
        if isinstance(table, Hosting):
            is_due = not self._is_main_game or table.is_everyone_here
            is_waiting = is_due and self._lobby_leads_on and isinstance(page, LobbyPage)
        else:
            is_waiting = isinstance(page, WaitingPage)
        if table and table.has_begun and is_waiting:
            self._show_game(table)

    def _show_game(self, table: Hosting | Joining) -> None:
        self._lobby_leads_on = deal = False
        if not self._is_main_game:
            shared = HostedTable(table.game_server) if isinstance(table, Hosting) else table.table
            deal, self._is_main_game = not shared.snapshot(shared.attended[0]).has_moves, True
            self._game.set_main_game(shared_client(shared, self._services, self._game.games))
        client = self._game.main_game
        assert client is not None

        def evening() -> Evening:
            # A joined game is stored under the host's id for it, which is not the client's.
            game_id = table.table.id_at_host if isinstance(table, Joining) else None
            return evening_after(game_id or client.host.game_id, self._services)

        def make() -> Page:
            page = SharedGamePage(client, deal, evening, self._public_link)
            page.invitation_wanted.connect(self.show_invitation)
            page.stop_wanted.connect(self._stop)
            return self._game.wired(page, self._new_game_with_same_guests if self._table.hosting else None)

        self._pages.show_over_home(make)

    def _on_closed(self) -> None:
        if self._is_main_game:
            self._is_main_game = False
            self._game.set_main_game(None)

    def _tell_trouble(self) -> None:
        """Says at the cards why the relay cannot be reached, lest the other home seem merely away."""
        table, page = self._table.either, self._game.game_page
        trouble = table.meetings.trouble if table and self._game.shows_main_game() else ""
        if page and trouble and trouble != self._last_trouble:
            page.felt.say(trouble)
        self._last_trouble = trouble

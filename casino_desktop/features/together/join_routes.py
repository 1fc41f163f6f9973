"""The ways to a table that another copy hosts."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal

from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.evening import evening_after
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.together.client.joined_table import ANOTHER_TABLE, Contact
from casino_desktop.features.together.client.rejoin_info import RejoinFile, RejoinInfo
from casino_desktop.features.together.controllers.joining import Joining
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.pages.game.shared_game_page import SharedGamePage
from casino_desktop.features.together.pages.join_page import JoinForm, JoinPage
from casino_desktop.features.together.pages.waiting_page import WaitingPage
from casino_desktop.household.services import Services
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages


class JoinRoutes(QObject):
    opening = Signal()  # a table, in place of any other
    changed = Signal()
    invite_wanted = Signal(str)  # a pairing, to a table of this copy's own

    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        super().__init__(pages)
        self.joining: Joining | None = None
        self._services, self._pages, self._game = services, pages, game
        self._rejoin_file, self._form = RejoinFile(services.store), JoinForm()
        self._is_on_table = False  # whether the main game is the joined one
        pages.changed.connect(self._lead_on)

    def ask_for_link(self) -> None:
        def make() -> Page:
            page = JoinPage(self._services, self._form)
            page.join_wanted.connect(self.join)
            return page

        self._pages.push(make)

    def join(self, link: TableLink, own: Seat) -> None:
        """Whoever had a seat at that table is known there by their ticket's id."""
        rejoin_info, last = RejoinInfo(address=link.address, key=link.key), self._rejoin_file.last
        if last and (last.address == link.address or (link.key and last.key == link.key)):
            rejoin_info.id = last.id
        self._join(rejoin_info, own)

    def join_pairing(self, pairing: str) -> None:
        """The host knows them by the pairing, so an old token could only be in the way."""
        self._join(RejoinInfo(pairing=pairing), self._services.preferences.now.person.seat)

    def rejoin(self) -> None:
        if (rejoin_info := self._rejoin_file.last) and rejoin_info.pairing:
            self.join_pairing(rejoin_info.pairing)
        elif rejoin_info:
            self._join(rejoin_info, self._services.preferences.now.person.seat)

    def show(self) -> None:
        if self.joining and self.joining.table.has_begun:
            self._show_game(self.joining)
        elif self.joining:
            self._wait(self.joining)

    def close(self) -> None:
        if joining := self.joining:
            self.joining = None
            joining.close()
            if self._is_on_table:
                self._game.set_main_game(None)
            self._is_on_table = False
            self.changed.emit()

    def _join(self, rejoin_info: RejoinInfo, own: Seat) -> None:
        self.opening.emit()
        self.joining = Joining(self._services, rejoin_info, own)
        self.joining.changed.connect(self.changed)
        self.joining.began.connect(self.changed)
        self.joining.changed.connect(self._follow_the_host, Qt.ConnectionType.QueuedConnection)
        self._wait(self.joining)

    def _follow_the_host(self) -> None:
        if (joining := self.joining) and joining.table.refusal == ANOTHER_TABLE:
            self._join(joining.rejoin_info, joining.own)

    def _wait(self, joining: Joining) -> None:
        def make() -> Page:
            page = WaitingPage(self._services.preferences, joining, self._is_kept(joining))
            page.closed.connect(self.close)
            page.retry_wanted.connect(lambda: self._retry(page, joining))
            page.invite_wanted.connect(self.invite_wanted)
            page.forget_wanted.connect(self._forget)
            return page

        def leave() -> None:
            """A guest with a seat stays at the table while they look at something else."""
            if (
                joining is self.joining
                and not self._is_on_table
                and joining.table.contact is not Contact.SEATED
            ):
                self.close()

        visit = QObject()
        visit.destroyed.connect(leave)
        self._pages.push(make, visit)

    def _is_kept(self, joining: Joining) -> bool:
        last, rejoin_info = self._rejoin_file.last, joining.rejoin_info
        return last is not None and (last.address, last.pairing) == (rejoin_info.address, rejoin_info.pairing)

    def _retry(self, page: Page, joining: Joining) -> None:
        page.closed.emit()
        self._join(replace(joining.rejoin_info, token=""), joining.own)

    def _forget(self) -> None:
        self._rejoin_file.save(None)
        self._stop()

    def _stop(self) -> None:
        self._pages.go_home()
        self.close()

    def _lead_on(self) -> None:
        if self.joining and self.joining.table.has_begun and isinstance(self._pages.top, WaitingPage):
            self._show_game(self.joining)

    def _show_game(self, joining: Joining) -> None:
        table, is_new = joining.table, not self._is_on_table
        deal, self._is_on_table = is_new and not table.snapshot(table.seat).has_moves, True
        if is_new:
            self._game.set_main_game(self._game.games.shared_game(table))
        client = self._game.main_game
        assert client is not None

        def make() -> Page:
            page = SharedGamePage(client, deal, lambda: evening_after(table.game_id, self._services))
            page.stop_wanted.connect(self._stop)
            return self._game.wired(page)

        self._pages.show_over_home(make)

"""Opens the pages for playing far away: consent to the servers, the known people, and the codes."""

from collections.abc import Callable

from casino_desktop.features.together.controllers.current_table import CurrentTable
from casino_desktop.features.together.controllers.far_away import Pairer
from casino_desktop.features.together.controllers.public_url_draft import PublicUrlDraft
from casino_desktop.features.together.network.addresses import ports_to_try
from casino_desktop.features.together.pages.far_code_pages import OfferPage, TypingPage
from casino_desktop.features.together.pages.far_page import FarPage
from casino_desktop.features.together.pages.far_servers_page import ConsentPage, ServersPage
from casino_desktop.features.together.pages.public_url_page import PublicUrlPage
from casino_desktop.features.together.relay.pairings import Pairings, ServerDraft
from casino_desktop.household.services import Services
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages

OnPairing = Callable[[str], object]  # is given a pairing's id


class FarRoutes:
    def __init__(
        self,
        services: Services,
        pages: Pages,
        table: CurrentTable,
        invite: OnPairing,
        join: OnPairing,
        show_link: Callable[[], object],
    ) -> None:
        self._services, self._preferences, self._pages = services, services.preferences, pages
        self._table, self._pairings = table, Pairings(services.store)
        self._invite, self._join, self._show_link = invite, join, show_link

    def show(self) -> None:
        self._once_agreed(lambda: self._show_people(self._invite, only_inviting=False))

    def choose_guest(self, chosen: OnPairing) -> None:
        """Asks whom to invite to the open table, whose page is on top again when `chosen` is called."""
        self._once_agreed(lambda: self._show_people(self._back_then(chosen), only_inviting=True))

    def _show_servers(self) -> None:
        draft = ServerDraft(self._pairings)
        self._pages.push(lambda: ServersPage(self._preferences, draft))

    def _show_public_url(self) -> None:
        draft = PublicUrlDraft(self._preferences, ports_to_try(self._table.saved_tables.last_port)[0])

        def make() -> Page:
            page = PublicUrlPage(self._preferences, draft)
            page.saved.connect(lambda: self._show_link())
            return page

        self._pages.push(make)

    def _once_agreed(self, then: Callable[[], None]) -> None:
        def make() -> Page:
            page = ConsentPage(self._preferences, self._pairings)
            page.agreed.connect(lambda: self._pairings.agree())
            page.agreed.connect(self._back_then(then))
            page.servers_wanted.connect(lambda: self._show_servers())
            page.phone_wanted.connect(lambda: self._show_public_url())
            return page

        if self._pairings.has_agreed:
            then()
        else:
            self._pages.push(make)

    def _show_people(self, invite: OnPairing, only_inviting: bool) -> None:
        def make() -> Page:
            page = FarPage(self._preferences, self._pairings, only_inviting)
            page.invite_wanted.connect(lambda pairing: invite(pairing))
            page.join_wanted.connect(lambda pairing: self._join(pairing))
            page.removed.connect(self._table.forget_pairing)
            page.offer_wanted.connect(lambda: self._pair(invite, offering=True))
            page.typing_wanted.connect(lambda: self._pair(self._table.join_pairing, offering=False))
            page.servers_wanted.connect(lambda: self._show_servers())
            page.phone_wanted.connect(lambda: self._show_public_url())
            return page

        self._pages.push(make)

    def _pair(self, then: OnPairing, offering: bool) -> None:
        pairer = Pairer(self._services)

        def make() -> Page:
            page = (OfferPage if offering else TypingPage)(self._preferences, pairer)
            page.paired.connect(self._back_then(then))
            return page

        if offering:
            pairer.offer()
        self._pages.push(make, pairer)

    def _back_then(self, then: Callable[..., object]) -> Callable[..., None]:
        """Makes a slot that closes the top page, and then passes its arguments to `then`."""

        def slot(*arguments: object) -> None:
            self._pages.top.closed.emit()
            then(*arguments)

        return slot

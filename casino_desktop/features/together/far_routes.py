"""The ways to people far away: the yes to the servers, the people who are known, and the codes."""

from collections.abc import Callable

from casino_desktop.household.services import Services
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages

Chosen = Callable[[str], object]  # is given a pairing's id


class FarRoutes:
    def __init__(
        self, services: Services, pages: Pages, invite: Chosen, join: Chosen, removed: Chosen
    ) -> None:
        self._services, self._preferences, self._pages = services, services.preferences, pages
        self._invite, self._join, self._removed = invite, join, removed

    def show(self) -> None:
        self._once_agreed(lambda: self._people(self._invite, only_inviting=False))

    def choose_guest(self, chosen: Chosen) -> None:
        """For a table that is already laid, which is on top again when `chosen` is called."""

        def invite(pairing_id: str) -> None:
            self._go_back()
            chosen(pairing_id)

        self._once_agreed(lambda: self._people(invite, only_inviting=True))

    def servers(self) -> None:
        from casino_desktop.features.together.controllers.far_server_draft import ServerDraft
        from casino_desktop.features.together.pages.far_servers_page import ServersPage
        from casino_desktop.features.together.relay.pairings import Pairings

        draft = ServerDraft(Pairings(self._services.store))
        self._pages.push(lambda: ServersPage(self._preferences, draft))

    def _once_agreed(self, then: Callable[[], None]) -> None:
        from casino_desktop.features.together.pages.far_consent_page import ConsentPage
        from casino_desktop.features.together.relay.pairings import Pairings

        pairings = Pairings(self._services.store)

        def agree() -> None:
            pairings.agree()
            self._go_back()
            then()

        def make() -> Page:
            page = ConsentPage(self._preferences, pairings)
            page.agreed.connect(agree)
            page.servers_wanted.connect(lambda: self.servers())
            return page

        if pairings.has_agreed:
            then()
        else:
            self._pages.push(make)

    def _people(self, invite: Chosen, only_inviting: bool) -> None:
        from casino_desktop.features.together.pages.far_page import FarPage
        from casino_desktop.features.together.relay.pairings import Pairings

        def make() -> Page:
            page = FarPage(self._preferences, Pairings(self._services.store), only_inviting)
            page.invite_wanted.connect(lambda pairing_id: invite(pairing_id))
            page.join_wanted.connect(lambda pairing_id: self._join(pairing_id))
            page.removed.connect(lambda pairing_id: self._removed(pairing_id))
            page.offer_wanted.connect(lambda: self._pair(invite, offering=True))
            page.typing_wanted.connect(lambda: self._pair(self._join, offering=False))
            page.servers_wanted.connect(lambda: self.servers())
            return page

        self._pages.push(make)

    def _pair(self, then: Chosen, offering: bool) -> None:
        from casino_desktop.features.together.controllers.far_pairer import Pairer
        from casino_desktop.features.together.pages.far_code_pages import OfferPage, TypingPage

        pairer = Pairer(self._services)

        def go_on(pairing_id: str) -> None:
            self._go_back()
            then(pairing_id)

        def make() -> Page:
            page = (OfferPage if offering else TypingPage)(self._preferences, pairer)
            page.paired.connect(go_on)
            return page

        if offering:
            pairer.offer()
        self._pages.push(make, pairer)

    def _go_back(self) -> None:
        self._pages.top.closed.emit()

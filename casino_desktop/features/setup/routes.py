"""Opens New game, the rules, the people, the settings and help."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from casino_desktop.engine.rules import Rules
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures as pictures
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, HomeTile, Routes

if TYPE_CHECKING:
    from casino_desktop.engine.cards import Card
    from casino_desktop.features.setup.pages.draft import TableDraft
    from casino_desktop.features.setup.pages.house_draft import HouseDraft
    from casino_desktop.features.setup.pages.new_game import NewGamePage


class SetupRoutes(Routes):
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        super().__init__(services, pages)
        self._game = game

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        return {
            Destination.NEW_GAME: self.new_game,
            Destination.HOW_TO_PLAY: self.rules,
            Destination.SETTINGS: self.settings,
            Destination.PEOPLE: self.people,
            Destination.MORE_RULES: self.choose_rules,
            Destination.ABOUT: self.about,
        }

    def home_tiles(self) -> list[HomeTile]:
        opponents, book = pictures.portrait_row(("fox", "rabbit", "badger")), pictures.rule_book
        about_rules = self.tr("The rules, in pictures")
        return [
            HomeTile(Destination.NEW_GAME, self.tr("New game…"), self.tr("Choose your opponents"), opponents),
            HomeTile(Destination.HOW_TO_PLAY, self.tr("How to play"), about_rules, book),
        ]

    def people(self) -> None:
        from casino_desktop.features.setup.pages.people_page import PeoplePage, PersonPage

        def person_page(person_id: str | None) -> Page:
            page = PersonPage(self._preferences, person_id)
            page.settings_wanted.connect(lambda: self.settings(person_id or ""))
            return page

        def edit(person_id: str | None) -> None:
            self._pages.push(lambda: person_page(person_id))

        self._pages.push(lambda: PeoplePage(self._preferences, edit))

    def new_game(self, together: bool = False) -> None:
        """`together` seats two people."""
        from casino_desktop.features.setup.pages.draft import TableDraft

        draft = TableDraft(self._preferences)
        if together:
            draft.seat_two_people()
        self._lay_table(draft)

    def _lay_table(self, draft: TableDraft) -> None:
        from casino_desktop.features.setup.pages.new_game import NewGamePage

        def make() -> Page:
            page = NewGamePage(self._preferences, draft, wins_between=self._services.library.wins_between)
            page.deal_wanted.connect(lambda: self._game.new_game())
            return self.wired(page)

        self._pages.push(make)

    def wired(self, page: NewGamePage) -> NewGamePage:
        draft = page.draft
        page.new_person_wanted.connect(lambda: self._new_person(draft))
        page.other_rules_wanted.connect(lambda: self._choose_game(draft, self._go_back))
        page.house_rules_wanted.connect(
            lambda: self._house_rules(draft, draft.rules, draft.rules_name, lambda: None)
        )
        return page

    def choose_rules(self) -> None:
        """Picks the next game, and goes back. If its players cannot play it, New game says why."""
        from casino_desktop.features.setup.pages.draft import TableDraft

        draft = TableDraft(self._preferences)

        def save() -> None:
            if draft.fault:
                self._go_back()
                self._lay_table(draft)
            else:
                draft.save()
                self._go_back()

        self._choose_game(draft, save)

    def settings(self, person_id: str = "") -> None:
        """Opens Settings at a person's own, or at those of whoever is playing."""
        from casino_desktop.features.setup.pages.settings_page import SettingsBookmark, SettingsPage

        bookmark = SettingsBookmark(person=person_id)
        self._pages.push(lambda: SettingsPage(self._preferences, bookmark))

    def rules(self) -> None:
        """How to play the game on the table, or else the next one."""
        from casino_desktop.features.setup.pages.how_to_play import HowToPlayPage
        from casino_desktop.features.setup.pages.tabbed_page import Bookmark

        client, bookmark = self._game.client, Bookmark(focus="tab-rules")
        rules = client.snapshot.view.rules if client else Rules.parse(self._preferences.now.rules)
        players = len(client.snapshot.seats if client else self._preferences.now.seats)
        self._pages.push(lambda: HowToPlayPage(self._preferences, rules, players, bookmark))

    def about(self) -> None:
        from casino_desktop.features.setup.pages.about import AboutDialog

        AboutDialog(self._pages.window()).open()

    def _go_back(self) -> None:
        self._pages.top.closed.emit()

    def _new_person(self, draft: TableDraft) -> None:
        from casino_desktop.features.setup.pages.people_page import PersonPage

        self._pages.push(lambda: PersonPage(self._preferences, on_added=lambda new: draft.sit(new.seat)))

    def _choose_game(self, draft: TableDraft, then: Callable[[], None]) -> None:
        from casino_desktop.features.setup.pages.choose_game import ChooseGamePage

        def choose(rules: Rules, name: str) -> None:
            draft.choose_rules(rules, name)
            then()

        edit = partial(self._house_rules, draft, then=then)
        self._pages.push(lambda: ChooseGamePage(self._preferences, draft, choose, edit))

    def _house_rules(self, draft: TableDraft, rules: Rules, name: str, then: Callable[[], None]) -> None:
        from casino_desktop.features.setup.pages.house_draft import HouseDraft
        from casino_desktop.features.setup.pages.house_rules import HouseRulesPage

        house = HouseDraft(rules=rules, saved_as=name, name=name, players=len(draft.seats))

        def use(rules: Rules, name: str) -> None:
            draft.set_rules(rules, name)
            self._go_back()
            then()

        def make() -> Page:
            page = HouseRulesPage(self._preferences, house, use)
            page.card_wanted.connect(lambda: self._point_card(house))
            return page

        self._pages.push(make)

    def _point_card(self, house: HouseDraft) -> None:
        from casino_desktop.features.setup.pages.point_card_page import PointCardPage

        def add(card: Card) -> None:
            house.add_point_card(card)
            self._go_back()

        self._pages.push(lambda: PointCardPage(self._preferences, house.rules.family.pack, add))

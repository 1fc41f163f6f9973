"""The ways to what each day brings, and to the other puzzles."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from casino_desktop.engine.rules import Rules
from casino_desktop.features.daily.days import Days
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.household.services import Services
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages

if TYPE_CHECKING:
    from casino_desktop.features.practice.controllers.puzzles import Puzzles


class DailyRoutes:
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        self._services, self._pages, self._game = services, pages, game

    @cached_property
    def days(self) -> Days:
        return Days(self._services.store)

    def calendar(self) -> None:
        from casino_desktop.features.daily.controllers.calendar import Calendar
        from casino_desktop.features.daily.pages.calendar_page import CalendarPage

        calendar = Calendar(self._services, self.days)

        def make() -> Page:
            page = CalendarPage(calendar)
            page.deal_wanted.connect(lambda day: self.deal(day))
            page.puzzle_wanted.connect(lambda day: self.puzzles(day))
            return page

        self._pages.push(make, calendar)

    def deal(self, day: date | None = None) -> None:
        from casino_desktop.features.daily.controllers.daily_deal import DailyDeal
        from casino_desktop.features.daily.pages.daily_page import DailyPage

        day, clock = self._playable(day), self._services.clock
        if any(below.day == day for below in self._pages.findChildren(DailyDeal)):
            self._pages.go_home()  # one game must not have two hosts
        deal = self._game.games.daily_deal(day, self.days)

        def make() -> Page:
            page = DailyPage(deal, clock)
            page.master_review_wanted.connect(
                lambda: self._game.review(deal.master_transcript(), 0, counts=False)
            )
            page.puzzle_wanted.connect(lambda: self._instead(page, lambda: self.puzzles(day)))
            return self._game.wired(page)

        self._pages.push(make, deal)

    def collection(self) -> None:
        """The puzzles that suit the player's rules."""
        from casino_desktop.features.practice.puzzles import preset_for

        self.puzzles(preset=preset_for(Rules.parse(self._services.preferences.now.rules)))

    def puzzles(self, day: date | None = None, preset: str | None = None) -> None:
        from casino_desktop.features.practice.controllers.puzzles import Puzzles
        from casino_desktop.features.practice.pages.puzzle_page import PuzzlePage

        puzzles = Puzzles(self._services, self.days, self._playable(day), preset)

        def make() -> Page:
            page = PuzzlePage(puzzles)
            page.deal_wanted.connect(lambda: self._instead(page, lambda: self.deal(puzzles.day)))
            page.grid_wanted.connect(lambda: self._all_puzzles(puzzles))
            return page

        self._pages.push(make, puzzles)

    def _all_puzzles(self, puzzles: Puzzles) -> None:
        from casino_desktop.features.practice.pages.puzzle_grid import PuzzleGridPage

        self._pages.push(lambda: PuzzleGridPage(puzzles))

    def _instead(self, page: Page, go: Callable[[], None]) -> None:
        """From a day's deal to its puzzle, or back, so that closing either leads to the calendar."""
        page.closed.emit()
        go()

    def _playable(self, day: object) -> date:
        """Never a day to come. A signal may pass its `checked` in place of a day."""
        today = self._services.clock.now().date()
        return min(day, today) if isinstance(day, date) else today

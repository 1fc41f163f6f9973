"""Opens each day's deal and puzzle, and their calendar."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from casino_desktop.features.daily.days import Days
from casino_desktop.features.daily.today import DateWatch, today
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.features.practice.routes import PracticeRoutes
from casino_desktop.features.review.routes import ReviewRoutes
from casino_desktop.household.services import Services
from casino_desktop.kit import tile_pictures as pictures
from casino_desktop.kit.page import Page
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Destination, HomeTile, Routes
from casino_desktop.kit.tile import NAVY, PLUM, TEAL

if TYPE_CHECKING:
    from casino_desktop.features.daily.controllers.daily_puzzle import DailyPuzzle


class DailyRoutes(Routes):
    def __init__(
        self,
        services: Services,
        pages: Pages,
        game: GameRoutes,
        review: ReviewRoutes,
        practice: PracticeRoutes,
    ) -> None:
        super().__init__(services, pages)
        self._game, self._review, self._practice = game, review, practice
        practice.featured_puzzle = self._daily_puzzle  # so that it counts when solved from the collection
        self._date = DateWatch(services.clock, self.tiles_changed.emit)
        pages.changed.connect(lambda: self._date.set_active(pages.is_at_home))

    @cached_property
    def days(self) -> Days:
        return Days(self._services.store)

    def destinations(self) -> dict[Destination, Callable[[], object]]:
        return {
            Destination.DEAL: self.deal,
            Destination.PUZZLE: self.puzzle,
            Destination.CALENDAR: self.calendar,
        }

    def home_tiles(self) -> list[HomeTile]:
        done, day = today(self._services), self._services.clock.now().date()
        deal = self.tr("Played today") if done.deal_done else self.tr("The same for everyone")
        puzzle = self.tr("Solved today") if done.puzzle_done else self.tr("Find the best move")
        in_a_row = self.tr("%n day(s) in a row", None, done.streak)
        streak = in_a_row if done.streak else self.tr("Any day's deal and puzzle")
        cards, piece = pictures.deal(done.deal_done), pictures.puzzle(done.puzzle_done)
        return [
            HomeTile(Destination.DEAL, self.tr("Today's deal"), deal, cards, NAVY),
            HomeTile(Destination.PUZZLE, self.tr("Today's puzzle"), puzzle, piece, PLUM),
            HomeTile(Destination.CALENDAR, self.tr("Calendar"), streak, pictures.calendar(day), TEAL),
        ]

    def close(self) -> None:
        self._date.set_active(False)

    def calendar(self) -> None:
        from casino_desktop.features.daily.controllers.calendar import Calendar
        from casino_desktop.features.daily.pages.calendar_page import CalendarPage

        calendar = Calendar(self._services, self.days)

        def make() -> Page:
            page = CalendarPage(calendar)
            page.deal_wanted.connect(lambda day: self.deal(day))
            page.puzzle_wanted.connect(lambda day: self.puzzle(day))
            return page

        self._pages.push(make, calendar)

    def deal(self, day: date | None = None) -> None:
        from casino_desktop.features.daily.controllers.daily_deal import DailyDeal, begin_deal
        from casino_desktop.features.daily.pages.daily_page import DailyPage
        from casino_desktop.host.transcript import Transcript

        day, clock = self._playable(day), self._services.clock
        if any(below.day == day for below in self._pages.findChildren(DailyDeal)):
            self._pages.go_home()  # one game must not have two hosts
        deal = begin_deal(day, self._preferences.now.person, self._game.games, self.days, clock)

        def make() -> Page:
            page = DailyPage(deal, clock)
            page.master_review_wanted.connect(lambda: self._review.show(Transcript.of(deal.master), 0, False))
            page.puzzle_wanted.connect(page.closed)  # so that closing the puzzle leads to the calendar
            page.puzzle_wanted.connect(lambda: self.puzzle(day))
            return self._game.wired(page)

        self._pages.push(make, deal)

    def puzzle(self, day: date | None = None) -> None:
        self._practice.puzzle(self._daily_puzzle(day))

    def _daily_puzzle(self, day: date | None = None) -> DailyPuzzle:
        from casino_desktop.features.daily.controllers.daily_puzzle import DailyPuzzle

        person = self._preferences.now.person.id
        return DailyPuzzle(self._playable(day), person, self.days, self._services.clock, self.deal)

    def _playable(self, day: date | None) -> date:
        """Returns the day asked for, or today in place of none or of a day to come."""
        today = self._services.clock.now().date()
        return min(day, today) if day else today

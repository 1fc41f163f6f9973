"""The ways to what each day brings."""

from datetime import date

from casino_desktop.control.services import Services
from casino_desktop.storage.solved_puzzles import SolvedPuzzles
from casino_desktop.ui.app.pages import Pages
from casino_desktop.ui.app.routes.games import GameRoutes
from casino_desktop.ui.kit.page import Page


class DailyRoutes:
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        self._services, self._pages, self._game = services, pages, game

    def calendar(self) -> None:
        self.deal()

    def deal(self, day: date | None = None) -> None:
        from casino_desktop.ui.daily.daily_page import DailyPage

        deal = self._game.games.daily_deal(self._playable(day))

        def make() -> Page:
            page = DailyPage(deal)
            page.master_review_wanted.connect(
                lambda: self._game.review(deal.master_transcript(), 0, counts=False)
            )
            return self._game.wired(page)

        self._pages.push(make, deal)

    def puzzles(self, day: date | None = None) -> None:
        from casino_desktop.control.puzzles import Puzzles
        from casino_desktop.ui.puzzles.puzzle_page import PuzzlePage

        puzzles = Puzzles(
            self._services.preferences, SolvedPuzzles(self._services.store), self._playable(day)
        )

        def make() -> PuzzlePage:
            page = PuzzlePage(puzzles)
            page.daily_deal_wanted.connect(lambda: self.deal())
            return page

        self._pages.push(make, puzzles)

    def _playable(self, day: object) -> date:
        """Never a day to come. A signal may pass its `checked` in place of a day."""
        today = self._services.clock.now().date()
        return min(day, today) if isinstance(day, date) else today

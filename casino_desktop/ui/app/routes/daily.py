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

    def deal(self) -> None:
        from casino_desktop.ui.daily.daily_page import DailyPage

        deal = self._game.games.daily_deal(self._today())

        def make() -> Page:
            page = DailyPage(deal)
            page.master_review_wanted.connect(
                lambda: self._game.review(deal.master_transcript(), 0, counts=False)
            )
            return self._game.wired(page)

        self._pages.push(make, deal)

    def puzzles(self) -> None:
        from casino_desktop.control.puzzles import Puzzles
        from casino_desktop.ui.puzzles.puzzle_page import PuzzlePage

        puzzles = Puzzles(self._services.preferences, SolvedPuzzles(self._services.store), self._today())

        def make() -> PuzzlePage:
            page = PuzzlePage(puzzles)
            page.daily_deal_wanted.connect(lambda: self.deal())
            return page

        self._pages.push(make, puzzles)

    def _today(self) -> date:
        return self._services.clock.now().date()

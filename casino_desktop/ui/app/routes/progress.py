"""The way to a person's progress."""

from casino_desktop.control.services import Services
from casino_desktop.ui.app.pages import Pages
from casino_desktop.ui.app.routes.games import GameRoutes


class ProgressRoutes:
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        self._services, self._pages, self._game = services, pages, game

    def show(self) -> None:
        from casino_desktop.control.progress import Progress
        from casino_desktop.host.transcript import Transcript
        from casino_desktop.ui.statistics.progress_page import ProgressPage

        progress = Progress(self._services)

        def make() -> ProgressPage:
            page = ProgressPage(progress)
            page.review_wanted.connect(lambda game: self._game.review(Transcript.of(game), 0, counts=True))
            page.play_wanted.connect(lambda game: self._game.play(game, deal=True))
            return page

        self._pages.push(make, progress)

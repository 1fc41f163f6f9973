"""The way to a person's progress."""

from casino_desktop.control.services import Services
from casino_desktop.ui.app.pages import Pages
from casino_desktop.ui.app.routes.games import GameRoutes


class ProgressRoutes:
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        self._services, self._pages, self._game = services, pages, game

    def show(self) -> None:
        from casino_desktop.host.transcript import Transcript
        from casino_desktop.ui.statistics.statistics_dialog import StatisticsDialog

        dialog = StatisticsDialog(
            self._services.results, self._services.preferences.now, self._pages.window()
        )
        dialog.review_wanted.connect(lambda game: self._game.review(Transcript.of(game), 0, counts=True))
        dialog.open()

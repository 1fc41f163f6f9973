"""The ways to the next game's table and to the settings."""

from casino_desktop.control.services import Services
from casino_desktop.engine.rules import Rules
from casino_desktop.ui.app.pages import Pages
from casino_desktop.ui.app.routes.games import GameRoutes


class SetupRoutes:
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        self._preferences, self._pages, self._game = services.preferences, pages, game

    def new_game(self, together: bool = False) -> None:
        from casino_desktop.ui.setup.new_game import NewGameDialog

        dialog = NewGameDialog(self._preferences, self._pages.window())
        dialog.accepted.connect(lambda: self._game.new_game())
        dialog.open()

    def choose_rules(self) -> None:
        self.new_game()

    def settings(self) -> None:
        from casino_desktop.ui.setup.settings_dialog import SettingsDialog

        SettingsDialog(self._preferences, self._pages.window()).open()

    def rules(self) -> None:
        from casino_desktop.ui.help.rules_page import RulesDialog

        settings, client = self._preferences.now, self._game.client
        rules = client.snapshot.view.rules if client else Rules.parse(settings.rules)
        RulesDialog(rules, settings, self._pages.window()).open()

    def about(self) -> None:
        from casino_desktop.ui.help.about import AboutDialog

        AboutDialog(self._pages.window()).open()

"""Opens the dialogs. Each is imported when first wanted, which keeps the launch quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from casino_desktop.engine.rules import Rules

if TYPE_CHECKING:
    from casino_desktop.ui.app.window import Window


class DialogOpener:
    def __init__(self, window: Window) -> None:
        self._window, self._preferences = window, window.services.preferences

    def new_game(self) -> None:
        from casino_desktop.ui.setup.new_game import NewGameDialog

        dialog = NewGameDialog(self._preferences, self._window)
        dialog.accepted.connect(lambda: self._window.new_game())
        dialog.open()

    def settings(self) -> None:
        from casino_desktop.ui.setup.settings_dialog import PreferencesDialog

        PreferencesDialog(self._preferences, self._window).open()

    def rules(self) -> None:
        from casino_desktop.ui.help.rules_page import RulesDialog

        settings, match = self._preferences.now, self._window.match
        rules = match.game.record.rules if match else Rules.parse(settings.rules)
        RulesDialog(rules, settings, self._window).open()

    def about(self) -> None:
        from casino_desktop.ui.help.about import AboutDialog

        AboutDialog(self._window).open()

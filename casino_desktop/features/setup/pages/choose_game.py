"""Every game, by country, and the house's own rules, to choose from with one click."""

from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.presets import PRESETS, suggested_preset
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.features.setup.pages.draft import OnRules, TableDraft
from casino_desktop.features.setup.pages.game_tile import GameTile
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.arrow_keys import ArrowKeys
from casino_desktop.kit.boxes import Grow, Part, as_widget, row, stack
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.look import system_font_scale
from casino_desktop.kit.sections import heading
from casino_desktop.text.rules import at_table, country_name, house_differences, preset_name, rules_title

_DEFAULT = "classic"


def system_country() -> str:
    """The ISO code of the region that the computer is set to, or "" if it is set to none."""
    return QLocale.territoryToCode(QLocale.system().territory())


class ChooseGamePage(ClothPage):
    widest = 1200

    def __init__(self, preferences: Preferences, draft: TableDraft, choose: OnRules, edit: OnRules) -> None:
        super().__init__(preferences, self.tr("Choose a game"))
        self._draft, self._choose, self._edit = draft, choose, edit
        self._suggested = suggested_preset(system_country())
        self._tiles: list[GameTile] = []

    def body(self) -> QLayout:
        look, self._tiles = self.look, []
        first = [_DEFAULT, *filter(None, [self._suggested])]
        others = [preset for preset in PRESETS if preset not in first]
        abroad = sorted(filter(_home, others), key=lambda preset: country_name(_home(preset)))
        parts: list[Part] = [self._grid(first)]
        if own := self._own_sets():
            parts += [heading(self.tr("House rules"), look), *own]  # a line each, to name their differences
        parts += [heading(self.tr("Around the world"), look), self._grid(abroad)]
        parts += [
            heading(self.tr("Classic with a twist"), look),
            self._grid([preset for preset in others if not _home(preset)]),
        ]
        ArrowKeys(self._tiles)
        return stack(*parts, None)

    def footer(self) -> QLayout:
        wanted = partial(self._edit, self._draft.rules, self._draft.rules_name)
        return row(None, self.page_button(self.tr("House rules…"), wanted, "house-rules"), None)

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active:
            self.keep_focus_in_sight()

    def _grid(self, presets: list[str]) -> Flow:
        return Flow(map(self._preset, presets), 0, self.look.px(110 + 230 * system_font_scale()))

    def _preset(self, preset: str) -> QWidget:
        rules = self._draft.rules
        in_force = preset == rules.preset and not (self._draft.rules_name or house_differences(rules))
        remark = self.tr("Played where you live") if preset == self._suggested else ""
        choose, shown = self._chooser(Rules.parse(preset), ""), Rules.parse(preset)
        tile = GameTile(preset_name(preset), shown, self.look, choose, in_force, _home(preset), remark)
        return self._listed(tile, preset)

    def _own_sets(self) -> list[QWidget]:
        rules, chosen = self._draft.rules, self._draft.rules_name
        kept = self.preferences.now.house_rules
        own = [self._saved(name, Rules.parse(text), name == chosen) for name, text in kept]
        if house_differences(rules) and not chosen:
            shown, choose = with_length(rules, Length.FULL), self._chooser(rules, "")
            own.append(
                self._listed(GameTile(rules_title(rules, ()), shown, self.look, choose, True), "unnamed")
            )
        return own

    def _saved(self, name: str, rules: Rules, in_force: bool) -> QWidget:
        tile = GameTile(
            name, with_length(rules, Length.FULL), self.look, self._chooser(rules, name), in_force
        )
        edit = partial(self._edit, at_table(rules, self._draft.rules), name)
        change = self.page_button(self.tr("Change…"), edit, f"change-{name}")
        change.setAccessibleName(self.tr("Change: {name}").format(name=name))
        return as_widget(row(Grow(self._listed(tile, f"own-{name}")), change))

    def _chooser(self, rules: Rules, name: str) -> partial[object]:
        return partial(self._choose, at_table(rules, self._draft.rules), name)

    def _listed(self, tile: GameTile, key: str) -> GameTile:
        tile.setObjectName(f"rules-{key}")
        self._tiles.append(tile)
        return tile


def _home(preset: str) -> str:
    return next(iter(PRESETS[preset].countries), "")

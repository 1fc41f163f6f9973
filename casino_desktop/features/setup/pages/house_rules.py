"""Every option and point value, for a family's own Casino."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.rules import POINTS, PRESETS, RANGES, Rules, RulesClash
from casino_desktop.engine.seats import clean_name
from casino_desktop.features.setup.pages.draft import OnRules
from casino_desktop.features.setup.pages.option_rows import ChoiceRow, number_row, point_tile, point_tiles
from casino_desktop.features.setup.pages.tabbed_page import Bookmark, TabbedPage
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, as_widget, row, stack
from casino_desktop.kit.fields import NameField, Stepper
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import GOLD
from casino_desktop.kit.sections import Alert
from casino_desktop.text.options import number_title, options
from casino_desktop.text.rules import clash_sentence, endless_sentence, preset_name

_OPTIONS = {
    "cards": ("values", "draw", "table-points", "teams"),
    "taking": ("picture-take", "trail", "equal-cards", "spade-five"),
    "builds": ("builds", "raise-own", "build-sums", "owner-trail", "build-limit", "partner-builds"),
    "sweeps": ("sweeps", "late-sweeps", "sweep-limit"),
    "winning": ("target", "goal", "finish", "ties"),
}


@dataclass
class HouseDraft(Bookmark):
    """Changes to `rules`, which the house keeps as `saved_as` if that is not empty."""

    rules: Rules = field(default_factory=Rules)
    saved_as: str = ""
    name: str = ""  # as typed. A new name keeps a new set.
    players: int = 2
    changes: dict[str, str] = field(default_factory=dict)
    trail_follows_goal: bool = False  # the page has set it for misère, and the player has not touched it


class HouseRulesPage(TabbedPage):
    widest = 940

    def __init__(self, preferences: Preferences, draft: HouseDraft, on_chosen: OnRules) -> None:
        tabs = {
            "cards": self.tr("Cards"),
            "taking": self.tr("Taking"),
            "builds": self.tr("Builds"),
            "sweeps": self.tr("Sweeps"),
            "points": self.tr("Points"),
            "winning": self.tr("Winning"),
        }
        super().__init__(preferences, self.tr("House rules"), tabs, draft)
        self._draft, self._on_chosen = draft, on_chosen

    def body(self) -> QLayout:
        rows = map(self._row, _OPTIONS[self.tab]) if self.tab in _OPTIONS else self._points()
        return stack(*rows, None, gap=self.look.px(8))

    def footer(self) -> QLayout:
        look, hint = self.look, self.tr("Name these rules to keep them")
        self._alert, self._caution = Alert(look), Alert(look)
        self._caution.setObjectName("caution")  # which, unlike the alert, stops nobody
        self._caution.set_colour(GOLD)
        self._name = NameField(hint, look, self._draft.name, self._rename, "name", hint)
        use = self.gold_button(self.tr("Use"), self._use, "use", 150)
        self._name.returnPressed.connect(self._use)
        buttons = row(Grow(self._name), use, gap=look.px(6))
        if self._draft.saved_as:
            delete = self.page_button(self.tr("Delete"), self._delete, "delete")
            delete.setAccessibleName(self.tr("Delete these house rules"))
            buttons.insertWidget(1, delete)
        # Without a parent, an alert would show as a window.
        holder = as_widget(stack(self._alert, self._caution, buttons, gap=look.px(4)))
        self._checked_rules()
        return stack(holder)

    def _value(self, option: str) -> str:
        return self._draft.changes.get(option, self._draft.rules[option])

    def _row(self, option: str) -> QWidget:
        changed = partial(self._change, option)
        if words := options().get(option):
            return ChoiceRow(option, words, self._value(option), self.look, changed)
        return number_row(option, self._value(option), self.look, changed)

    def _points(self) -> list[QWidget]:
        look, tiles = self.look, []
        for item in POINTS:
            changed = partial(self._change, item)
            stepper = Stepper(number_title(item), look, RANGES[item], int(self._value(item)), changed, item)
            tiles.append(point_tile(item, stepper, look))
        sums = self.tr("Points add up: if each spade scores, little casino scores as a spade too.")
        return [point_tiles(tiles, look), Text(sums, look)]

    def _change(self, option: str, value: str | int) -> None:
        self._draft.changes[option] = str(value)
        if option == "goal":
            self._suit_trail_to_goal()
        elif option == "trail":
            self._draft.trail_follows_goal = False
        self._checked_rules()

    def _suit_trail_to_goal(self) -> None:
        """In misère nobody would take a card unless they had to."""
        draft, is_misere = self._draft, self._value("goal") == "fewest"
        if is_misere and self._value("trail") == "free":
            draft.changes["trail"], draft.trail_follows_goal = "must-capture", True
        elif not is_misere and draft.trail_follows_goal:
            draft.changes["trail"], draft.trail_follows_goal = "free", False

    def _rename(self, name: str) -> None:
        self._draft.name = name
        self._checked_rules()

    def _checked_rules(self) -> Rules | None:
        """The rules as they are set now. If they clash, or a game may never end, it says why."""
        try:
            rules = self._draft.rules.changed(self._draft.changes)
        except RulesClash as refused:
            self._alert.warn(clash_sentence(refused.clash))
            self._caution.warn("")
            return None
        forced = self.tr("So that the game can end, a card that can take may no longer be laid down.")
        is_news = self._draft.trail_follows_goal and self.tab == "winning"
        self._alert.warn("")
        self._caution.warn(endless_sentence(rules, self._draft.players) or (forced if is_news else ""))
        return rules

    def _use(self) -> None:
        rules, name = self._checked_rules(), clean_name(self._draft.name)
        if rules is None:
            return
        kept = dict(self.preferences.now.house_rules)
        if name != self._draft.saved_as and name in (*kept, *map(preset_name, PRESETS)):
            taken = self.tr("Other rules are already called “{name}”. Choose a new name.")
            self._alert.warn(taken.format(name=name))
            self._name.setFocus()
            return
        if name:
            self.preferences.update(house_rules=tuple((kept | {name: rules.spelled_out()}).items()))
        self._on_chosen(rules, name)

    def _delete(self) -> None:
        """The rules stay on the page without their name, so a slip can be mended by naming them again."""
        kept = tuple(own for own in self.preferences.now.house_rules if own[0] != self._draft.saved_as)
        self.preferences.update(house_rules=kept)
        self._draft.saved_as = self._draft.name = ""
        self.rebuild_soon()

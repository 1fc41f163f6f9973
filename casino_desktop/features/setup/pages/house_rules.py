"""Every option and point value, for a family's own Casino."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.rule_changes import RuleChange, with_changes
from casino_desktop.engine.rules import POINTS, PRESETS, RANGES, Length, Rules, RulesClash, with_length
from casino_desktop.engine.seats import clean_name
from casino_desktop.features.setup.pages.draft import OnRules
from casino_desktop.features.setup.pages.option_rows import (
    CHANGED,
    ChangeMark,
    ChoiceRow,
    number_row,
    point_tile,
    point_tiles,
)
from casino_desktop.features.setup.pages.tabbed_page import Bookmark, TabbedPage
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, as_widget, row, stack
from casino_desktop.kit.fields import NameField, Stepper
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import GOLD
from casino_desktop.kit.sections import Alert
from casino_desktop.text.options import applies, number_title, options
from casino_desktop.text.rules import clash_sentence, endless_sentence, preset_name, with_partners

_OPTIONS = {
    "cards": ("values", "draw", "table-points"),
    "taking": ("picture-take", "trail", "equal-cards", "spade-five"),
    "builds": ("builds", "raise-own", "build-sums", "owner-trail", "build-limit", "partner-builds"),
    "sweeps": ("sweeps", "late-sweeps", "sweep-limit"),
    "points": tuple(POINTS),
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

    @property
    def preset(self) -> str:
        """The preset that changes are marked against. It stays the same while the page is open."""
        return self.rules.preset

    def value(self, option: str) -> str:
        return self.changes.get(option, self.rules[option])

    def is_marked(self, option: str) -> bool:
        return applies(option, self.value) and self.value(option) != Rules.parse(self.preset)[option]

    def result(self) -> Rules:
        """Returns the rules as set now, with the preset's value where none applies. Raises `RulesClash`."""
        idle = [option for option, _ in self.rules.settings if not applies(option, self.value)]
        # Classic's values clash with nothing, and the preset's may.
        rules = self.rules.changed(self.changes | {option: Rules()[option] for option in idle})
        return with_changes(rules, (RuleChange(option, Rules.parse(self.preset)[option]) for option in idle))

    @property
    def is_changed(self) -> bool:
        shown = (option for option in self.changes if applies(option, self.value))
        is_named_anew = clean_name(self.name) not in ("", self.saved_as)
        return is_named_anew or any(self.changes[option] != self.rules[option] for option in shown)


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
        self._rows: dict[str, QWidget] = {}
        self._marks: dict[str, ChangeMark] = {}
        self._leave: Callable[[], object] | None = None  # while the page asks whether to

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Asks what is to become of any changes. Asked again, as by a second Esc, it drops the question."""
        if self._draft.is_changed:
            self._ask(None if self._leave else leave)
        else:
            leave()

    def body(self) -> QLayout:
        self._marks = {key: ChangeMark(key, self._draft.preset, self.look) for key in _OPTIONS[self.tab]}
        self._rows = {} if self.tab == "points" else {key: self._row(key) for key in self._marks}
        rows = self._rows.values() or self._points()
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
        self._delete_button: QWidget | None = None
        if self._draft.saved_as:
            self._delete_button = delete = self.page_button(self.tr("Delete"), self._delete, "delete")
            delete.setAccessibleName(self.tr("Delete these house rules"))
            buttons.insertWidget(1, delete)
        self._question = Alert(look)
        self._question.setObjectName("question")
        self._question.set_colour(GOLD)
        self._discard = self.page_button(self.tr("Throw away"), self._throw_away, "discard")
        buttons.insertWidget(buttons.count() - 1, self._discard)
        self._use_button = use
        # Without a parent, an alert would show as a window.
        holder = as_widget(stack(self._alert, self._caution, self._question, buttons, gap=look.px(4)))
        self._show_question()
        self._checked_rules()
        self._show_what_applies()
        return stack(holder)

    def _ask(self, leave: Callable[[], object] | None) -> None:
        if leave or self._discard.hasFocus():
            self._use_button.setFocus()
        self._leave = leave
        self._show_question()

    def _show_question(self) -> None:
        question = self.tr("You have changed the rules. Use the changes, or throw them away?")
        self._question.warn(question if self._leave else "")
        self._discard.setVisible(self._leave is not None)
        if self._delete_button:  # beside Throw away, it could be taken for an answer
            self._delete_button.setVisible(self._leave is None)

    def _throw_away(self) -> None:
        if self._leave:
            self._leave()

    def _show_what_applies(self) -> None:
        """Hides the options that have no meaning, and marks the changed ones and their tabs."""
        draft = self._draft
        for option, widget in self._rows.items():
            widget.setVisible(applies(option, draft.value))
        for option, mark in self._marks.items():
            mark.show_for(draft.value(option))
        for tab, chip in self._tab_bar.chips.items():
            is_marked = any(map(draft.is_marked, _OPTIONS[tab]))
            chip.words = f"{self._tabs[tab]} {CHANGED}" if is_marked else self._tabs[tab]
            chip.setAccessibleDescription(self.tr("Changed") if is_marked else "")
            chip.updateGeometry()
            chip.update()

    def _row(self, option: str) -> QWidget:
        changed = partial(self._change, option)
        if words := options().get(option):
            return ChoiceRow(
                option, words, self._draft.value(option), self.look, changed, self._marks[option]
            )
        return number_row(option, self._draft.value(option), self.look, changed, self._marks[option])

    def _points(self) -> list[QWidget]:
        look, tiles = self.look, []
        for item in POINTS:
            changed = partial(self._change, item)
            stepper = Stepper(
                number_title(item), look, RANGES[item], int(self._draft.value(item)), changed, item
            )
            tiles.append(point_tile(item, stepper, look, self._marks[item]))
        sums = self.tr("Points add up: if each spade scores, little casino scores as a spade too.")
        return [point_tiles(tiles, look), Text(sums, look)]

    def _change(self, option: str, value: str | int) -> None:
        self._draft.changes[option] = str(value)
        if option == "goal":
            self._suit_trail_to_goal()
        elif option == "trail":
            self._draft.trail_follows_goal = False
        self._ask(None)
        self._show_what_applies()
        self._checked_rules()

    def _suit_trail_to_goal(self) -> None:
        """In misère nobody would take a card unless they had to."""
        draft, is_misere = self._draft, self._draft.value("goal") == "fewest"
        if is_misere and self._draft.value("trail") == "free":
            draft.changes["trail"], draft.trail_follows_goal = "must-capture", True
        elif not is_misere and draft.trail_follows_goal:
            draft.changes["trail"], draft.trail_follows_goal = "free", False

    def _rename(self, name: str) -> None:
        self._draft.name = name
        self._checked_rules()

    def _checked_rules(self) -> Rules | None:
        """The rules as they are set now. If they clash, or a game may never end, it says why."""
        try:
            rules = self._draft.result()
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
            kept[name] = _to_keep(rules, kept.get(self._draft.saved_as)).spelled_out()
            self.preferences.update(house_rules=tuple(kept.items()))
        self._on_chosen(rules, name)

    def _delete(self) -> None:
        """The rules stay on the page without their name, so a slip can be mended by naming them again."""
        kept = tuple(own for own in self.preferences.now.house_rules if own[0] != self._draft.saved_as)
        self.preferences.update(house_rules=kept)
        self._draft.saved_as = self._draft.name = ""
        self.rebuild_soon()


def _to_keep(rules: Rules, before: str | None) -> Rules:
    """Returns rules as the house keeps them: with no length, and with partners only if a rule needs them."""
    # A table without partners does not show that rule, so it stays as it was.
    source = Rules.parse(before) if before and not rules.core.teams else rules
    for_partner = {"teams": "on", "partner-builds": "on"} if source.core.partner_builds else {}
    return with_length(with_partners(rules, False), Length.FULL).changed(for_partner)

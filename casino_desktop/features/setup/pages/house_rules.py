"""Every option and point value, for a family's own Casino."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QSpinBox, QWidget

from casino_desktop.engine.cards import Card
from casino_desktop.engine.options import OPTIONS, WORTHS, Clash, RulesClash
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.engine.seats import clean_name
from casino_desktop.features.setup.pages.draft import OnRules
from casino_desktop.features.setup.pages.house_draft import HouseDraft
from casino_desktop.features.setup.pages.option_rows import (
    CHANGED,
    ChangeMark,
    ChoiceRow,
    number_row,
    point_tile,
    point_tiles,
)
from casino_desktop.features.setup.pages.tabbed_page import TabbedPage
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, as_widget, row, stack
from casino_desktop.kit.fields import NameField, Stepper
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import GOLD
from casino_desktop.kit.sections import Alert
from casino_desktop.text.examples import item_cards
from casino_desktop.text.options import number_title, options
from casino_desktop.text.rules import (
    clash_sentence,
    endless_sentence,
    players_sentence,
    preset_name,
    with_partners,
)

_WORTHS_OF_ITEMS = tuple(name for name, option in OPTIONS.items() if option.is_points)
# The options of each tab. Those that mean nothing in the game are not shown, nor is a tab with none left.
TABS = {
    "cards": ("values", "hand", "draw", "table-points", "table-pictures"),
    "taking": ("steal-sums", "take", "picture-take", "trail", "equal-cards", "spade-five", "pile-order"),
    "builds": (
        *("builds", "raise-own", "build-sums", "owner-trail", "build-limit"),
        *("partner-builds", "shiya", "take-partner", "proven-builds"),
    ),
    "sweeps": ("sweeps", "sweep-points", "first-sweep", "late-sweeps", "sweep-limit"),
    "points": (*_WORTHS_OF_ITEMS, "point-cards", "spades", "majorities"),
    "winning": ("target", "goal", "finish", "blank", "ties"),
}


class HouseRulesPage(TabbedPage):
    card_wanted = Signal()  # to be a point card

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
        tabs = {tab: title for tab, title in tabs.items() if any(map(draft.applies, TABS[tab]))}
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

    def set_active(self, active: bool) -> None:
        super().set_active(active)
        if active and isinstance(focus := self.focusWidget(), QSpinBox):
            focus.selectAll()  # so that the worth of a card that was just picked can be typed

    def body(self) -> QLayout:
        draft, look = self._draft, self.look
        shown = [option for option in TABS[self.tab] if draft.is_of_the_game(option)]
        self._marks = {key: ChangeMark(key, draft, look) for key in shown if key != "point-cards"}
        self._rows = {option: self._row(option) for option in self._marks}
        tiles = [widget for option, widget in self._rows.items() if option in _WORTHS_OF_ITEMS]
        rows = [widget for widget in self._rows.values() if widget not in tiles]
        return stack(*(self._points(tiles) if tiles else ()), *rows, None, gap=look.px(8))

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
            widget.setVisible(draft.applies(option))
            if isinstance(widget, ChoiceRow):
                widget.refresh()
        for option, mark in self._marks.items():
            mark.show_for(draft.value(option))
        for tab, chip in self._tab_bar.chips.items():
            is_marked = any(map(draft.is_marked, TABS[tab]))
            chip.words = f"{self._tabs[tab]} {CHANGED}" if is_marked else self._tabs[tab]
            chip.setAccessibleDescription(self.tr("Changed") if is_marked else "")
            chip.updateGeometry()
            chip.update()

    def _row(self, option: str) -> QWidget:
        draft, look, mark = self._draft, self.look, self._marks[option]
        changed = partial(self._change, option)
        if option in _WORTHS_OF_ITEMS:
            return self._tile(option, int(draft.value(option)), changed, mark)
        if option == "hand" or option in options():
            return ChoiceRow(option, draft, look, changed, mark)
        return number_row(option, draft, look, changed, mark)

    def _tile(self, item: str, worth: int, on_changed: Callable[[int], object], *notes: QWidget) -> QWidget:
        title = number_title(item, self._draft.rules)
        stepper = Stepper(title, self.look, WORTHS, worth, on_changed, item)
        return point_tile(title, item_cards(item), stepper, self.look, *notes)

    def _points(self, tiles: list[QWidget]) -> list[QWidget]:
        """The tiles of the score: the game's own, and then the cards that the house has chosen."""
        draft, look = self._draft, self.look
        chosen = [
            self._tile(str(card), worth, partial(self._change_worth, card))
            for card, worth in draft.point_cards.items()
        ]
        self._add = self.page_button(self.tr("New point card…"), self.card_wanted.emit, "add-card")
        self._about_points = Text("", look)
        self._show_room_for_cards()
        adding = row(self._add, Grow(self._about_points), gap=look.px(8))
        return [point_tiles([*tiles, *chosen], look), as_widget(adding)]

    def _show_room_for_cards(self) -> None:
        has_room = self._draft.has_room_for_a_card
        full = self.tr("No more cards can be added. Give one 0 points to take it away.")
        sums = self.tr("Points add up: a card that scores in two ways gets both.")
        self._add.setEnabled(has_room)
        self._about_points.setText(sums if has_room else full)

    def _change_worth(self, card: Card, worth: int) -> None:
        self._change("point-cards", self._draft.point_cards_with(card, worth))
        self._show_room_for_cards()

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
            self._refuse(refused.clash)
            return None
        if not with_partners(rules, False).player_counts:
            self._refuse(Clash.UNEVEN)
            return None
        forced = self.tr("So that the game can end, a card that can take may no longer be laid down.")
        is_news = self._draft.trail_follows_goal and self.tab == "winning"
        self._alert.warn("")
        players = self._draft.players
        caution = players_sentence(rules, players) or endless_sentence(rules, players)
        self._caution.warn(caution or (forced if is_news else ""))
        return rules

    def _refuse(self, clash: Clash) -> None:
        self._alert.warn(clash_sentence(clash))
        self._caution.warn("")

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

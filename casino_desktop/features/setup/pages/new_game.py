"""The New game page: who plays, by which rules, and for how long."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.rules import Rules
from casino_desktop.features.play.pages.side_parts import SideMark
from casino_desktop.features.setup.pages.draft import SEAT_COUNTS, TableDraft
from casino_desktop.features.setup.pages.faces import named
from casino_desktop.features.setup.pages.rule_sets import PRESET_CARDS
from casino_desktop.features.setup.pages.table_plan import SeatPicker, TablePlan
from casino_desktop.household.pending_rules import pending_among
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, Part, Plate, as_widget, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_fan import card_emblem
from casino_desktop.kit.choice import Chip, Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import Stepper, Switch
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Name, Text
from casino_desktop.kit.look import ALERT, GOLD, MUTED, Look
from casino_desktop.kit.sections import columns, note, section
from casino_desktop.text import rules as rule_text
from casino_desktop.text.rule_changes import new_in_this_game
from casino_desktop.text.words import side_names

translate = QCoreApplication.translate
_SERIES = (3, 5, 7)
_OTHER = "other"


def count_choice(count: int, look: Look, on_chosen: Callable[[str], object]) -> Choice:
    counts = {str(each): translate("NewGamePage", "%n player(s)", None, each) for each in SEAT_COUNTS}
    title = translate("NewGamePage", "Number of players")
    return Choice(title, counts, look, str(count), on_chosen, "count")


class NewGamePage(ClothPage):
    deal_wanted = Signal()  # the draft has been saved
    new_person_wanted = Signal()
    other_rules_wanted = Signal()
    house_rules_wanted = Signal()

    widest = 1100

    def __init__(self, preferences: Preferences, draft: TableDraft, title: str = "") -> None:
        super().__init__(preferences, title or self.tr("New game"))
        self.draft = draft
        # Settled now, so that nothing moves under the pointer.
        self._began_with_others = draft.has_several_people
        self._side_names: list[tuple[Name, Stepper]] = []

    @property
    def warning(self) -> str:
        return rule_text.endless_sentence(self.draft.rules, len(self.draft.seats))

    def body(self) -> QLayout:
        look, draft = self.look, self.draft
        self._plan = TablePlan(draft, look, self._select)
        picker = SeatPicker(draft, look, self.rebuild_soon, self._show_names, self.new_person_wanted.emit)
        table = stack(self._size(), Grow(self._plan), Plate(stack(picker), look, 10), gap=look.px(6))
        rules, length, handicaps = Grow(self._rules(), 2), Grow(self._length()), Grow(self._handicaps(), 2)
        parts = (handicaps, rules, length) if self._began_with_others else (rules, length, handicaps)
        self._show_names()
        return columns(table, stack(*parts, gap=look.px(8)), look, self.is_wide, (57, 43))

    def footer(self) -> QLayout:
        plays = any(seat.is_person for seat in self.draft.seats)
        deal = self.gold_button(self.tr("Deal") if plays else self.tr("Watch"), self._deal, "deal", 240)
        deal.setAccessibleDescription(self.warning)
        return row(None, deal, None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat() and (deal := self.findChild(FeltButton, "deal")):
            deal.setFocus()

    def _size(self) -> QLayout:
        look, draft = self.look, self.draft
        count = count_choice(len(draft.seats), look, self._set_count)
        partners = Switch(self.tr("Partners"), look, draft.rules.core.teams, self._set_partners, "partners")
        return row(Grow(count), partners, gap=look.px(8))

    def _rules(self) -> QWidget:
        look, draft = self.look, self.draft
        chips = {preset: Chip(rule_text.preset_name(preset), look) for preset in rule_text.first_presets()}
        value = self._key_of(draft.rules)
        if value == _OTHER:
            draft.other_rules = draft.rules
        if self._key_of(draft.other_rules) == _OTHER:
            title = rule_text.rules_title(self._alone(draft.other_rules), look.settings.house_rules)
            chips[_OTHER] = Chip((value == _OTHER and draft.rules_name) or title, look, is_name=True)
        other = self.page_button(self.tr("Other rules…"), self.other_rules_wanted.emit, "other-rules")
        house = self.page_button(self.tr("House rules…"), self.house_rules_wanted.emit, "house-rules")
        choice = Choice(self.tr("Rules"), chips, look, value, self._choose_rules, "rules")
        sentence = Text(rule_text.rules_sentence(self._alone(draft.rules)), look, colour=MUTED)
        words = stack(choice, sentence, gap=look.px(2))
        shown = row(card_emblem(PRESET_CARDS[draft.rules.preset], look), Grow(words), gap=look.px(8))
        buttons = Flow((other, house))
        return section(self.tr("Rules"), look, None, shown, *self._about_rules(), None, buttons, gap=2)

    def _about_rules(self) -> list[Text]:
        """The lines under the rules: a house rule that is new in this game, and any warning."""
        new = pending_among(self.preferences.now, self.draft.rules)
        lines = [Text(new_in_this_game(new), self.look, colour=GOLD)] if new else []
        return lines + ([Text(self.warning, self.look, colour=ALERT, bold=True)] if self.warning else [])

    def _length(self) -> QWidget:
        lengths = {"0": self.tr("One game")}
        lengths |= {str(games): self.tr("Best of {games}").format(games=games) for games in _SERIES}
        title = self.tr("How long?")
        choice = Choice(title, lengths, self.look, str(self.draft.best_of), self._set_length, "best-of")
        return section(title, self.look, None, choice, None, gap=2)

    def _handicaps(self) -> QWidget:
        look, draft, sides = self.look, self.draft, []
        self._side_names = []
        for side, points in enumerate(draft.head_start):
            changed, allowed = partial(self._set_head_start, side), draft.rules.head_starts
            name, stepper = Name("", look), Stepper("", look, allowed, points, changed, f"head-start-{side}")
            self._side_names.append((name, stepper))
            line = row(SideMark(side, look.px(18)), Grow(name), stepper, gap=look.px(4))
            line.setContentsMargins(look.px(8), 0, 0, 0)
            sides.append(as_widget(line))
        room = "M" * (30 if len(sides) == 2 else 4)  # partners share a line, so two sides get one each
        wide = stepper.sizeHint().width() + look.px(22) + name.fontMetrics().horizontalAdvance(room)
        parts: list[Part] = [None, Flow(sides, look.px(4), wide)]
        if draft.has_several_people:
            about = self.tr("You see each other’s cards, and nothing is covered between turns.")
            title = self.tr("Open hands")
            parts += [None, Switch(title, look, draft.open_hands, self._open_hands, "open-hands", about)]
        why = note(self.tr("A head start in points gives a learner a fair chance."), look)
        return section(self.tr("Even the odds"), look, why, *parts, None, gap=2)

    def _show_names(self) -> None:
        self._plan.describe()
        names = side_names(named(self.draft.seats), self.draft.rules)
        for (label, stepper), name in zip(self._side_names, names, strict=True):
            label.setText(name)
            stepper.set_name(self.tr("Head start in points: {name}").format(name=name))

    def _key_of(self, rules: Rules) -> str:
        alone = self._alone(rules)
        return next((preset for preset in rule_text.first_presets() if Rules.parse(preset) == alone), _OTHER)

    def _alone(self, rules: Rules) -> Rules:
        """The rules without partners, which have their own switch, unless a house rule needs them."""
        return (
            rule_text.with_partners(rules, False)
            if set(rules.differences(rules.preset)) == {"teams"}
            else rules
        )

    def _choose_rules(self, key: str) -> None:
        other = rule_text.with_partners(self.draft.other_rules, self.draft.rules.core.teams)
        self.draft.choose_rules(other if key == _OTHER else Rules.parse(key))
        self.rebuild_soon()

    def _select(self, seat: int) -> None:
        self.draft.selected = seat
        self.rebuild_soon()

    def _set_count(self, count: str) -> None:
        self.draft.set_count(int(count))
        self.rebuild_soon()

    def _set_partners(self, partners: bool) -> None:
        self.draft.set_partners(partners)
        self.rebuild_soon()

    def _set_length(self, games: str) -> None:
        self.draft.best_of = int(games)

    def _set_head_start(self, side: int, points: int) -> None:
        self.draft.set_head_start(side, points)
        self._plan.describe()

    def _open_hands(self, is_open: bool) -> None:
        self.draft.open_hands = is_open

    def _deal(self) -> None:
        self.draft.save()
        self.deal_wanted.emit()

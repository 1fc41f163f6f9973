"""The New game page: who plays, by which rules, and for how long."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.rules import Length, Rules, with_length
from casino_desktop.features.play.pages.side_parts import short_name
from casino_desktop.features.setup.pages.draft import SEAT_COUNTS, TableDraft, WinsBetween
from casino_desktop.features.setup.pages.faces import names_at
from casino_desktop.features.setup.pages.game_tile import PRESET_CARDS
from casino_desktop.features.setup.pages.seat_picker import SeatPicker
from casino_desktop.features.setup.pages.table_plan import TablePlan
from casino_desktop.household.next_game import series_lengths
from casino_desktop.household.pending_rules import pending_among
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.boxes import Grow, Part, Plate, as_widget, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_fan import card_emblem
from casino_desktop.kit.choice import Chip, Choice
from casino_desktop.kit.cloth_page import ClothPage
from casino_desktop.kit.fields import Switch
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import ALERT, GOLD, Look
from casino_desktop.kit.sections import Alert, columns, note, section
from casino_desktop.text import rules as rule_text
from casino_desktop.text.rule_changes import new_in_this_game
from casino_desktop.text.words import before_number

translate = QCoreApplication.translate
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

    widest = 1200

    def __init__(
        self,
        preferences: Preferences,
        draft: TableDraft,
        title: str = "",
        wins_between: WinsBetween | None = None,
    ) -> None:
        super().__init__(preferences, title or self.tr("New game"))
        self.draft = draft
        self._wins_between = cache(wins_between) if wins_between else None  # each choice rebuilds the page

    @property
    def warning(self) -> str:
        draft = self.draft
        return "" if draft.fault else rule_text.endless_sentence(draft.rules, len(draft.seats))

    def body(self) -> QLayout:
        look, draft = self.look, self.draft
        plan = TablePlan(draft, look, self._select)
        picker = SeatPicker(draft, look, self.rebuild_soon, plan.describe, self.new_person_wanted.emit)
        table = stack(self._size(), Grow(plan), Plate(stack(picker), look, 10), gap=look.px(6))
        parts: list[Part] = [Grow(self._rules()), Grow(self._length())]
        if draft.has_several_people:
            parts.append(self._between_people())
        return columns(table, stack(*parts, gap=look.px(8)), look, self.is_wide, (58, 42))

    def footer(self) -> QLayout:
        plays = any(seat.is_person for seat in self.draft.seats)
        deal = self.gold_button(self.tr("Deal") if plays else self.tr("Watch"), self._deal, "deal", 240)
        deal.setAccessibleDescription(self.warning)
        deal.setEnabled(not self.draft.fault)
        alert = Alert(self.look)
        holder = as_widget(stack(alert, row(None, deal, None)))  # without a parent, it would show as a window
        alert.warn(self.draft.fault)
        return stack(holder)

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
        other = self.page_button(self.tr("More games…"), self.other_rules_wanted.emit, "other-rules")
        house = self.page_button(self.tr("House rules…"), self.house_rules_wanted.emit, "house-rules")
        choice = Choice(self.tr("Rules"), chips, look, value, self._choose_rules, "rules")
        sentence = note(rule_text.rules_sentence(self._alone(draft.rules)), look)
        words = stack(choice, sentence, gap=look.px(2))
        # Large text needs the picture's room.
        emblem = [] if look.settings.large_text else [card_emblem(PRESET_CARDS[draft.rules.preset], look)]
        shown = row(*emblem, Grow(words), gap=look.px(8))
        buttons = Flow((other, house))
        return section(self.tr("Rules"), look, None, shown, *self._about_rules(), None, buttons, gap=2)

    def _about_rules(self) -> list[Text]:
        """The lines under the rules: a house rule that is new in this game, and any warning."""
        new = pending_among(self.preferences.now, self.draft.rules)
        lines = [Text(new_in_this_game(new), self.look, colour=GOLD)] if new else []
        return lines + ([Text(self.warning, self.look, colour=ALERT, bold=True)] if self.warning else [])

    def _length(self) -> QWidget:
        look, draft, title = self.look, self.draft, self.tr("How long?")
        if draft.rules.family.one_round:
            return section(
                title, look, None, Text(self.tr("A game is one round."), look), self._series(), None, gap=2
            )
        to = self.tr("To {target}")
        lengths = {
            length.value: to.format(target=target) if target else self.tr("One round")
            for target, length in draft.lengths.items()
        }
        length = Choice(title, lengths, look, draft.lengths[draft.rules.target], self._set_length, "length")
        return section(title, look, None, length, None, self._series(), None, gap=2)

    def _series(self) -> Choice:
        look, chips = self.look, {"0": Chip(self.tr("One game"), self.look)}
        lengths = series_lengths(self.draft.rules)
        for games in lengths:
            words = self.tr("Best of {games}").format(games=games)
            # In large text the row has room to say it only once.
            is_short = look.settings.large_text and games != lengths[0]
            chips[str(games)] = chip = Chip(str(games) if is_short else words, look)
            chip.setAccessibleName(words)
        name = self.tr("How many games?")
        return Choice(name, chips, look, str(self.draft.best_of), self._set_series, "best-of")

    def _between_people(self) -> QWidget:
        look, about = self.look, self.tr("You see each other’s cards.")
        hands = Switch(
            self.tr("Open hands"), look, self.draft.open_hands, self._open_hands, "open-hands", about
        )
        return Plate(stack(*self._standings(), hands, gap=look.px(4)), look, 12)

    def _standings(self) -> list[Text]:
        """The line that tells how the people stand against each other, if any have met."""
        standings = self.draft.standings(self._wins_between) if self._wins_between else []
        names = [before_number(short_name(name, self.look)) for name in names_at(self.draft.seats)]
        pairs = [", ".join(f"{names[seat]}\N{NBSP}{won}" for seat, won in wins.items()) for wins in standings]
        if not pairs:
            return []
        line = Text(
            self.tr("Games won: {standings}").format(standings=" · ".join(pairs)), self.look, colour=GOLD
        )
        line.setObjectName("standings")
        return [line]

    def _key_of(self, rules: Rules) -> str:
        alone = self._alone(rules)
        return next((preset for preset in rule_text.first_presets() if Rules.parse(preset) == alone), _OTHER)

    def _alone(self, rules: Rules) -> Rules:
        """The rules less what has a choice of its own: the length, and partners that no house rule needs."""
        rules = with_length(rules, Length.FULL)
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

    def _set_length(self, length: str) -> None:
        self.draft.set_length(Length(length))
        self.rebuild_soon()

    def _set_series(self, games: str) -> None:
        self.draft.best_of = int(games)

    def _open_hands(self, is_open: bool) -> None:
        self.draft.open_hands = is_open

    def _deal(self) -> None:
        self.draft.save()
        self.deal_wanted.emit()

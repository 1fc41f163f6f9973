"""Who plays the next game, and by which rules."""

from itertools import pairwise

from PySide6.QtWidgets import QPushButton, QVBoxLayout, QWidget

from casino_desktop.control.preferences import Preferences
from casino_desktop.engine.rules import PRESETS, Rules
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.text.rules import (
    own_name,
    preset_name,
    preset_sentence,
    rules_title,
    with_partners,
)
from casino_desktop.text.words import seat_names
from casino_desktop.ui.kit.controls import RING, Chip, Choice, Switch
from casino_desktop.ui.kit.dialog import Dialog, beside, column, heading, note, scaled
from casino_desktop.ui.kit.flow import Flow
from casino_desktop.ui.setup.house_rules import HouseRulesDialog
from casino_desktop.ui.setup.seat_tile import TILE_WIDTH, SeatTile

_SPARE_SEATS = (Seat(), Seat.of("casual"), Seat.of("beginner"), Seat.of("strong"))
# Beside the presets, the choice of rules holds the player's own sets and one set with no name.
_OWN = "own:"
_UNNAMED = "unnamed"


class NewGameDialog(Dialog):
    """When accepted, it has stored the `rules` and `seats` of the game to start."""

    def __init__(self, preferences: Preferences, parent: QWidget | None = None) -> None:
        super().__init__(self.tr("New game"), parent, width=800, cards="2S AH TD")
        self._preferences = preferences
        preferences.catch_up()
        self._sets: dict[str, Rules] = {}
        seats = preferences.now.seats
        self.count = Choice(self.tr("Number of players"), {str(count): str(count) for count in (2, 3, 4)})
        self.count.show_value(str(len(seats)))
        self.partners = Switch(self.tr("Partners"), labelled=True)
        self.tiles = [SeatTile(n, seat) for n, seat in enumerate(seats + _SPARE_SEATS[len(seats) :], 1)]
        self._unchosen = self.tiles[len(seats) :]  # nobody has said who sits there
        self.rule_sets = Choice(self.tr("Rules"), {})
        self._sentence = note()
        self.house_button = QPushButton(self.tr("House rules…"))
        self.delete_button = QPushButton(self.tr("Delete"))
        self.delete_button.setAccessibleName(self.tr("Delete these house rules"))
        self._arrange(self.add_page())
        self.add_cancel_button()
        self._start = self.add_main_button(self.tr("Deal"))
        self._start.setFocus()
        self._offer_rules(Rules.parse(preferences.now.rules))
        self._order_focus()

        self.count.chosen.connect(self._count_chosen)
        self.partners.toggled.connect(self._partners_toggled)
        self.rule_sets.chosen.connect(self._rules_chosen)
        self.house_button.clicked.connect(self._open_house_rules)
        self.delete_button.clicked.connect(self._delete_set)
        for tile in self.tiles:
            tile.changed.connect(self._show_seats)
            tile.kind.chosen.connect(self._seat_chosen)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(tile.seat for tile in self.tiles[: int(self.count.value)])

    @property
    def rules(self) -> Rules:
        return with_partners(self._sets[self.rule_sets.value], self.partners.isChecked())

    def accept(self) -> None:
        rules = self.rules
        text = rules.spelled_out() if rules.differences(rules.preset) else rules.preset
        self._preferences.update(rules=text, seats=self.seats)
        super().accept()

    def _arrange(self, page: QVBoxLayout) -> None:
        page.setSpacing(8)
        self.count.setFixedWidth(self.count.sizeHint().width())
        page.addLayout(beside(heading(self.tr("Players")), self.count, self.partners))
        page.addWidget(Flow(self.tiles, gap=8, column_width=max(TILE_WIDTH, scaled(150))))
        page.addSpacing(4)
        title = beside(heading(self.tr("Rules")), self.delete_button, self.house_button)
        self._sentence.setIndent(RING)
        page.addLayout(column(title, self.rule_sets, self._sentence))
        page.addStretch()

    def _order_focus(self) -> None:
        chain: list[QWidget] = [*self.count.chips.values(), self.partners]
        for tile in self.tiles:
            chain += [*tile.kind.chips.values(), tile.name]
        chain += [*self.rule_sets.chips.values(), self.delete_button, self.house_button]
        for first, second in pairwise(chain):
            self.setTabOrder(first, second)

    def _offer_rules(self, rules: Rules, name: str = "") -> None:
        """Lists every set of rules, and chooses the one called `name` or else the one that `rules` are."""
        settings = self._preferences.now
        self._sets = {preset: Rules.parse(preset) for preset in PRESETS}
        chips = {preset: Chip(preset_name(preset)) for preset in PRESETS}
        for preset, chip in chips.items():
            chip.setToolTip(preset_sentence(preset))
            chip.setAccessibleDescription(preset_sentence(preset))
        for own, text in settings.house_rules:
            self._sets[_OWN + own], chips[_OWN + own] = Rules.parse(text), Chip(own)
        differences = set(rules.differences(rules.preset))
        if name := name or (own_name(rules, settings.house_rules) if differences else ""):
            chosen = _OWN + name
        elif differences <= {"teams"}:
            chosen = rules.preset
        else:
            chosen = _UNNAMED
            self._sets[chosen], chips[chosen] = rules, Chip(rules_title(rules, settings.house_rules))
        self.rule_sets.offer(chips)
        self.rule_sets.show_value(chosen)
        self.partners.setChecked(rules.core.teams)
        self._rules_chosen()

    def _count_chosen(self, count: str) -> None:
        if int(count) < len(self.tiles):
            self.partners.setChecked(False)
        self._show_seats()

    def _partners_toggled(self, partners: bool) -> None:
        if partners:
            self.count.show_value(str(len(self.tiles)))
            self._even_out()
        self._show_seats()

    def _seat_chosen(self) -> None:
        self._unchosen = [tile for tile in self._unchosen if tile.kind is not self.sender()]

    def _even_out(self) -> None:
        """The added seats get the level of a computer that is already there."""
        chosen = [tile.seat for tile in self.tiles if tile not in self._unchosen]
        level = next((seat.kind for seat in chosen if not seat.is_person), "casual")
        for tile in self._unchosen:
            tile.kind.show_value(level)

    def _rules_chosen(self) -> None:
        chosen = self.rule_sets.value
        rules = self._sets[chosen]
        if rules.core.teams:
            self.partners.setChecked(True)
        changes = len(rules.differences(rules.preset))
        if not changes:
            self._sentence.setText(preset_sentence(rules.preset))
        else:
            sentence = self.tr("{preset}, with %n rule(s) of your own.", None, changes)
            self._sentence.setText(sentence.format(preset=preset_name(rules.preset)))
        self.delete_button.setVisible(chosen.startswith(_OWN))
        self._show_seats()

    def _show_seats(self) -> None:
        seats, core = self.seats, self.rules.core
        for index, name in enumerate(seat_names(seats)):
            self.tiles[index].describe(name, self._whose_partner(index) if core.teams else "")
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(seats))
        self._start.setText(self.tr("Deal") if any(seat.is_person for seat in seats) else self.tr("Watch"))

    def _whose_partner(self, index: int) -> str:
        seats, side = self.seats, self.rules.core.side
        partner = next(other for other in range(len(seats)) if other != index and side(other) == side(index))
        if people_among(seats) == [partner]:
            return self.tr("Your partner")
        return self.tr("Partner of {name}").format(name=seat_names(seats)[partner])

    def _own_name(self) -> str:
        chosen = self.rule_sets.value
        return chosen.removeprefix(_OWN) if chosen.startswith(_OWN) else ""

    def _open_house_rules(self) -> None:
        dialog = HouseRulesDialog(self.rules, self._own_name(), self._preferences, self)
        dialog.chosen.connect(self._use_house_rules)
        dialog.open()

    def _use_house_rules(self, rules: Rules, name: str) -> None:
        self._offer_rules(rules, name)
        self._order_focus()

    def _delete_set(self) -> None:
        """The rules stay chosen without their name, so a slip can be mended by naming them again."""
        rules, name = self.rules, self._own_name()
        kept = tuple(own for own in self._preferences.now.house_rules if own[0] != name)
        self._preferences.update(house_rules=kept)
        self.house_button.setFocus()
        self._use_house_rules(rules, "")

"""Every option and point value, for a family's own Casino."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from casino_desktop.control.preferences import Preferences
from casino_desktop.engine.rules import POINTS, PRESETS, RANGES, Rules, RulesClash
from casino_desktop.engine.seats import MAX_NAME_LENGTH, clean_name
from casino_desktop.text.options import number_title, options
from casino_desktop.text.rules import clash_sentence, preset_name
from casino_desktop.ui.kit.controls import Stepper
from casino_desktop.ui.kit.dialog import Dialog, line, note, scaled
from casino_desktop.ui.kit.flow import Flow
from casino_desktop.ui.kit.look import Look
from casino_desktop.ui.kit.point_tile import point_tile
from casino_desktop.ui.setup.option_rows import ChoiceRow, NumberRow


class HouseRulesDialog(Dialog):
    """Changes `rules`, which the player keeps as `name` if that is not empty. A new name keeps a new set."""

    chosen = Signal(Rules, str)

    def __init__(
        self, rules: Rules, name: str, preferences: Preferences, parent: QWidget | None = None
    ) -> None:
        super().__init__(self.tr("House rules"), parent, width=760, cards="4C 5D 9H")
        self._rules, self._name, self._preferences = rules, name, preferences
        self._look = Look(preferences.now)
        self.controls: dict[str, ChoiceRow | NumberRow | Stepper] = {}
        self._add_options(self.tr("Cards"), "values", "draw", "table-points", "teams")
        self._add_options(self.tr("Taking"), "picture-take", "trail")
        self._add_options(self.tr("Builds"), "builds", "raise-own", "build-sums", "partner-builds")
        self._add_options(self.tr("Sweeps"), "sweeps", "late-sweeps", "sweep-limit")
        self._add_points(self.add_page(self.tr("Points")))
        self._add_options(self.tr("Winning"), "target", "goal", "finish", "ties")
        for control in self.controls.values():
            control.changed.connect(self._judged)
        self.name = QLineEdit(name, maxLength=MAX_NAME_LENGTH)
        self.name.setPlaceholderText(self.tr("Name these rules to keep them"))
        self.name.setAccessibleName(self.name.placeholderText())
        self.name.textEdited.connect(self._judged)
        self.footer.insertWidget(0, self.name, 1)
        self.add_cancel_button()
        self.add_main_button(self.tr("Use"))

    def accept(self) -> None:
        rules, name = self._judged(), clean_name(self.name.text())
        if rules is None:
            return
        kept = dict(self._preferences.now.house_rules)
        if name != self._name and name in (*kept, *map(preset_name, PRESETS)):
            self.warn(
                self.tr("Other rules are already called “{name}”. Choose a new name.").format(name=name)
            )
            self.name.setFocus()
            return
        if name:
            self._preferences.update(house_rules=tuple((kept | {name: rules.spelled_out()}).items()))
        super().accept()
        self.chosen.emit(rules, name)

    def _judged(self) -> Rules | None:
        """The rules as they are set now. If they clash, it says why."""
        try:
            rules = self._rules.changed({option: control.value for option, control in self.controls.items()})
        except RulesClash as refused:
            self.warn(clash_sentence(refused.clash))
            return None
        self.warn("")
        return rules

    def _add_options(self, title: str, *names: str) -> None:
        page, words = self.add_page(title), options()
        for name in names:
            if page.count():
                page.addWidget(line())
            value = self._rules[name]
            row = ChoiceRow(name, words[name], value, self._look) if name in words else NumberRow(name, value)
            self.controls[name] = row
            page.addWidget(row)
        page.addStretch()

    def _add_points(self, page: QVBoxLayout) -> None:
        tiles = Flow(gap=8, column_width=100 + scaled(130))
        for item in POINTS:
            self.controls[item] = stepper = Stepper(number_title(item), RANGES[item], int(self._rules[item]))
            tiles.add(point_tile(item, stepper, self._look))
        page.addWidget(tiles)
        page.addWidget(
            note(self.tr("Points add up: if each spade scores, little casino scores as a spade too."))
        )
        page.addStretch()

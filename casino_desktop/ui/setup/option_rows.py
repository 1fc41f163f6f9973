"""One house rule: its control, its meaning and its example."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import parse_cards
from casino_desktop.engine.rules import RANGES, Rules
from casino_desktop.text.options import Option, number_sentence, number_title, worded_example
from casino_desktop.ui.help import examples
from casino_desktop.ui.help.examples import Example
from casino_desktop.ui.kit.controls import Choice, Stepper
from casino_desktop.ui.kit.dialog import beside, column, label, note
from casino_desktop.ui.kit.look import Look
from casino_desktop.ui.kit.pictures import Picture, Spread

_PICTURE = QSize(260, 104)


def option_example(option: str, value: str) -> tuple[Example, Rules] | None:
    """A move that shows what a value means, and the rules to judge it by."""
    example = {
        "trail": examples.TRAIL_HOLDING_PAIR if value == "last-resort" else examples.TRAIL_BESIDE_PAIR,
        "picture-take": examples.THREE_PICTURES if value == "one-or-three" else examples.TWO_PICTURES,
        "builds": examples.BUILD,
        "raise-own": examples.RAISE_OWN,
        "build-sums": examples.BUILD_IN_SUM,
        "partner-builds": examples.PARTNER_BUILD,
        "sweeps": examples.SWEEP,
    }.get(option)
    return (example, Rules().changed({"teams": "on", option: value})) if example else None


class ChoiceRow(QWidget):
    changed = Signal()

    def __init__(self, option: str, words: Option, value: str, look: Look) -> None:
        super().__init__()
        self._option, self._words, self._look = option, words, look
        self.choice = Choice(words.title, {each: name for each, (name, _) in words.values.items()})
        for each, (_, meaning) in words.values.items():
            self.choice.chips[each].setAccessibleDescription(meaning)
        self.choice.show_value(value)
        self._meaning = note()
        spreads = self._spreads()
        self.picture = Picture(look, spreads, _PICTURE) if spreads else None
        text = column(label(words.title, bold=True), self.choice, self._meaning)
        text.addStretch()
        self.setLayout(column(beside(text, self.picture) if self.picture else text))
        self._show()
        self.choice.chosen.connect(self._show)
        self.choice.chosen.connect(self.changed)

    @property
    def value(self) -> str:
        return self.choice.value

    def _show(self) -> None:
        meaning = self._words.values[self.value][1]
        self._meaning.setText(f"{meaning}\n{worded_example(self._option, self.value)}".strip())
        if self.picture:
            self.picture.show_cards(self._look, self._spreads())

    def _spreads(self) -> list[Spread]:
        if found := option_example(self._option, self.value):
            return found[0].spreads(found[1])
        if self._option == "values":
            return examples.value_spreads(Rules().changed({"values": self.value}))
        if self._option == "table-points":
            ace, other, *rest = parse_cards("AH 8D 4C QS")
            dealt = Spread(((*rest, ace),), self.tr("Dealt"))
            return [
                dealt,
                Spread(((*rest, other if self.value == "replace" else ace),), self.tr("Table"), "→"),
            ]
        return []


class NumberRow(QWidget):
    changed = Signal()

    def __init__(self, option: str, value: str) -> None:
        super().__init__()
        self._option = option
        self.stepper = Stepper(number_title(option), RANGES[option], int(value))
        self._meaning = note()
        self.setLayout(
            column(beside(column(label(number_title(option), bold=True), self._meaning), self.stepper))
        )
        self._show()
        self.stepper.changed.connect(self._show)
        self.stepper.changed.connect(self.changed)

    @property
    def value(self) -> str:
        return self.stepper.value

    def _show(self) -> None:
        self._meaning.setText(number_sentence(self._option, int(self.value)))

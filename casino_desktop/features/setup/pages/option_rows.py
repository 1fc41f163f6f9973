"""One house rule or item of the score: its control, its meaning and its example."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import parse_cards
from casino_desktop.engine.rules import RANGES, Rules
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.card_fan import card_emblem
from casino_desktop.kit.choice import Chip, Choice
from casino_desktop.kit.fields import Stepper
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import Look, Type, system_font_scale
from casino_desktop.kit.pictures import Picture
from casino_desktop.kit.sections import heading
from casino_desktop.text import examples
from casino_desktop.text.examples import Example
from casino_desktop.text.options import Option, number_sentence, number_title, value_name, worded_example
from casino_desktop.text.rules import preset_name
from casino_desktop.text.spreads import Spread

CHANGED = "•"
_CHANGED_COLOUR = QColor("#bfe3ff")


def point_tile(item: str, worth: QWidget, look: Look, *notes: QWidget) -> QWidget:
    """A tile for one item of the score. `worth` shows its points, or lets the player set them."""
    words = stack(None, Text(number_title(item), look, bold=True), worth, *notes, None)
    return Plate(row(card_emblem(examples.POINT_CARDS[item], look), Grow(words), gap=look.px(8)), look, 8)


def point_tiles(tiles: Iterable[QWidget], look: Look) -> Flow:
    return Flow(tiles, look.px(8), look.px(105 + 135 * system_font_scale()))


translate = QCoreApplication.translate

_PICTURE = QSize(330, 108)


def option_example(option: str, value: str) -> tuple[Example, Rules] | None:
    """A move that shows what a value means, and the rules to judge it by."""
    example = {
        "trail": examples.TRAIL_HOLDING_PAIR if value == "last-resort" else examples.TRAIL_BESIDE_PAIR,
        "picture-take": examples.THREE_PICTURES if value == "one-or-three" else examples.TWO_PICTURES,
        "builds": examples.BUILD,
        "raise-own": examples.RAISE_OWN,
        "equal-cards": examples.LEAVE_EQUAL,
        "spade-five": examples.SPADE_FIVE,
        "build-sums": examples.RAISE_WITH_LOOSE if value == "all" else examples.BUILD_IN_SUM,
        "owner-trail": examples.OWNER_TRAIL,
        "build-limit": examples.SECOND_BUILD,
        "partner-builds": examples.PARTNER_BUILD,
        "sweeps": examples.SWEEP,
    }.get(option)
    return (example, Rules().changed({"teams": "on", option: value})) if example else None


class ChangeMark(Text):
    """Marks an option that the house has changed, and says what the preset has. Otherwise it is hidden."""

    def __init__(self, option: str, preset: str, look: Look) -> None:
        self._usual = Rules.parse(preset)[option]
        text = translate("ChangeMark", "Changed. {preset}: {value}")
        text = text.format(preset=preset_name(preset), value=value_name(option, self._usual))
        super().__init__(f"{CHANGED} {text}", look, Type.SMALL, _CHANGED_COLOUR, bold=True)
        self.setAccessibleName(text)
        self.setObjectName(f"changed-{option}")
        self.hide()

    def show_for(self, value: str) -> None:
        self.setVisible(value != self._usual)


class ChoiceRow(Plate):
    def __init__(
        self,
        option: str,
        words: Option,
        value: str,
        look: Look,
        on_changed: Callable[[str], object],
        mark: ChangeMark,
    ) -> None:
        chips = {each: Chip(name, look, meaning) for each, (name, meaning) in words.values.items()}
        choice, meaning = Choice(words.title, chips, look, value, self._choose, option), Text("", look)
        spreads = _spreads(option, value)
        picture = Picture(look, spreads, _PICTURE * look.unit) if spreads else None
        text = stack(heading(words.title, look), choice, meaning, mark, gap=look.px(2))
        text.addStretch()
        layout = row(Grow(text), *filter(None, [picture]), gap=look.px(12))
        super().__init__(layout, look, 12)
        self._option, self._words, self._on_changed = option, words, on_changed
        self._meaning, self._picture = meaning, picture
        self._show(value)

    def _choose(self, value: str) -> None:
        self._show(value)
        self._on_changed(value)

    def _show(self, value: str) -> None:
        self._meaning.setText(f"{self._words.values[value][1]} {worded_example(self._option, value)}".strip())
        if self._picture:
            self._picture.show_cards(self._look, _spreads(self._option, value))


def number_row(
    option: str, value: str, look: Look, on_changed: Callable[[int], object], mark: ChangeMark
) -> Plate:
    meaning = Text(number_sentence(option, int(value)), look)
    stepper = Stepper(number_title(option), look, RANGES[option], int(value), on_changed, option)
    stepper.field.valueChanged.connect(lambda number: meaning.setText(number_sentence(option, number)))
    text = stack(heading(number_title(option), look), meaning, mark, gap=look.px(2))
    return Plate(row(Grow(text), stepper, gap=look.px(12)), look, 12)


def _spreads(option: str, value: str) -> list[Spread]:
    if found := option_example(option, value):
        return found[0].spreads(found[1])
    if option == "values":
        return examples.value_spreads(Rules().changed({"values": value}))
    if option == "table-points":
        ace, other, *rest = parse_cards("AH 8D 4C QS")
        return [
            Spread(((*rest, ace),), translate("Examples", "Dealt")),
            Spread(((*rest, other if value == "replace" else ace),), translate("Examples", "Table"), "→"),
        ]
    return []

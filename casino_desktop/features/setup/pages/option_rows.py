"""One house rule or item of the score: its control, its meaning and its example."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.cards import Card, parse_cards
from casino_desktop.engine.families import AFRICAN, Family
from casino_desktop.engine.options import HAND_SIZES, OPTIONS
from casino_desktop.engine.rules import Rules
from casino_desktop.features.setup.pages.house_draft import HouseDraft
from casino_desktop.kit.boxes import Grow, Part, Plate, row, stack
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
from casino_desktop.text.options import (
    OptionWords,
    hand_words,
    number_sentence,
    number_title,
    options,
    value_name,
    worded_example,
)
from casino_desktop.text.rules import preset_name
from casino_desktop.text.spreads import Spread

CHANGED = "•"
_CHANGED_COLOUR = QColor("#bfe3ff")


def point_tile(title: str, cards: Sequence[Card], worth: Part, look: Look, *notes: QWidget) -> QWidget:
    """A tile for one item of the score. `worth` shows its points, or lets the player set them."""
    words = stack(None, Text(title, look, bold=True), worth, *notes, None)
    emblem = card_emblem(" ".join(map(str, cards)), look)
    return Plate(row(emblem, Grow(words), gap=look.px(8)), look, 8)


def point_tiles(tiles: Iterable[QWidget], look: Look) -> Flow:
    return Flow(tiles, look.px(8), look.px(105 + 135 * system_font_scale()))


translate = QCoreApplication.translate

_PICTURE = QSize(330, 108)


def option_example(option: str, value: str, family: Family) -> tuple[Example, Rules] | None:
    """A move that shows what a value means, and the rules to judge it by."""
    trail = examples.TRAIL_HOLDING_PAIR if value == "last-resort" else examples.TRAIL_BESIDE_PAIR
    if family is AFRICAN:
        preset, known = (
            "khasino",
            {
                "trail": trail,
                "steal-sums": examples.STEAL_SUM,
                "take": examples.LEAVE_GROUP,
                "pile-order": examples.PILE,
                "take-partner": examples.TAKE_PARTNER,
                "proven-builds": examples.FOR_PARTNER,
            },
        )
    else:
        preset, known = (
            "classic",
            {
                "trail": trail,
                "picture-take": examples.THREE_PICTURES if value == "one-or-three" else examples.TWO_PICTURES,
                "builds": examples.BUILD,
                "raise-own": examples.RAISE_OWN,
                "equal-cards": examples.PICTURE_BESIDE_MATCH if value == "pictures" else examples.LEAVE_EQUAL,
                "spade-five": examples.SPADE_FIVE,
                "build-sums": examples.RAISE_WITH_LOOSE if value == "all" else examples.BUILD_IN_SUM,
                "owner-trail": examples.OWNER_TRAIL,
                "build-limit": examples.SECOND_BUILD,
                "partner-builds": examples.PARTNER_BUILD,
                "sweeps": examples.SWEEP,
            },
        )
    return (known[option], Rules.parse(f"{preset} teams:on {option}:{value}")) if option in known else None


class ChangeMark(Text):
    """Marks an option that the house has changed, and says what the preset has. Otherwise it is hidden."""

    def __init__(self, option: str, draft: HouseDraft, look: Look) -> None:
        self._usual = draft.usual(option)
        text = translate("ChangeMark", "Changed. {preset}: {value}")
        text = text.format(preset=preset_name(draft.preset), value=value_name(option, self._usual))
        super().__init__(f"{CHANGED} {text}", look, Type.SMALL, _CHANGED_COLOUR, bold=True)
        self.setAccessibleName(text)
        self.setObjectName(f"changed-{option}")
        self.hide()

    def show_for(self, value: str) -> None:
        self.setVisible(value != self._usual)


class ChoiceRow(Plate):
    """An option with a few values. What it offers and says can hang on other options: see `refresh`."""

    def __init__(
        self,
        option: str,
        draft: HouseDraft,
        look: Look,
        on_changed: Callable[[str], object],
        mark: ChangeMark,
    ) -> None:
        words, value = _words(option, draft), draft.value(option)
        chips = {each: Chip(name, look) for each, (name, _) in words.values.items()}
        choice, meaning = Choice(words.title, chips, look, value, on_changed, option), Text("", look)
        spreads = _spreads(option, draft)
        picture = Picture(look, spreads, _PICTURE * look.unit) if spreads else None
        text = stack(heading(words.title, look), choice, meaning, mark, gap=look.px(2))
        text.addStretch()
        layout = row(Grow(text), *filter(None, [picture]), gap=look.px(12))
        super().__init__(layout, look, 12)
        self._option, self._draft, self._chips = option, draft, chips
        self._meaning, self._picture = meaning, picture

    def refresh(self) -> None:
        """Shows the values that the game takes now, and the meaning and the picture of the chosen one."""
        option, draft = self._option, self._draft
        words, value, offered = _words(option, draft), draft.value(option), draft.offered(option)
        for each, chip in self._chips.items():
            chip.setAccessibleDescription(words.values[each][1])
            chip.setEnabled(each in offered)
            chip.setVisible(each in offered)
        self._meaning.setText(
            f"{words.values[value][1]} {worded_example(option, value, draft.value)}".strip()
        )
        if self._picture:
            self._picture.show_cards(self._look, _spreads(option, draft))


def number_row(
    option: str, draft: HouseDraft, look: Look, on_changed: Callable[[int], object], mark: ChangeMark
) -> Plate:
    title, value = number_title(option, draft.rules), int(draft.value(option))
    meaning, allowed = Text(number_sentence(option, value), look), OPTIONS[option].values
    assert isinstance(allowed, range)
    stepper = Stepper(title, look, allowed, value, on_changed, option)
    stepper.field.valueChanged.connect(lambda number: meaning.setText(number_sentence(option, number)))
    text = stack(heading(title, look), meaning, mark, gap=look.px(2))
    return Plate(row(Grow(text), stepper, gap=look.px(12)), look, 12)


def _words(option: str, draft: HouseDraft) -> OptionWords:
    return hand_words(HAND_SIZES) if option == "hand" else options(draft.value)[option]


def _spreads(option: str, draft: HouseDraft) -> list[Spread]:
    value = draft.value(option)
    if found := option_example(option, value, draft.rules.family):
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

"""The two lessons that are only read: what scores, and how a whole game goes."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from casino_desktop.engine import Position
from casino_desktop.engine.cards import parse_cards
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.scoring import score_lines
from casino_desktop.features.practice.pages.tile_sheet import LessonTile, TileSheet
from casino_desktop.household.preferences import Preferences
from casino_desktop.text import words
from casino_desktop.text.rules import preset_sentence, rules_title, with_partners

_EXAMPLES = {
    "most-cards": "3H 5C 7D 9C QH",
    "most-spades": "4S 6S 9S KS",
    "big-casino": "TD",
    "little-casino": "2S",
    "ace": "AC AD AH AS",
    "each-spade": "3S 7S 8S",
    "spade-jack": "JS",
    "last-capture": "8C 8D",
    "sweeps": "4H 5C 9S",
}


class ScoringSheet(TileSheet):
    """What scores under the rules in force, shown with cards."""

    def __init__(self, rules: Rules, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(preferences, parent)
        lines = score_lines(Position.parse(f"rules={with_partners(rules, False)}; hands=/"))
        self.set_tiles(
            [
                LessonTile(
                    parse_cards(_EXAMPLES[line.item]),
                    words.item_name(line.item),
                    self._worth(line.item, line.worth),
                )
                for line in lines
            ],
            self.tr(
                "While you play, the board on the right of the table counts these things. "
                "Gold marks who would get the points if the round ended now."
            ),
        )

    def _worth(self, item: str, points: int) -> str:
        if item in ("ace", "each-spade", "sweeps"):
            return self.tr("%n point(s) each", None, points)
        return self.tr("%n point(s)", None, points)


class ReadySheet(TileSheet):
    """How a game goes, how the player's rules differ from Classic, and the ways onward."""

    tile_width = 290

    def __init__(
        self, rules: Rules, preferences: Preferences, parent: QWidget, press: Callable[[str], object]
    ) -> None:
        super().__init__(preferences, parent)
        self.button = self.sheet.add_button(self.tr("Play a game"), lambda: press("play"), primary=True)
        self.sheet.add_button(self.tr("Next course: Play better"), lambda: press("finished"))
        self.setFocusProxy(self.button)
        dealing = (
            self.tr("You start with four cards. Each turn you play one, and draw a new one.")
            if rules.core.draw
            else self.tr(
                "You get four cards, and play one each turn. When all are played, you get four more."
            )
        )
        goal = (
            self.tr("Rounds go on until someone has %n point(s). The fewest points win.", None, rules.target)
            if rules.core.fewest
            else self.tr(
                "Rounds go on until someone has %n point(s). The most points win.", None, rules.target
            )
        )
        leftovers = self.tr("When the cards run out, whoever captured last takes what is left on the table.")
        tiles = [
            LessonTile(parse_cards("3D 7H 9S QC"), self.tr("Take turns"), dealing),
            LessonTile(parse_cards("5C JD"), self.tr("The round ends"), leftovers),
            LessonTile(parse_cards("AH 2S TD"), self.tr("The game ends"), goal),
        ]
        self.set_tiles(tiles, self._note(rules))

    def _note(self, rules: Rules) -> str:
        if with_partners(rules, False) == Rules():
            return self.tr("These are the Classic rules. How to Play, in the Help menu, has them all.")
        sentences = [
            self.tr("Your rules are {name}, which differ from Classic.").format(
                name=rules_title(rules, self.preferences.now.house_rules)
            ),
            "" if with_partners(rules, False).differences(rules.preset) else preset_sentence(rules.preset),
            self.tr("How to Play, in the Help menu, has them all."),
        ]
        return " ".join(filter(None, sentences))

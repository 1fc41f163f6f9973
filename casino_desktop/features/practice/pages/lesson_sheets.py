"""The two lessons that are only read: what scores, and how a whole game goes."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine import Position
from casino_desktop.engine.cards import Card, parse_cards
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.scoring import score_lines
from casino_desktop.household.preferences import Preferences
from casino_desktop.kit.backdrop import Backdrop
from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.card_fan import CardFan
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CENTRE, GOLD, Look, Type
from casino_desktop.kit.sheet import Sheet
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
_MOST_IN_ONE_ROW = 3
_LARGEST = 1.2  # times the table's scale


@dataclass(frozen=True)
class LessonTile:
    cards: list[Card]
    title: str
    words: str


class TileSheet(Backdrop):
    """Shows tiles of cards and words, a note and any buttons, at the largest scale at which all fit."""

    tile_width = 230  # the most, in the look's units

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(preferences, parent)
        self.tiles: list[LessonTile] = []
        self.note = ""
        self.sheet = Sheet(self.look, self)
        self.sheet.keeps_focus = False

    def set_tiles(self, tiles: list[LessonTile], note: str) -> None:
        self.tiles, self.note = tiles, note
        self.setAccessibleName("\n".join([*(f"{tile.title}: {tile.words}" for tile in tiles), note]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def showEvent(self, event: QShowEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        if not self.isVisible():
            return
        look = replace(self.refresh_look(), unit=self.look.unit * _LARGEST)
        self.sheet.setGeometry(self.rect())
        self.sheet.fit_contents(self._contents, look, self.width(), self.height())

    def _contents(self) -> QLayout:
        look, gap = self.sheet.look, self.sheet.look.px(10)
        columns = len(self.tiles) if len(self.tiles) <= _MOST_IN_ONE_ROW else -(-len(self.tiles) // 2)
        width = min(look.px(self.tile_width), (self.width() - gap) // columns - gap)
        layout = stack(None, gap=gap)
        for first in range(0, len(self.tiles), columns):
            plates = [_Tile(tile, width, look) for tile in self.tiles[first : first + columns]]
            layout.addLayout(row(None, *plates, None, gap=gap))
        layout.addWidget(Text(self.note, look, align=CENTRE))
        layout.addLayout(row(None, *self.sheet.buttons, None))
        layout.addStretch(1)
        layout.setContentsMargins(gap, gap, gap, gap)
        return layout


class _Tile(Plate):
    def __init__(self, tile: LessonTile, width: int, look: Look) -> None:
        title = Text(tile.title, look, Type.HEADING, GOLD, bold=True, align=CENTRE)
        words = Text(
            tile.words, look, Type.HEADING, align=Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        )
        layout = stack(title, CardFan([tile.cards], look, 130, least=80), words, gap=look.px(8))
        layout.addStretch(0)
        super().__init__(layout, look, margin=10)
        self.setFixedWidth(max(width, layout.minimumSize().width()))


class ScoringSheet(TileSheet):
    """Shows with cards what scores under the rules in force."""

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
    """Tells how a game goes and how the player's rules differ from Classic, and offers what to do next."""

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

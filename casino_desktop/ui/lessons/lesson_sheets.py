"""The two lessons that are only read: what scores, and how a whole game goes."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from casino_desktop.control.preferences import Preferences
from casino_desktop.engine import Position
from casino_desktop.engine.cards import Card, parse_cards
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.scoring import score_lines
from casino_desktop.text import words
from casino_desktop.text.rules import preset_sentence, rules_title, with_partners
from casino_desktop.ui.kit.backdrop import Backdrop
from casino_desktop.ui.kit.buttons import FeltButton
from casino_desktop.ui.kit.card_pictures import paint_groups
from casino_desktop.ui.kit.look import CREAM, GOLD, Type, draw_text, smooth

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


@dataclass(frozen=True)
class Tile:
    cards: list[Card]
    title: str
    words: str


class TileSheet(Backdrop):
    """Tiles of cards and words on the cloth, with a note and any button at the foot."""

    foot = 44
    words_height = 26
    tile_width = 230

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(preferences, parent)
        self.tiles: list[Tile] = []
        self.note = ""

    def set_tiles(self, tiles: list[Tile], note: str) -> None:
        self.tiles, self.note = tiles, note
        self.setAccessibleName("\n".join([*(f"{tile.title}: {tile.words}" for tile in tiles), note]))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        unit = self.look.unit
        room = QRectF(self.rect()).adjusted(16 * unit, 16 * unit, -16 * unit, -(16 + self.foot) * unit)
        rows = 1 if len(self.tiles) <= _MOST_IN_ONE_ROW else 2
        columns = -(-len(self.tiles) // rows)
        width = min(room.width() / columns, self.tile_width * unit)
        height = min(room.height() / rows, (240 + self.words_height) * unit)
        with QPainter(self) as painter:
            for index, tile in enumerate(self.tiles):
                row, column = divmod(index, columns)
                in_row = min(columns, len(self.tiles) - row * columns)
                x, y = (column - in_row / 2) * width, (row - rows / 2) * height
                cell = QRectF(x, y, width, height).translated(room.center())
                self._paint_tile(
                    smooth(painter), cell.adjusted(5 * unit, 5 * unit, -5 * unit, -5 * unit), tile
                )
            note = QRectF(room.center().x() - 385 * unit, room.bottom() + 2 * unit, 770 * unit, 54 * unit)
            draw_text(painter, note, self.note, self.look.font(Type.BODY), CREAM, wrap=True)

    def paint_words(self, painter: QPainter, rect: QRectF, text: str) -> None:
        draw_text(painter, rect, text, self.look.font(Type.HEADING), CREAM, wrap=True)

    def _paint_tile(self, painter: QPainter, rect: QRectF, tile: Tile) -> None:
        look, unit = self.look, self.look.unit
        look.paint_panel(painter, rect)
        inside = rect.adjusted(10 * unit, 12 * unit, -10 * unit, -12 * unit)
        title = QRectF(inside.x(), inside.y(), inside.width(), 26 * unit)
        draw_text(painter, title, tile.title, look.font(Type.HEADING, bold=True), GOLD)
        cards = inside.adjusted(0, 38 * unit, 0, -(self.words_height + 12) * unit)
        spare = max(0, cards.height() - 140 * unit) / 2
        paint_groups(painter, cards.adjusted(0, spare, 0, -spare), [tile.cards], look)
        self.paint_words(
            painter, inside.adjusted(0, inside.height() - self.words_height * unit, 0, 0), tile.words
        )


class ScoringSheet(TileSheet):
    """What scores under the rules in force, shown with cards."""

    def __init__(self, rules: Rules, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(preferences, parent)
        lines = score_lines(Position.parse(f"rules={with_partners(rules, False)}; hands=/"))
        self.set_tiles(
            [
                Tile(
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
    """How a game goes, how the player's rules differ from Classic, and the way to a first game."""

    foot = 116
    words_height = 110
    tile_width = 290

    def __init__(self, rules: Rules, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(preferences, parent)
        self.button = FeltButton(self.tr("Play a game"), self.look, self, primary=True)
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
            Tile(parse_cards("3D 7H 9S QC"), self.tr("Take turns"), dealing),
            Tile(parse_cards("5C JD"), self.tr("The round ends"), leftovers),
            Tile(parse_cards("AH 2S TD"), self.tr("The game ends"), goal),
        ]
        self.set_tiles(tiles, self._note(rules))

    def restyle(self) -> None:
        unit = self.refresh_look().unit
        self.button.place(
            QRectF(self.width() / 2 - 120 * unit, self.height() - 74 * unit, 240 * unit, 58 * unit), self.look
        )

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

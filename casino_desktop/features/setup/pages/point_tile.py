"""What scores, as a tile with its cards."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.card_fan import card_emblem
from casino_desktop.kit.flow import Flow
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import Look, system_font_scale
from casino_desktop.text.options import number_title

_CARDS = {
    "most-cards": "3D 8C 6H",
    "most-spades": "4S 7S 9S",
    "ace": "AC AH",
    "big-casino": "TD",
    "little-casino": "2S",
    "last-capture": "5H 5C",
    "each-spade": "6S",
    "spade-jack": "JS",
}


def point_tile(item: str, worth: QWidget, look: Look) -> QWidget:
    """A tile for one item of the score. `worth` shows its points, or lets the player set them."""
    words = stack(None, Text(number_title(item), look, bold=True), worth, None)
    layout = row(card_emblem(_CARDS[item], look), Grow(words), gap=look.px(8))
    return Plate(layout, look, 8)


def point_tiles(tiles: Iterable[QWidget], look: Look) -> Flow:
    return Flow(tiles, look.px(8), look.px(105 + 135 * system_font_scale()))

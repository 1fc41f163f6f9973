"""Fits a large hand into its room, in several rows if one would leave too little of each card. Pure."""

from typing import NamedTuple

from PySide6.QtCore import QSizeF

from casino_desktop.engine.cards import Card
from casino_desktop.kit.art.deck import CARD_ASPECT

STRIP = 0.44  # how much of a card shows beside the next, in card widths: the large index, and a little
ROW_STEP = 0.9  # how much of it shows above the next row: down to the large index's suit
EDGE = 0.06  # the width that a fan's tilt takes
UNCROWDED = 6  # the most cards in a deal that shows more than a strip of each
_MOST_ROWS = 6
_WORTH_A_ROW = 1.12  # how much wider the cards must get


class FanShape(NamedTuple):
    card_width: float
    rows: int

    @property
    def height(self) -> float:
        return self.card_width * (CARD_ASPECT + (self.rows - 1) * ROW_STEP)


def in_rows(count: int, rows: int, width: float, widest: float) -> FanShape:
    """Sizes the cards so that each one's index shows, in rows of this width."""
    return FanShape(min(widest, width / (1 + EDGE + (-(-count // rows) - 1) * STRIP)), rows)


def fitted(count: int, room: QSizeF, widest: float) -> FanShape:
    """Returns the shape with the largest cards that a room has space for."""
    shapes = [
        in_rows(count, rows, room.width(), min(widest, room.height() / FanShape(1, rows).height))
        for rows in range(1, _MOST_ROWS + 1)
    ]
    return max(shapes, key=lambda shape: shape.card_width / _WORTH_A_ROW**shape.rows)


def split(cards: list[Card], width: float, shape: FanShape) -> list[list[Card]]:
    """Splits cards into as few even rows as show each index, from the back row to the front."""
    in_a_row = max(1, 1 + int((width / shape.card_width - 1 - EDGE) / STRIP + 0.01))
    rows = min(shape.rows, -(-len(cards) // in_a_row))
    return [cards[len(cards) * row // rows : len(cards) * (row + 1) // rows] for row in range(rows)]

"""From a frame, the cards' places and a size to where everything goes. Pure."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from casino_desktop.control.frame import Frame
from casino_desktop.control.places import BUILD_SCALE, PITCH, Cell, Places, span
from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.grouping import layers_of
from casino_desktop.ui.art.deck import CARD_ASPECT

Key = Card | tuple[int, int]  # a face-down card is known only by its seat and its number there

_EDGE = 10
_TOP_BAND = 88
_HAND_CARD = 98
_PLATE = QSizeF(78, 84)
_PILE = QSizeF(62, 84)
_PROMPT = 36
_LEFT_COLUMN = 104
_RACE_LABELS, _RACE_FIGURES = 76, {2: 66, 3: 93, 4: 116}
_ROW_PITCH, _CROWDED_ROW_PITCH = CARD_ASPECT + 0.24, CARD_ASPECT + 0.12


class Pose(NamedTuple):
    """A card's centre and size. `turned` runs from 0, face down, to 1, face up."""

    x: float
    y: float
    width: float
    angle: float = 0
    turned: float = 1
    opacity: float = 1

    @property
    def rect(self) -> QRectF:
        height = self.width * CARD_ASPECT
        return QRectF(self.x - self.width / 2, self.y - height / 2, self.width, height)


class Layout:
    def __init__(self, frame: Frame, places: Places, hand: Sequence[Card], size: QSizeF, unit: float) -> None:
        self._unit, self._places = unit, places
        self.cards: dict[Key, Pose] = {}  # from the bottom up
        self.units: dict[Cards, QRectF] = {}
        self.plates: dict[int, QRectF] = {}  # by seat
        self.piles: dict[int, QRectF] = {}  # by side
        self.partners: dict[int, QRectF] = {}  # by seat: in place of a pile that a partner keeps
        self._set_regions(frame, size)
        if not frame.view.is_over:
            self._lay_table(frame)
        self._lay_others(frame, size)
        self._lay_own(frame, hand)

    @property
    def stock_pose(self) -> Pose:
        return Pose(self.stock.center().x(), self.stock.top() + 46 * self._unit, 56 * self._unit, turned=0)

    def pile_pose(self, side: int) -> Pose:
        pile = self.piles[side]
        return Pose(pile.center().x(), pile.top() + pile.height() * 0.39, pile.width() * 0.62, turned=0)

    def cell_pose(self, cell: Cell, cells_wide: int = 1) -> Pose:
        columns, rows = self._places.columns, self._places.rows
        x = (cell[0] + (cells_wide - 1) / 2 - (columns[0] + columns[-1]) / 2) * self._pitch.x()
        y = (cell[1] - (rows[0] + rows[-1]) / 2) * self._pitch.y()
        return Pose(self.table.center().x() + x, self.table.center().y() + y, self.card_width)

    def is_in_hand(self, point: QPointF) -> bool:
        """Everything above the hand counts as the table."""
        return point.y() > self.hand.top() - 6 * self._unit

    def cell_at(self, point: QPointF) -> tuple[float, float]:
        origin = self.cell_pose((0, 0))
        return (point.x() - origin.x) / self._pitch.x(), (point.y() - origin.y) / self._pitch.y()

    def free_cell_near(self, point: QPointF) -> Cell:
        return self._places.nearest_free(self.cell_at(point)) or (0, 0)

    def _set_regions(self, frame: Frame, size: QSizeF) -> None:
        unit, width, height = self._unit, size.width(), size.height()
        edge, hand_height = _EDGE * unit, _HAND_CARD * CARD_ASPECT * unit
        self.hand = QRectF(edge, height - edge - hand_height - 4 * unit, width - 2 * edge, hand_height)
        prompt_width = min(width - 2 * edge, 720 * unit)
        prompt_top = self.hand.top() - (_PROMPT + 13) * unit
        self.prompt = QRectF((width - prompt_width) / 2, prompt_top, prompt_width, _PROMPT * unit)
        top = edge + (_TOP_BAND + 4) * unit
        middle = QRectF(edge, top, width - 2 * edge, prompt_top - top - 3 * unit)
        race_width = (_RACE_LABELS + _RACE_FIGURES[len(frame.view.piles)]) * unit
        side_height = min(middle.height(), 290 * unit)
        side_top = middle.center().y() - side_height / 2
        self.race = QRectF(middle.right() - race_width, side_top, race_width, side_height)
        self.stock = QRectF(edge, side_top, _LEFT_COLUMN * unit, 126 * unit)
        self.last_move = QRectF(edge, self.stock.bottom(), self.stock.width(), side_height - 126 * unit)
        spare = max(0.0, width / unit - 800) * unit
        # On a wide window the cards sit under the hand's middle; a narrow one needs every pixel.
        left = min(race_width, self.stock.width() + spare / 4)
        self.table = middle.adjusted(left + 4 * unit, 0, -race_width - 4 * unit, 0)
        across, down = (
            self.table.width() / len(self._places.columns),
            self.table.height() / len(self._places.rows),
        )
        row_pitch = _ROW_PITCH if len(self._places.rows) < 4 else _CROWDED_ROW_PITCH
        self.card_width = round(min(across / PITCH, down / row_pitch, _HAND_CARD * unit))
        self._pitch = QPointF(min(across, self.card_width * 1.3), min(down, self.card_width * 1.8))

    def _lay_table(self, frame: Frame) -> None:
        view, fan = frame.view, self._places.fan
        for cards, cell in sorted(self._places.cells.items(), key=lambda item: item[1]):
            middle = self.cell_pose(cell, span(cards, fan))
            build = view.table.build_with(next(iter(cards)))
            if build is None:
                self.cards[next(iter(cards))] = middle
                self.units[cards] = middle.rect
                continue
            layers = layers_of(view.rules.core, cards, build.value)
            in_order = [card for layer in layers for part in reversed(layer) for card in part]
            width = round(self.card_width * BUILD_SCALE)
            top_aligned = middle.y - (self.card_width - width) * CARD_ASPECT / 2
            self.units[cards] = QRectF()
            for index, card in enumerate(in_order):
                x = middle.x + (index - (len(in_order) - 1) / 2) * width * fan
                self.cards[card] = pose = Pose(x, top_aligned, width)
                self.units[cards] |= pose.rect

    def _lay_others(self, frame: Frame, size: QSizeF) -> None:
        """The other seats, from left to right in the order of play."""
        view, unit, seats = frame.view, self._unit, len(frame.seats)
        room = (size.width() - 2 * _EDGE * unit) / (seats - 1)
        fan_width = min(room - (_PLATE.width() + _PILE.width() + 10) * unit, 170 * unit)
        for place in range(seats - 1):
            seat = (view.seat + 1 + place) % seats
            middle = _EDGE * unit + room * (place + 0.5) + (_PLATE.width() - _PILE.width()) * unit / 2
            left, top = middle - fan_width / 2, _EDGE * unit
            self.plates[seat] = QRectF(QPointF(left - _PLATE.width() * unit, top), _PLATE * unit)
            pile = QRectF(QPointF(left + fan_width, top), _PILE * unit)
            if view.side(seat) == view.side(view.seat) or view.side(seat) in self.piles:
                self.partners[seat] = pile.translated(-fan_width, 0)
                middle += pile.width()
            else:
                self.piles[view.side(seat)] = pile
            width = round(min(53 * unit, fan_width / 2.4))
            keys = self._keys(frame, seat, list(frame.face_up[seat]))
            self._fan(keys, Pose(middle, top + 39 * unit, width), fan_width - 8 * unit, 0.62, 4.5)

    def _lay_own(self, frame: Frame, hand: Sequence[Card]) -> None:
        view, unit, middle = frame.view, self._unit, self.hand.center()
        half = 228 * unit
        plate, pile = _PLATE * unit * 1.22, _PILE * unit * 1.35
        plate_left = middle.x() - half - plate.width() - 16 * unit
        self.plates[view.seat] = QRectF(
            QPointF(plate_left, middle.y() - plate.height() / 2 + 6 * unit), plate
        )
        pile_corner = QPointF(middle.x() + half + 20 * unit, middle.y() - pile.height() / 2 + 6 * unit)
        self.piles[view.side(view.seat)] = QRectF(pile_corner, pile)
        pose = Pose(middle.x(), middle.y(), round(_HAND_CARD * unit))
        self._fan(self._keys(frame, view.seat, hand), pose, 2 * half, 1.0, 2.0)

    @staticmethod
    def _keys(frame: Frame, seat: int, shown: Sequence[Card]) -> Sequence[Key]:
        return shown or [(seat, index) for index in range(frame.view.hand_sizes[seat])]

    def _fan(self, keys: Sequence[Key], middle: Pose, room: float, spread: float, tilt: float) -> None:
        gaps = max(1, len(keys) - 1)
        step = min(middle.width * spread, (room - middle.width) / gaps)
        for index, key in enumerate(keys):
            offset = index - (len(keys) - 1) / 2
            lean = offset * min(1, 3 / gaps)
            sag = lean * lean * middle.width * 0.018
            pose = middle._replace(x=middle.x + offset * step, y=middle.y + sag, angle=lean * tilt)
            self.cards[key] = pose if isinstance(key, Card) else pose._replace(turned=0)

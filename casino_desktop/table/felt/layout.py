"""Works out where everything goes, from a frame, the cards' places and a size. It has no widgets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from casino_desktop.engine.cards import Card, Cards
from casino_desktop.kit.art.deck import CARD_ASPECT
from casino_desktop.kit.look import Look, Type
from casino_desktop.table.felt.regions import ROW_PITCH, Regions, SeatRoom
from casino_desktop.table.frame import Frame
from casino_desktop.table.places import BUILD_SCALE, PITCH, SET_GAP, Cell, Places, fan_width, in_order

Key = Card | tuple[int, int]  # a face-down card is known only by its seat and its number there

TAG_OVERHANG = 0.12  # how far a build's tag reaches below its cards, in card widths
_CROWDED_ROW_PITCH = CARD_ASPECT + 0.12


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


def stack_in(room: QRectF, caption: float) -> Pose:
    """Places the stock or a pile in its panel: above the caption, or left of it in a wide one."""
    if room.width() > 1.5 * room.height():
        width = max(1, room.height() * 0.56)
        return Pose(room.left() + width * 0.56, room.center().y(), width, turned=0)
    width = max(1, min((room.height() - caption) / (CARD_ASPECT + 0.2), room.width() * 0.62))
    return Pose(room.center().x(), room.top() + (room.height() - caption) / 2, width, turned=0)


class Layout:
    def __init__(
        self,
        frame: Frame,
        places: Places,
        orders: Mapping[int, Sequence[Card]],
        size: QSizeF,
        look: Look,
        band: float = 0,
    ) -> None:
        """Lays a frame out, with each seat's cards in its order, if it has one.

        `band` is the height that a question or a long message needs above the hand.
        """
        self._unit, self._places, self._caption = look.unit, places, look.line_height(Type.SMALL)
        self.regions = regions = Regions(frame, size, look)
        self.stock, self.table = regions.stock, QRectF(regions.table)
        self.band = regions.grown_band(band) if band > regions.band.height() else regions.band
        self.cards: dict[Key, Pose] = {}  # from the bottom up
        self.units: dict[Cards, QRectF] = {}
        self.sets: dict[Cards, list[QRectF]] = {}  # of each multiple build: what shows of each set
        self.seats: dict[int, SeatRoom] = {}
        self.piles: dict[int, QRectF] = {}  # by side
        self.partner: QRectF | None = None  # in place of the pile that the viewer keeps for both
        self._size_cells()
        lowest = max((self.cell_pose(cell).rect.bottom() for cell in places.cells.values()), default=0)
        # The table's cards stay put unless the band would reach them.
        if band and lowest + self.card_width * TAG_OVERHANG > self.band.top():
            self.table.setBottom(max(self.band.top(), self.table.top() + 1))
            self._size_cells()
        if not frame.view.is_over:
            self._lay_table()
        self._lay_seats(frame, orders)
        self._viewer = self.seats[frame.view.seat]
        self.hand = self._viewer.hand

    @property
    def stock_pose(self) -> Pose:
        return stack_in(self.stock, 2 * self._caption)

    def pile_pose(self, side: int) -> Pose:
        return stack_in(self.piles[side], self._caption)

    def cell_pose(self, cell: Cell, cells_wide: int = 1) -> Pose:
        columns, rows = self._places.columns, self._places.rows
        x = (cell[0] + (cells_wide - 1) / 2 - (columns[0] + columns[-1]) / 2) * self._pitch.x()
        y = (cell[1] - (rows[0] + rows[-1]) / 2) * self._pitch.y()
        return Pose(self.table.center().x() + x, self.table.center().y() + y, self.card_width)

    def unit_of(self, card: Card) -> Cards:
        return next(unit for unit in self.units if card in unit)

    def is_in_hand(self, point: QPointF) -> bool:
        """Whether a point is level with the viewer's hand or behind it. All else counts as the table."""
        hand, table, margin = self.hand, self.regions.table, 6 * self._unit
        if hand.top() > table.bottom():
            return point.y() > hand.top() - margin
        if hand.bottom() < table.top():
            return point.y() < hand.bottom() + margin
        margin += self._viewer.card_width * 0.2  # a card is sorted in by dragging it this way too
        return point.x() < hand.right() + margin if hand.x() < table.x() else point.x() > hand.x() - margin

    def cell_at(self, point: QPointF) -> tuple[float, float]:
        origin = self.cell_pose((0, 0))
        return (point.x() - origin.x) / self._pitch.x(), (point.y() - origin.y) / self._pitch.y()

    def free_cell_near(self, point: QPointF) -> Cell:
        return self._places.nearest_free(self.cell_at(point)) or (0, 0)

    def cell_for(self, unit: Cards, middle: QPointF) -> tuple[float, float]:
        """Returns the leftmost cell of a unit whose middle is at a point."""
        column, row = self.cell_at(middle)
        return column - (self._places.span(unit) - 1) / 2, row

    def _size_cells(self) -> None:
        """Sizes the cards and the cells. Each keeps at least a pixel, since both are divided by."""
        columns, rows = len(self._places.columns), len(self._places.rows)
        across, down = self.table.width() / columns, self.table.height() / rows
        row_pitch = ROW_PITCH if rows < 4 else _CROWDED_ROW_PITCH
        self.card_width = max(1, int(min(across / PITCH, down / row_pitch, self.regions.hand_card) + 0.01))
        if rows < 4:  # there is room to keep off the rail
            across, down = across - 9 * self._unit / columns, down - 10 * self._unit / rows
        across, down = min(across, self.card_width * 1.3), min(down, self.card_width * 1.8)
        self._pitch = QPointF(max(1, across), max(1, down))

    def _lay_table(self) -> None:
        places, fan = self._places, self._places.fan
        for cards, cell in sorted(places.cells.items(), key=lambda item: item[1]):
            middle, sets = self.cell_pose(cell, places.span(cards)), places.sets[cards]
            if len(cards) == 1:
                self.cards[next(iter(cards))] = middle
                self.units[cards] = middle.rect
                continue
            width = round(self.card_width * BUILD_SCALE)
            if places.is_squeezed(cards):
                room = places.span(cards) * self._pitch.x() - self.card_width * 0.08
                width = max(1, min(width, int(room / fan_width(sets, fan))))
            # The sets lie as far apart as the build's cells allow.
            spare = (places.span(cards) * PITCH - 0.12) / BUILD_SCALE - fan_width(sets, fan)
            extra = max(0, min(spare / max(1, len(sets) - 1), 1.06 - fan - SET_GAP))
            x = middle.x - (fan_width(sets, fan) + extra * (len(sets) - 1) - 1) * width / 2
            self.units[cards], shown = QRectF(), []
            for group in sets:
                poses = [Pose(x + index * width * fan, middle.y, width) for index in range(len(group))]
                self.cards.update(zip(group, poses, strict=True))
                x += (len(group) * fan + SET_GAP + extra) * width
                shown.append(poses[0].rect | poses[-1].rect)
                self.units[cards] |= shown[-1]
            for covered, covering in pairwise(shown):
                covered.setRight(min(covered.right(), covering.left()))
            if len(sets) > 1:
                self.sets[cards] = shown

    def _lay_seats(self, frame: Frame, orders: Mapping[int, Sequence[Card]]) -> None:
        """Places the seats, piles and hands. The viewer's hand comes last, so that it lies on top."""
        view, count, near = frame.view, len(frame.seats), frame.near_seat
        self.seats = {(near + place) % count: room for place, room in enumerate(self.regions.seats)}
        for seat, room in self.seats.items():
            self.piles.setdefault(side := view.side(seat), room.pile)
            if seat != near and side == view.side(near) and not (frame.looks_on or frame.sharing):
                self.partner = room.pile
        for seat, room in sorted(self.seats.items(), key=lambda item: item[0] == view.seat):
            is_played = seat == near or seat in frame.sharing
            middle = Pose(room.hand.center().x(), room.hand.center().y(), round(room.card_width))
            face_up = frame.face_up[seat]
            shown: Sequence[Key] = [
                card for card in in_order(face_up, orders.get(seat, ())) if card in face_up
            ]
            keys = shown or [(seat, index) for index in range(view.hand_sizes[seat])]
            width = room.hand.width() - (0.06 if is_played else 0.22) * room.card_width
            self._fan(keys, middle, width, *((1.0, 2.0) if is_played else (0.62, 4.0)))

    def _fan(self, keys: Sequence[Key], middle: Pose, room: float, spread: float, tilt: float) -> None:
        gaps = max(1, len(keys) - 1)
        step = min(middle.width * spread, (room - middle.width) / gaps)
        for index, key in enumerate(keys):
            offset = index - (len(keys) - 1) / 2
            lean = offset * min(1, 3 / gaps)
            sag = lean * lean * middle.width * 0.018
            pose = middle._replace(x=middle.x + offset * step, y=middle.y + sag, angle=lean * tilt)
            self.cards[key] = pose if isinstance(key, Card) else pose._replace(turned=0)

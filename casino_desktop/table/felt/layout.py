"""Works out where everything goes, from a frame, the cards' places and a size. It has no widgets."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from casino_desktop.engine.cards import NO_CARDS, Card, Cards
from casino_desktop.kit.art.deck import CARD_ASPECT
from casino_desktop.kit.look import Look, Type
from casino_desktop.table.felt import fans
from casino_desktop.table.felt.fans import FanShape
from casino_desktop.table.felt.regions import ROW_PITCH, Regions, SeatRoom
from casino_desktop.table.frame import Frame
from casino_desktop.table.piles import Pile, shown_piles
from casino_desktop.table.places import BUILD_SCALE, PITCH, SET_GAP, Cell, Places, fan_width, in_order

Key = Card | tuple[int, int]  # a face-down card is known only by its seat and its number there

TAG_OVERHANG = 0.12  # how far a build's tag reaches below its cards, in card widths
_SLIDE_LEFT = 0.56  # how far a pile's card comes out from under the one above, in its widths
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


def top_card_in(room: QRectF, caption: float) -> Pose:
    """Places an open pile's top card in its panel, above the caption."""
    width = max(1, int(min((room.height() - caption) / (CARD_ASPECT + 0.12), room.width() * 0.86)))
    return Pose(room.center().x(), room.top() + (room.height() - caption) / 2, width)


class Layout:
    def __init__(
        self,
        frame: Frame,
        places: Places,
        orders: Mapping[int, Sequence[Card]],
        size: QSizeF,
        look: Look,
        band: float = 0,
        uncovered: Cards = NO_CARDS,
    ) -> None:
        """Lays a frame out, with each seat's cards in its order, if it has one.

        `band` is the height that a question or a long message needs above the hand. The `uncovered` cards
        slide out from under their piles' tops.
        """
        self._has_open_piles = bool(frame.view.open_piles)
        self._unit, self._places, self._caption = look.unit, places, look.line_height(Type.SMALL)
        self.regions = regions = Regions(frame, size, look)
        self.stock, self.table = regions.stock, QRectF(regions.table)
        self.band = regions.grown_band(band) if band > regions.band.height() else regions.band
        self.cards: dict[Key, Pose] = {}  # from the bottom up
        self.units: dict[Cards, QRectF] = {}
        self.sets: dict[Cards, list[QRectF]] = {}  # of each multiple build: what shows of each set
        self.seats: dict[int, SeatRoom] = {}
        self.piles: dict[int, QRectF] = {}  # by `Frame.pile_of`
        self.pile_cards: dict[Card, QRectF] = {}  # what shows of each, pile by pile and from the top down
        self.partner: QRectF | None = None  # in place of the pile that the viewer keeps for both
        self._size_cells()
        lowest = max((self.cell_pose(cell).rect.bottom() for cell in places.cells.values()), default=0)
        # The table's cards stay put unless the band would reach them.
        if band and lowest + self.card_width * TAG_OVERHANG > self.band.top():
            self.table.setBottom(max(self.band.top(), self.table.top() + 1))
            self._size_cells()
        self._place_seats(frame)
        self._viewer = self.seats[frame.view.seat]
        self.hand = self._viewer.hand
        piles, others = shown_piles(frame.view), [seat for seat in self.seats if seat != frame.view.seat]
        for seat in others:
            self._lay_hand(frame, seat, orders.get(seat, ()))
        for seat in others if piles else ():
            self._lay_pile(seat, piles[seat], uncovered)
        if not frame.view.is_over:
            self._lay_table()
        # The viewer's cards come last, to lie on top. The hand's rows run from the back to the front.
        self.hand_rows = self._lay_hand(frame, frame.view.seat, orders.get(frame.view.seat, ()))
        if piles:
            self._lay_pile(frame.view.seat, piles[frame.view.seat], uncovered)
        # What a card can be put on.
        self.targets = self.units | {Cards.of([card]): rect for card, rect in self.pile_cards.items()}

    @property
    def stock_pose(self) -> Pose:
        if self.stock is None:  # the whole pack is dealt at once
            return Pose(self.table.center().x(), self.table.center().y(), self.card_width, turned=0)
        return stack_in(self.stock, 2 * self._caption)

    def pile_pose(self, pile: int) -> Pose:
        return (top_card_in if self._has_open_piles else stack_in)(self.piles[pile], self._caption)

    def cell_pose(self, cell: Cell, cells_wide: int = 1) -> Pose:
        columns, rows = self._places.columns, self._places.rows
        x = (cell[0] + (cells_wide - 1) / 2 - (columns[0] + columns[-1]) / 2) * self._pitch.x()
        y = (cell[1] - (rows[0] + rows[-1]) / 2) * self._pitch.y()
        return Pose(self.table.center().x() + x, self.table.center().y() + y, self.card_width)

    def unit_of(self, card: Card) -> Cards:
        return next(unit for unit in self.targets if card in unit)

    def is_in_hand(self, point: QPointF) -> bool:
        """Whether a point is level with the viewer's hand or behind it. All else counts as the table."""
        hand, table, margin = self.hand, self.regions.table, 6 * self._unit
        others = (room.pile for room in self.seats.values() if room is not self._viewer)
        if self._has_open_piles and any(pile.contains(point) for pile in others):
            return False
        if hand.top() > table.bottom():
            return point.y() > hand.top() - margin
        if hand.bottom() < table.top():
            return point.y() < hand.bottom() + margin
        margin += self._viewer.card_width * 0.2  # a card is sorted in by dragging it this way too
        return point.x() < hand.right() + margin if hand.x() < table.x() else point.x() > hand.x() - margin

    def index_in_hand(self, card: Card, point: QPointF) -> int:
        """Returns where in the viewer's hand a card belongs that is let go at a point."""
        levels = [abs(self.cards[row[len(row) // 2]].y - point.y()) for row in self.hand_rows]
        nearest = levels.index(min(levels))
        before = [other for row in self.hand_rows[:nearest] for other in row]
        before += [other for other in self.hand_rows[nearest] if self.cards[other].x < point.x()]
        return sum(other != card for other in before)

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

    def _place_seats(self, frame: Frame) -> None:
        count, near = len(frame.seats), frame.near_seat
        for seat in ((near + step) % count for step in range(count)):
            room = self.seats[seat] = self.regions.seats[frame.place_of(seat)]
            self.piles.setdefault(frame.pile_of(seat), room.pile)
            shares_pile = seat != near and frame.pile_of(seat) == frame.pile_of(near)
            if shares_pile and not (frame.looks_on or frame.sharing):
                self.partner = room.pile

    def _lay_pile(self, seat: int, pile: Pile, uncovered: Cards) -> None:
        """Lays out a pile's top, which stays put, and what is uncovered, which slides towards the hand."""
        if not pile:
            return
        room, top = self.seats[seat], self.pile_pose(seat)
        shown = pile[next((index for index, card in enumerate(pile) if card in uncovered), -1) :][::-1]
        if room.is_upright:
            step, reach = top.width * fans.ROW_STEP, top.rect.top() - min(room.hand.top(), room.plate.top())
        else:
            step, reach = top.width * _SLIDE_LEFT, top.rect.left() - room.hand.left()
        # Where room is short, the last card shows in full: the others have been seen.
        crowded = max(0, min(step, (reach - step) / max(1, len(shown) - 2)))
        offsets = [depth * crowded for depth in range(len(shown))]
        if len(shown) > 1:
            offsets[-1] = offsets[-2] + step
        poses = [
            top._replace(y=top.y - offset) if room.is_upright else top._replace(x=top.x - offset)
            for offset in offsets
        ]
        self.cards.update(reversed(list(zip(shown, poses, strict=True))))
        self.pile_cards[shown[0]] = top.rect
        for card, (above, pose) in zip(shown[1:], pairwise(poses), strict=True):
            corner = above.rect.topRight() if room.is_upright else above.rect.bottomLeft()
            self.pile_cards[card] = QRectF(pose.rect.topLeft(), corner)

    def _lay_hand(self, frame: Frame, seat: int, order: Sequence[Card]) -> list[list[Card]]:
        """Lays out a seat's hand, and returns the rows of its faces. Backs need only one."""
        room, face_up = self.seats[seat], frame.face_up[seat]
        is_played, is_large = seat == frame.near_seat or seat in frame.sharing, self.regions.has_large_hands
        shown = [card for card in in_order(face_up, order) if card in face_up]
        backs = [(seat, index) for index in range(frame.view.hand_sizes[seat])]
        faces = fans.split(shown, room.hand.width(), FanShape(room.card_width, room.rows))
        rows: Sequence[Sequence[Key]] = faces or [backs]
        height = FanShape(room.card_width, len(rows)).height
        is_by_plate = is_large and room.is_upright and not is_played
        top = room.hand.top() if is_by_plate else room.hand.center().y() - height / 2
        is_flat = is_played or (is_large and bool(shown))
        width = room.hand.width() - (fans.EDGE if is_flat else 0.22) * room.card_width
        for number, row in enumerate(rows):
            y = top + room.card_width * (CARD_ASPECT / 2 + number * fans.ROW_STEP)
            middle = Pose(room.hand.center().x(), y, max(1, round(room.card_width)))
            tilt = 0.0 if len(rows) > 1 else 2.0 if is_flat else 4.0
            self._fan(row, middle, width, 1.0 if is_played else 0.62, tilt)
        return faces

    def _fan(self, keys: Sequence[Key], middle: Pose, room: float, spread: float, tilt: float) -> None:
        gaps = max(1, len(keys) - 1)
        step = min(middle.width * spread, (room - middle.width) / gaps)
        for index, key in enumerate(keys):
            offset = index - (len(keys) - 1) / 2
            lean = offset * min(1, 3 / gaps) if tilt else 0
            sag = lean * lean * middle.width * 0.018
            pose = middle._replace(x=middle.x + offset * step, y=middle.y + sag, angle=lean * tilt)
            self.cards[key] = pose if isinstance(key, Card) else pose._replace(turned=0)

"""Shares the cloth out: the seats round the table, the band above the hand, and the sidebar. Pure.

home  stock      across        | sidebar
left           table     right |
               band            |
undo   own     hand      pile  |    hint

People who share the screen each play from their own seat, which then has room for large cards. A seat's
room is made for a whole deal, so that nothing moves as the hand empties.
"""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from casino_desktop.kit.art.deck import CARD_ASPECT
from casino_desktop.kit.look import Look, Type
from casino_desktop.table.felt import fans
from casino_desktop.table.felt.fans import FanShape
from casino_desktop.table.frame import Frame
from casino_desktop.table.places import PITCH

ROW_PITCH = CARD_ASPECT + 0.22
LIFT = 0.12  # of a held card, in card widths
_EDGE, _GAP = 8, 6
_SMALLEST_CARD, _LARGEST_CARD = 12, 108
_SIDEBAR_SHARE = 0.28  # of the width, at most
_NARROWEST_HAND = 3.7  # in card widths
_ABOVE_HAND, _BELOW_HAND = LIFT + 0.1, 0.06
_HAND_HEIGHT = CARD_ASPECT + LIFT + _BELOW_HAND
_USUAL_COLUMNS, _USUAL_ROWS = 6, 2
_ROOMY_PITCH = 1.3
_NOBODYS_HAND = 0.64  # of a card's size: backs that nobody here will pick up leave room to the table
_SIDE_CARD = 0.7  # of a card's size, in a hand that is played from the side
_SIDE_HAND, _ACROSS_HAND = 2.75, 3.3  # the least width of a hand that is played there, in its cards' widths
_SIDE_SHARE = 0.21  # of the width, at most
_COVER_HEIGHT = 78  # of the band, where it has to hold the cover between turns
_SMALL_HAND = 4  # cards. So many lie side by side, and more overlap.
_LARGE_HAND_STEP = 0.7  # from one card to the next where there is room, in card widths
_LEAST_STRIP = 24  # pixels of a card to pick it by, or else the hand takes two rows
_ONE_ROW_CARD, _TWO_ROW_CARD = 0.62, 0.76  # of a card's size: the least in one row, and the most in two
_LARGE_SIDE_HAND = 150  # its height


class SeatRoom(NamedTuple):
    plate: QRectF
    hand: QRectF
    pile: QRectF
    card_width: float
    rows: int = 1  # the most that the hand lies in
    is_upright: bool = False  # the hand lies above the pile, and not beside it


class Regions:
    def __init__(self, frame: Frame, size: QSizeF, look: Look) -> None:
        """Divides up a cloth of any size. One that is too small is overrun, to the right and below."""
        self._unit = unit = look.unit
        seats = len(frame.seats)
        rules = frame.view.rules
        self._dealt = rules.hand_size(seats)
        self.has_large_hands = self._dealt > _SMALL_HAND
        self._has_open_piles = rules.family.open_piles
        played_from = set(map(frame.place_of, frame.sharing)) - {0}
        is_played_across = seats / 2 in played_from
        self._caption = look.line_height(Type.SMALL)
        edge, gap, letter = _EDGE * unit, _GAP * unit, look.font(Type.SMALL).pixelSize()
        self._corner = QSizeF(max(52 * unit, 4.4 * letter), 42 * unit + self._caption)
        self._plate = QSizeF(max(88 * unit, 6.2 * letter), 64 * unit + self._caption)
        pile_height = (88 if self._has_open_piles else 62) * unit + self._caption
        self._pile = QSizeF(max(66 * unit, 4.8 * letter), pile_height)
        self._top_row = max(self._plate.height(), 0 if seats == 3 else pile_height)
        band_height = 1.9 * look.line_height() + gap
        if frame.sharing:
            two_lines = look.line_height(Type.HEADING) + look.line_height()
            band_height = max(_COVER_HEIGHT * unit, two_lines + 3 * gap)
        near = _NOBODYS_HAND if frame.looks_on else 1
        heights = (CARD_ASPECT + _ABOVE_HAND + _BELOW_HAND) * near + _USUAL_ROWS * ROW_PITCH
        flanks = self._corner.width() + self._plate.width() + self._pile.width() + 4 * gap
        full_sidebar = 74 * unit + 8.5 * letter

        narrowest = flanks + _NARROWEST_HAND * _SMALLEST_CARD * unit + gap
        least = QSizeF(
            min(narrowest + full_sidebar, narrowest / (1 - _SIDEBAR_SHARE)),
            self._top_row + band_height + gap + heights * _SMALLEST_CARD * unit,
        )
        inside = QSizeF(size.width() - 2 * edge, size.height() - 2 * edge)
        self._whole = whole = QRectF(QPointF(edge, edge), inside.expandedTo(least))

        sidebar_width = min(full_sidebar, whole.width() * _SIDEBAR_SHARE)
        self.sidebar = whole.adjusted(whole.width() - sidebar_width, 0, 0, -self._corner.height())
        room = whole.adjusted(0, 0, -sidebar_width - gap, 0)
        tall, far_hand = room.height() - band_height - gap, _HAND_HEIGHT * is_played_across
        card = min(
            _LARGEST_CARD * unit,
            (tall - self._top_row) / heights,
            tall / (heights + far_hand),
            (room.width() - flanks) / _NARROWEST_HAND,
        )
        self.hand_card = card = int(card)

        side_card = min(card * _SIDE_CARD, room.width() * _SIDE_SHARE / _SIDE_HAND)
        is_played_beside = bool(played_from - {seats / 2})
        self._side_width = max(self._plate.width(), side_card * _SIDE_HAND * is_played_beside)
        column = self._side_width + gap if seats > 2 else 0
        wanted = _USUAL_COLUMNS * _ROOMY_PITCH * card + 2 * column + 60 * unit
        spare = room.width() - _USUAL_COLUMNS * PITCH * card - 2 * column
        # The play lies in the middle of the window, as far as that leaves the table's cards their size.
        play = room.adjusted(max(0, min(spare, sidebar_width + gap)), 0, 0, 0)
        inset = max(0, play.width() - wanted) / 2
        play.adjust(inset, 0, -inset, 0)

        own = self._own_seat(play, room, card * near, frame.looks_on)
        self.hand = own.hand
        self.band = QRectF(
            play.x(), own.hand.top() - own.card_width * _ABOVE_HAND - band_height, play.width(), band_height
        )
        top = room.top() + max(self._top_row, far_hand * card) + gap
        self.table = QRectF(play.x() + column, top, play.width() - 2 * column, self.band.top() - top)
        self.stock = self._stock(seats, play) if rules.has_stock(seats) else None
        self._side_top = self.table.top()
        if seats == 3 and self.has_large_hands:  # nobody sits across
            self._side_top = room.top() + self._corner.height()
        left = self._side_seat(play.left(), side_card if 1 in played_from else 0)
        right = self._side_seat(play.right() - self._side_width, side_card if seats - 1 in played_from else 0)
        across = self._across(play, room, card if is_played_across else 0)
        others = {2: [across], 3: [left, right], 4: [left, across, right]}
        self.seats = [own, *others[seats]]  # clockwise

    def grown_band(self, height: float) -> QRectF:
        """Returns the band at a greater height, narrowed to keep between the seats at the sides."""
        return QRectF(self.table.x(), self.band.bottom() - height, self.table.width(), height)

    def _own_seat(self, play: QRectF, room: QRectF, card: float, is_nobodys: bool) -> SeatRoom:
        gap = 2 * _GAP * self._unit
        first = room.left() + self._corner.width() + self._plate.width() + gap
        last = room.right() - self._pile.width() - gap
        shape, width = FanShape(card, 1), 4.5 * card
        if self.has_large_hands and not is_nobodys:
            shape = fans.in_rows(self._dealt, 1, last - first, card)
            if shape.card_width < min(card, max(_ONE_ROW_CARD * card, _LEAST_STRIP / fans.STRIP)):
                in_two = fans.in_rows(self._dealt, 2, last - first, card * _TWO_ROW_CARD)
                shape = max(shape, in_two, key=lambda shape: shape.card_width)
            width = max(width, self._spread(shape.card_width))
        width, height, card = min(width, last - first), shape.height, shape.card_width
        left = max(first, min(play.center().x() - width / 2, last - width))
        hand = QRectF(left, room.bottom() - height - card * _BELOW_HAND, width, height)
        grown = min(1.25, (left - gap - room.left() - self._corner.width()) / self._plate.width())
        plate = _beside(hand, (self._plate * grown).boundedTo(QSizeF(width, height)), -gap)
        largest = 1 if self._has_open_piles else 1.3  # or its top card would pass for one of the hand
        grown = min(largest, (room.right() - hand.right() - gap) / self._pile.width())
        return SeatRoom(plate, hand, _beside(hand, (self._pile * grown).boundedTo(hand.size()), gap), *shape)

    def _spread(self, card: float) -> float:
        """Returns how wide a whole deal lies in one row, where there is room."""
        return card * (1 + (self._dealt - 1) * _LARGE_HAND_STEP)

    def _across(self, play: QRectF, room: QRectF, played: float) -> SeatRoom:
        """Places the seat at the top. `played` is the width wanted for cards played from there, or 0."""
        unit, after_stock = self._unit, self.stock.right() if self.stock else 0
        first = max(room.left() + self._corner.width(), after_stock) + self._plate.width()
        gap = 2 * _GAP * unit * self._has_open_piles
        last = room.right() - self._pile.width() - gap
        wanted = 4.5 * played or 164 * unit
        if self.has_large_hands:
            wanted = max(wanted, self._spread(played or 36 * unit))
        width = max(_SMALLEST_CARD * unit, min(wanted, last - first))
        left = max(first, min(play.center().x() - width / 2, last - width))
        card = min(played, width / _ACROSS_HAND) or min(50 * unit, width / 2.4)
        top = room.top() + played * LIFT
        hand = QRectF(left, top, width, max(self._top_row - played * LIFT, played * CARD_ASPECT))
        plate, pile = _beside(hand, self._plate, -0.01), _beside(hand, self._pile, gap)
        return SeatRoom(plate, hand, pile, *self._fitted(hand, card))

    def _side_seat(self, x: float, played: float) -> SeatRoom:
        """Places a seat at the side. `played` is the width wanted for cards played from there, or 0."""
        width, fan = self._side_width, played * (_HAND_HEIGHT + LIFT) or 68 * self._unit
        column = QRectF(x, self._side_top, width, self.table.bottom() - self._side_top)
        if played and self.has_large_hands:
            return self._large_played_side(column, played)
        heights = self._plate.height(), fan, self._pile.height()
        scale = min(1 if played else 1.1, column.height() / sum(heights))
        if self.has_large_hands:
            taller = min(_LARGE_SIDE_HAND * self._unit, fan + column.height() / scale - sum(heights))
            heights = heights[0], taller, heights[2]
        plate = QRectF(x, column.center().y() - sum(heights) * scale / 2, width, heights[0] * scale)
        hand = QRectF(x, plate.bottom(), width, heights[1] * scale)
        inset = (width - self._plate.width()) / 2
        pile = QRectF(x + inset, hand.bottom(), self._plate.width(), heights[2] * scale)
        card = played * scale or min(40 * self._unit * scale, width / 2.4)
        return SeatRoom(plate, hand, pile, *self._fitted(hand, card), is_upright=True)

    def _large_played_side(self, column: QRectF, played: float) -> SeatRoom:
        """Puts the portrait and the pile side by side, which leaves the rest of the column to the hand."""
        foot = max(self._plate.height(), self._pile.height())
        across = self._plate.width() + self._pile.width()
        scale = min(1, column.width() / across, column.height() * 0.4 / foot)
        lift = min(played * LIFT, column.height() * 0.1)
        room = QSizeF(column.width(), column.height() - foot * scale - lift)
        shape = fans.fitted(self._dealt, room, played)
        top = column.top() + lift + (room.height() - shape.height) / 2
        hand = QRectF(column.x(), top, column.width(), shape.height)
        pile = QRectF(QPointF(column.right() - self._pile.width() * scale, hand.bottom()), self._pile * scale)
        plate = QRectF(column.x(), hand.bottom(), pile.left() - column.x(), foot * scale)
        return SeatRoom(plate, hand, pile, *shape, is_upright=True)

    def _fitted(self, hand: QRectF, card: float) -> FanShape:
        return fans.fitted(self._dealt, hand.size(), card) if self.has_large_hands else FanShape(card, 1)

    def _stock(self, seats: int, play: QRectF) -> QRectF:
        """Places the stock beside the table where there is room, or else along the top."""
        unit, left = self._unit, self._whole.left()
        upright = QSizeF(self._plate.width() + 12 * unit, 92 * unit + 2 * self._caption)
        if play.left() - left >= upright.width():
            x = (left + play.left() - upright.width()) / 2
            return QRectF(QPointF(x, self.table.center().y() - upright.height() / 2), upright)
        size = QSizeF(52 * unit + self._plate.width() * 0.9, self._plate.height())
        x = play.center().x() - size.width() / 2 if seats == 3 else left + self._corner.width() + 4 * unit
        return QRectF(QPointF(x, self._whole.top()), size)


def _beside(rect: QRectF, size: QSizeF, gap: float) -> QRectF:
    """Places a rectangle level with `rect`: to its right, or to its left if the gap is negative."""
    x = rect.left() + gap - size.width() if gap < 0 else rect.right() + gap
    return QRectF(QPointF(x, rect.center().y() - size.height() / 2), size)

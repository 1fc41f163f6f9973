"""A picture of a moment: the table over the player's hand, where a build lies fanned under its value."""

from collections.abc import Sequence
from itertools import chain

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.cards import Card, Cards
from casino_desktop.engine.seats import Seat
from casino_desktop.engine.view import View
from casino_desktop.kit.art.deck import CARD_ASPECT, CORNER_RADIUS
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.card_pictures import paint_card
from casino_desktop.kit.look import GOLD, NIGHT, Look, Type, draw_rounded, draw_text, smooth
from casino_desktop.kit.pictures import paint_mat
from casino_desktop.players.characters import characters_at
from casino_desktop.text.prompts import pile_description
from casino_desktop.text.words import card_name, joined, seat_names

_GAP, _FAN = 0.12, 0.42  # in card widths
_SMALLEST = 0.6  # of the size that there is height for; then the cards overlap instead
_SHADE = QColor(8, 30, 22, 70)

Fans = Sequence[Sequence[Card]]


class MomentPicture(QWidget):
    """Rings the cards that are `lit`, and shades those that are neither lit nor `spoken_of`.

    Where piles are open, the tops that matter lie after the table's cards, each under its owner's face.
    """

    def __init__(self, view: View, seats: Sequence[Seat], lit: Cards, spoken_of: Cards, look: Look) -> None:
        super().__init__()
        self._look, self._lit, self._clear = look, lit, lit | spoken_of
        builds = {build.order or tuple(build.cards): build.value for build in view.table.builds}
        self._values = {cards[-1]: value for cards, value in builds.items()}  # by the top card
        called, tops = [view.call.cards] if view.call else [], _pile_tops(view, lit, spoken_of)
        self._faces = {cards[-1]: characters_at(seats)[seat] for seat, cards in tops.items()}
        on_table = [*((card,) for card in view.table.loose), *builds, *called]
        self._table, self._hand = [*on_table, *tops.values()], [(card,) for card in view.hand]
        table, hand = (
            joined(card_name(card, view.rules) for card in cards) or "–"
            for cards in (Cards.of(chain(*on_table)), view.hand)
        )
        names = seat_names(seats)
        piles = [f"{pile_description(view.open_piles[seat], names[seat], view.rules)}." for seat in tops]
        text = self.tr("Table: {table}. Hand: {hand}.").format(table=table, hand=hand)
        self.setAccessibleName(" ".join([text, *piles]))
        self.setMinimumSize(look.px(190), look.px(100))
        self.setMaximumHeight(look.px(230))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, edge = self._look, self._look.px(6)
        whole = QRectF(self.rect())
        table = whole.adjusted(0, 0, 0, -0.45 * whole.height())
        hand = whole.adjusted(edge, table.height() + edge, -edge, -look.px(2))
        rows = (table.adjusted(edge, edge, -edge, -edge), self._table), (hand, self._hand)
        width = min(_card_width(*each) for each in rows)
        with QPainter(self) as painter:
            paint_mat(smooth(painter), table, look.cloth, edge)
            for room, fans in rows:
                self._paint_row(painter, room, fans, width)

    def _paint_row(self, painter: QPainter, room: QRectF, fans: Fans, width: int) -> None:
        cards = [card for fan in fans for card in fan]
        steps = _steps(fans)
        squeeze = min(1, (room.width() / width - 1) / (sum(steps) or 1))
        left, height = room.center().x() - width * (1 + squeeze * sum(steps)) / 2, round(width * CARD_ASPECT)
        for card, step in zip(cards, [*steps, 0], strict=False):
            self._paint_card(
                painter, QRectF(round(left), round(room.center().y() - height / 2), width, height), card
            )
            left += width * step * squeeze

    def _paint_card(self, painter: QPainter, place: QRectF, card: Card) -> None:
        look, radius = self._look, place.width() * CORNER_RADIUS
        paint_card(painter, place, card, look)
        if card in self._lit:
            draw_rounded(painter, place, radius, Qt.BrushStyle.NoBrush, QPen(GOLD, 2.5 * look.unit))
        elif card not in self._clear and not look.settings.high_contrast:
            draw_rounded(painter, place, radius, _SHADE)
        side = look.line_height(Type.SMALL) + look.px(4)
        badge = QRectF(place.right() - side, place.bottom() - side, side, side)
        if card in self._faces:
            paint_portrait(painter, badge, self._faces[card])
        elif card in self._values:
            draw_rounded(painter, badge, side / 2, NIGHT, QPen(GOLD, look.unit))
            draw_text(painter, badge, str(self._values[card]), look.font(Type.SMALL, bold=True))


def _pile_tops(view: View, lit: Cards, spoken_of: Cards) -> dict[int, tuple[Card, ...]]:
    """Returns what to show of each open pile that matters: its top, and any stolen cards under it."""
    return {
        seat: tuple(card for card in pile if card in lit) or pile[-1:]
        for seat, pile in enumerate(view.open_piles)
        if pile and pile[-1] in lit | spoken_of
    }


def _steps(fans: Fans) -> list[float]:
    """How far each card lies from the one before, in card widths."""
    return [step for fan in fans for step in [*[_FAN] * (len(fan) - 1), 1 + _GAP]][:-1]


def _card_width(room: QRectF, fans: Fans) -> int:
    largest = room.height() / CARD_ASPECT
    return round(max(_SMALLEST * largest, min(largest, room.width() / (1 + sum(_steps(fans))))))

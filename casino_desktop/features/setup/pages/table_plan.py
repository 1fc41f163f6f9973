"""The next game's seats, round a table as they will sit."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.cards import parse_cards
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.features.setup.guest_seats import is_a_guests, is_open
from casino_desktop.features.setup.pages.draft import TableDraft
from casino_desktop.features.setup.pages.faces import faces_at, names_at, paint_face
from casino_desktop.household.people import name_of
from casino_desktop.kit.art.cloth import cloth_colour
from casino_desktop.kit.art.table_top import WOOD
from casino_desktop.kit.card_pictures import paint_groups
from casino_desktop.kit.choice import RING, Chip, Choice
from casino_desktop.kit.look import (
    CREAM,
    INK,
    LEFT,
    NIGHT,
    Look,
    Type,
    draw_name,
    draw_rounded,
    draw_text,
    smooth,
    system_font_scale,
    text_width,
)
from casino_desktop.kit.pictures import paint_mat
from casino_desktop.kit.sides import SIDE_COLOURS, paint_side_mark
from casino_desktop.text.words import isolated, level_name

# Each seat's place, as shares of the room across and down, where play goes to the left.
_PLACES: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0.5, 1), (0.5, 0)),
    3: ((0.5, 1), (0, 0.3), (1, 0.3)),
    4: ((0.5, 1), (0, 0.5), (0.5, 0), (1, 0.5)),
}
_CENTREPIECE = [[card] for card in parse_cards("2S AH TD")]


class SeatCard(Chip):
    """A place card: a face, a name, and the side's colour and mark."""

    def __init__(self, look: Look) -> None:
        super().__init__("", look)
        self.face = self.role = ""
        self.side = self.head_start = 0

    def sizeHint(self) -> QSize:
        lines = sum(QFontMetrics(self.look.font(size)).height() for size in (Type.BODY, Type.SMALL))
        width = self.look.px(100 + 96 * min(system_font_scale(), 1.6))
        return QSize(width, max(self.look.px(68), lines + self.look.px(18)))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, unit, chosen, radius = self.look, self.look.unit, self.isChecked(), rect.height() / 2
        fill = CREAM if chosen else NIGHT.lighter(170 if self.underMouse() else 100)
        self.paint_body(painter, rect, radius, fill, QPen(SIDE_COLOURS[self.side], 2 * unit))
        face = QRectF(rect.left(), rect.top(), rect.height(), rect.height())
        paint_face(painter, face.adjusted(4 * unit, 4 * unit, -4 * unit, -4 * unit), self.face)
        mark = QRectF(rect.right() - 28 * unit, rect.center().y() - 9 * unit, 18 * unit, 18 * unit)
        paint_side_mark(painter, mark, self.side)
        left, ink = face.right() + 2 * unit, INK if chosen else CREAM
        name = QRectF(left, rect.top() + 7 * unit, mark.left() - left - 2 * unit, radius - 5 * unit)
        role = QRectF(left, name.bottom(), name.width(), radius - 10 * unit)
        if not self.role:
            name.moveTop(rect.center().y() - name.height() / 2)
        draw_name(painter, name, self.words, look.font(bold=True), ink, LEFT)
        draw_text(painter, role, self.role, look.font(Type.SMALL), ink, LEFT)
        if self.head_start:
            self._paint_head_start(painter, face)

    def _paint_head_start(self, painter: QPainter, face: QRectF) -> None:
        text, font = f"+{self.head_start}", self.look.font(Type.SMALL, bold=True)
        badge = QRectF(0, 0, text_width(font, text) + self.look.px(10), QFontMetrics(font).height() * 1.15)
        badge.moveBottomLeft(face.bottomLeft() + QPointF(-2, 3) * self.look.unit)
        draw_rounded(painter, badge, badge.height() / 2, SIDE_COLOURS[self.side], QPen(INK, self.look.unit))
        draw_text(painter, badge, text, font, INK)


class TablePlan(Choice):
    """A choice of which seat to fill."""

    def __init__(self, draft: TableDraft, look: Look, on_chosen: Callable[[int], object]) -> None:
        self._draft, self._look = draft, look
        self.cards = [SeatCard(look) for _ in draft.seats]
        cards = {str(number): card for number, card in enumerate(self.cards)}
        super().__init__("", cards, look, str(draft.selected), lambda seat: on_chosen(int(seat)), "seat")
        self.setAccessibleName(self.tr("Seats"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.describe()

    def describe(self) -> None:
        seats, side = self._draft.seats, self._draft.rules.core.side
        names, faces = names_at(seats), faces_at(seats)
        for number, (seat, card) in enumerate(zip(seats, self.cards, strict=True)):
            card.words, card.face, card.side = names[number], faces[number], side(number)
            card.head_start = self._draft.head_start[card.side]
            card.role = self._role(seat, card.words)
            facts = [isolated(card.words), card.role, self._whose_partner(number)]
            if card.head_start:
                facts.append(self.tr("a head start of %n point(s)", None, card.head_start))
            spoken = self.tr("Seat {number}").format(number=number + 1)
            card.setAccessibleName(f"{spoken}: {', '.join(filter(None, facts))}")
            card.update()

    def sizeHint(self) -> QSize:
        card = self.cards[0].sizeHint()
        return QSize(2 * card.width() + self._look.px(110), 3 * card.height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def heightForWidth(self, width: int) -> int:
        return self.sizeHint().height()

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        room, size = self._room(), self.cards[0].sizeHint()
        spare = room.size() - size.toSizeF()
        places = _PLACES[len(self.cards)]
        if self._draft.rules.family.to_the_right:
            places = tuple((1 - x, y) for x, y in places)
        corners = (QPointF(spare.width() * x, spare.height() * y) for x, y in places)
        rects = (QRect((room.topLeft() + corner).toPoint(), size) for corner in corners)
        return list(zip(self.cards, rects, strict=True))

    def paintEvent(self, event: QPaintEvent) -> None:
        look, card = self._look, self.cards[0].sizeHint()
        across, down = card.width() * 0.3, card.height() * 0.42
        table = self._room().adjusted(across, down, -across, -down)
        rim, radius = 9 * look.unit, table.height() / 2
        wood = QLinearGradient(table.topLeft(), table.bottomLeft())
        wood.setStops([(stop, QColor(shade)) for stop, shade in enumerate(WOOD)])
        lamplight = cloth_colour(look.cloth).lighter(160)
        lamplight.setAlpha(70)
        felt = table.adjusted(rim, rim, -rim, -rim)
        with QPainter(self) as painter:
            smooth(painter)
            for spread in (look.px(2), look.px(4), look.px(7)):
                shadow = table.adjusted(-spread, 0, spread, 2 * spread)
                draw_rounded(painter, shadow, radius + spread, QColor(0, 0, 0, 22))
            draw_rounded(painter, table, radius, wood)
            paint_mat(painter, felt, look.cloth, radius - rim)
            draw_rounded(painter, felt, radius - rim, lamplight, QPen(QColor(0, 0, 0, 90), 2 * look.unit))
            middle = QRectF(0, 0, self._room().width() - 2 * card.width() - look.px(16 + RING), look.px(62))
            middle.moveCenter(table.center())
            paint_groups(painter, middle, _CENTREPIECE, look)

    def _room(self) -> QRectF:
        card, whole = self.cards[0].sizeHint(), QRectF(self.rect())
        room = QRectF(QPointF(), whole.size().boundedTo(QSize(card.width() * 3, card.height() * 5).toSizeF()))
        room.moveCenter(whole.center())
        return room

    def _role(self, seat: Seat, name: str) -> str:
        """The line under a name: a level, "Guest", or "You" for a person who is shown by number."""
        if is_a_guests(seat):
            return self.tr("joins in") if is_open(seat) else self.tr("has joined")
        if person := self._look.settings.person_by_id(seat.person):
            return "" if name_of(person) == name else name_of(person)
        return level_name(seat.level) if seat.level else self.tr("Guest")

    def _whose_partner(self, number: int) -> str:
        seats, side = self._draft.seats, self._draft.rules.core.side
        partners = [other for other in range(len(seats)) if other != number and side(other) == side(number)]
        if not partners:
            return ""
        if people_among(seats) == partners:
            return self.tr("Your partner")
        return self.tr("Partner of {name}").format(name=isolated(names_at(seats)[partners[0]]))

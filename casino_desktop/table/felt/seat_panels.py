"""A player's portrait, a pile, and the stock."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPen
from PySide6.QtWidgets import QToolTip

from casino_desktop.engine.cards import Card
from casino_desktop.engine.rules import Rules
from casino_desktop.host.snapshot import Presence
from casino_desktop.kit.art.deck import CORNER_RADIUS
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.art.shapes import polygon
from casino_desktop.kit.card_pictures import paint_card
from casino_desktop.kit.look import (
    ALERT,
    CREAM,
    GOLD,
    INK,
    LEFT,
    MUTED,
    NIGHT,
    Look,
    Type,
    draw_name,
    draw_rounded,
    draw_text,
    text_width,
)
from casino_desktop.kit.panel import Panel
from casino_desktop.kit.sides import SIDE_COLOURS, paint_side_mark
from casino_desktop.players.characters import characters_at
from casino_desktop.table.felt.layout import stack_in, top_card_in
from casino_desktop.table.frame import Frame
from casino_desktop.text import prompts, words


class SeatPlate(Panel):
    """Shows a player's portrait and name. Partners' plates have the same colour and mark."""

    _seat = 0
    _mood = "calm"
    _active = False
    _frame: Frame | None = None

    def show_seat(self, frame: Frame, seat: int, mood: str, active: bool) -> None:
        self._frame, self._seat, self._mood, self._active = frame, seat, mood, active
        view, names = frame.view, words.seat_names(frame.seats)
        facts = [names[seat]]
        if not frame.seats[seat].is_person:
            facts.append(words.level_name(frame.seats[seat].level))
        if absence := self._absence(frame.presence_of(seat)):
            facts.append(absence[1])
        for other in range(len(names)):
            if other != seat and view.side(other) == view.side(seat):
                is_own = other == view.seat and not (frame.looks_on or frame.sharing)
                text = self.tr("your partner") if is_own else self.tr("partner: {name}")
                facts.append(text.format(name=names[other]))
        if seat == frame.dealer:
            facts.append(self.tr("dealer"))
        if active:
            facts.append(self.tr("to play"))
        facts.append(self.tr("%n card(s) in hand", None, view.hand_sizes[seat]))
        self.refresh(", ".join(facts))

    def event(self, event: QEvent) -> bool:
        # A tool tip that is set is also read aloud, markup and all, and never brought up to date.
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), f"<qt>{html.escape(self.accessibleName())}</qt>", self)
            return True
        return super().event(event)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self._frame is None:
            return
        frame, look, font = self._frame, self.look, self.look.font(Type.SMALL, bold=True)
        side, name = frame.view.side(self._seat), words.seat_names(frame.seats)[self._seat]
        colour, height = SIDE_COLOURS[side], look.line_height(Type.SMALL) + 4 * look.unit
        size = min(rect.height() - height * 0.85, rect.width())
        ring = QRectF(rect.center().x() - size / 2, (rect.height() - height * 0.85 - size) / 2, size, size)
        if self._active:
            halo = QColor(colour)
            halo.setAlpha(90)
            _paint_pill(painter, ring, halo)
            _paint_pill(painter, _inside(ring, size * 0.04), colour)
        face = _inside(ring, size * 0.085)
        paint_portrait(painter, face, characters_at(frame.seats)[self._seat], self._mood)
        if absence := self._absence(frame.presence_of(self._seat)):
            self._paint_absence(painter, face, absence[0], height * 0.86)

        width = min(rect.width() - 2, text_width(font, name) + height * 1.5)
        ribbon = QRectF(rect.center().x() - width / 2, ring.bottom() - height * 0.15 - 1, width, height)
        draw_rounded(painter, ribbon, height / 2, colour if self._active else NIGHT, QPen(colour, look.unit))
        mark = _inside(QRectF(ribbon.x() + height * 0.06, ribbon.y(), height, height), height * 0.22)
        ink = INK if self._active else CREAM
        paint_side_mark(painter, mark, side, INK if self._active else colour)
        draw_name(painter, ribbon.adjusted(height * 0.95, 0, -height * 0.3, 0), name, font, ink)
        if self._seat == frame.dealer:
            chip = QRectF(max(0, ring.left() - height * 0.3), ring.top(), height * 0.95, height * 0.95)
            _paint_pill(painter, chip, CREAM)
            #: The first letter of "dealer", on a small round marker
            draw_text(painter, chip, self.tr("D"), font, INK)

    def _absence(self, presence: Presence | None) -> tuple[str, str] | None:
        """Returns the word on an absent player's plate, and what a screen reader says."""
        return {
            #: On the portrait of a guest who has lost their connection
            Presence.AWAY: (self.tr("Away"), self.tr("away")),
            #: On the portrait at a seat that nobody has
            Presence.FREE: (self.tr("Free"), self.tr("a free seat")),
            #: On the portrait of a guest for whom a computer plays
            Presence.STAND_IN: (self.tr("Computer"), self.tr("played by a computer")),
        }.get(presence or Presence.HERE)

    def _paint_absence(self, painter: QPainter, face: QRectF, word: str, height: float) -> None:
        shade, font = QColor(NIGHT), self.look.font(Type.SMALL, bold=True)
        shade.setAlpha(150)
        _paint_pill(painter, face, shade)
        tag = QRectF(0, 0, min(self.width() - 2, text_width(font, word) + height * 0.8), height)
        tag.moveCenter(face.center() + QPointF(0, face.height() * 0.16))
        _paint_pill(painter, tag, ALERT)
        draw_text(painter, tag.adjusted(height * 0.2, 0, -height * 0.2, 0), word, font, INK)


class Pile(Panel):
    _cards = 0
    _sweeps = 0
    _is_open = False

    def show_open(self, owner: str, pile: Sequence[Card], rules: Rules) -> None:
        """Shows a pile that lies face up. Its top card is a widget of its own, which lies on this one."""
        self._cards, self._sweeps, self._is_open = len(pile), 0, True
        self.refresh(prompts.pile_description(pile, owner, rules))

    def show_side(self, owner: str, cards: int, sweeps: int) -> None:
        self._cards, self._sweeps, self._is_open = cards, sweeps, False
        spoken = self.tr("Pile taken by {name}: %n card(s)", None, cards).format(name=owner)
        self.refresh(spoken + (", " + self.tr("%n sweep(s)", None, sweeps) if sweeps else ""))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        line = self.look.line_height(Type.SMALL)
        card = (top_card_in if self._is_open else stack_in)(rect, line).rect
        width = card.width()
        if self._sweeps:
            # As at a real table, a sweep is marked by a card that lies crosswise in the pile.
            crosswise = QRectF(0, 0, card.height() * 1.08, card.width() * 0.9)
            crosswise.moveCenter(card.center())
            draw_rounded(painter, crosswise, width * 0.07, CREAM, QPen(GOLD, width * 0.04))
        if self._is_open:
            _paint_edges(painter, card, self._cards, self.look)
        else:
            _paint_stack(painter, card, self._cards, self.look)
        caption = rect.adjusted(0, rect.height() - line, 0, 0)
        draw_text(painter, caption, self.tr("%n taken", None, self._cards), self.look.font(Type.SMALL), MUTED)
        if self._sweeps:
            star = QPointF(card.right() - width * 0.12, card.center().y())
            size = max(width * 0.36, line * 0.75)
            painter.setPen(QPen(INK, width * 0.025))
            painter.setBrush(GOLD)
            painter.drawPolygon(polygon(star, size, 10, inner=0.62))
            number = QRectF(star - QPointF(size, size) * 0.7, star + QPointF(size, size) * 0.7)
            draw_text(painter, number, str(self._sweeps), self.look.font(Type.SMALL, bold=True), INK)


class PartnerNote(Panel):
    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_text(painter, rect, self.tr("Your partner"), self.look.font(Type.SMALL), CREAM, wrap=True)


def _paint_stack(painter: QPainter, card: QRectF, count: int, look: Look) -> None:
    """Paints face-down cards, thicker when there are more, or the outline of where they would lie."""
    if not count:
        painter.setPen(
            QPen(QColor(255, 255, 255, 220 if look.settings.high_contrast else 70), card.width() * 0.025)
        )
        painter.setBrush(QColor(0, 0, 0, 28))
        painter.drawRoundedRect(card, card.width() * 0.08, card.width() * 0.08)
    for layer in reversed(range(min(4, -(-count // 8)))):
        offset = layer * card.width() * 0.03
        paint_card(painter, card.translated(offset, offset), None, look)


def _paint_edges(painter: QPainter, card: QRectF, count: int, look: Look) -> None:
    """Paints the edges of the cards under an open pile's top, over the outline that a steal may lay bare."""
    _paint_stack(painter, card.adjusted(1, 1, -1, -1), 0, look)
    for layer in range(min(3, -(-(count - 1) // 6)), 0, -1):
        offset = layer * card.width() * 0.025
        edge = QPen(QColor(0, 0, 0, 110), 1)
        draw_rounded(painter, card.translated(offset, offset), card.width() * CORNER_RADIUS, CREAM, edge)


def _paint_pill(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    draw_rounded(painter, rect, rect.height() / 2, colour)


def _inside(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(margin, margin, -margin, -margin)


class Stock(Panel):
    _size = 0

    def show_frame(self, frame: Frame) -> None:
        view = frame.view
        self._size = view.stock_size
        self.refresh(prompts.stock_text(view))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        card = stack_in(rect, 2 * self.look.line_height(Type.SMALL)).rect
        _paint_stack(painter, card, self._size, self.look)
        font, colour = self.look.font(Type.SMALL, bold=not self._size), MUTED if self._size else GOLD
        if card.center().x() < rect.center().x() - 1:
            caption, align = rect.adjusted(card.right() + card.width() * 0.2, 0, 0, 0), LEFT
        else:
            caption = rect.adjusted(0, card.bottom() + card.width() * 0.12, 0, 0)
            align = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
        draw_text(painter, caption, self.accessibleName(), font, colour, align, wrap=True)

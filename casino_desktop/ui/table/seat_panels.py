"""A player's portrait, and a side's pile."""

import html

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from casino_desktop.control.frame import Frame
from casino_desktop.players.characters import character_of
from casino_desktop.text import words
from casino_desktop.ui.art.deck import CARD_ASPECT
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.art.shapes import polygon
from casino_desktop.ui.kit.card_pictures import paint_card
from casino_desktop.ui.kit.look import CREAM, GOLD, INK, LEFT, MUTED, NIGHT, Look, Type, draw_text, text_width
from casino_desktop.ui.kit.panel import Panel


class SeatPlate(Panel):
    _seat = 0
    _mood = "calm"
    _active = False
    _frame: Frame | None = None

    def show_seat(self, frame: Frame, seat: int, mood: str, active: bool) -> None:
        self._frame, self._seat, self._mood, self._active = frame, seat, mood, active
        facts = [words.seat_names(frame.seats)[seat]]
        if not frame.seats[seat].is_person:
            facts.append(words.level_name(frame.seats[seat].level))
        if self._is_partner(frame):
            facts.append(self.tr("partner"))
        if seat == frame.dealer:
            facts.append(self.tr("dealer"))
        if active:
            facts.append(self.tr("to play"))
        facts.append(self.tr("%n card(s) in hand", None, frame.view.hand_sizes[seat]))
        self.setToolTip(f"<qt>{html.escape(', '.join(facts))}</qt>")
        self.refresh(", ".join(facts))

    def _is_partner(self, frame: Frame) -> bool:
        view = frame.view
        return self._seat != view.seat and view.side(self._seat) == view.side(view.seat)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self._frame is None:
            return
        frame, look, step = self._frame, self.look, rect.height() / 84
        to_move = self._active
        face = QRectF(rect.center().x() - 28 * step, 6 * step, 56 * step, 56 * step)
        if to_move:
            painter.setPen(QPen(GOLD, 2.6 * step))
            painter.drawEllipse(face.adjusted(-3.8 * step, -3.8 * step, 3.8 * step, 3.8 * step))
        paint_portrait(painter, face, character_of(frame.seats[self._seat]), self._mood)

        name, font = words.seat_names(frame.seats)[self._seat], look.font(Type.SMALL, bold=True)
        width = min(rect.width() - 2, text_width(font, name) + 18 * step)
        ribbon = QRectF(rect.center().x() - width / 2, 62 * step, width, 19 * step)
        _paint_pill(painter, ribbon, GOLD if to_move else NIGHT)
        draw_text(painter, ribbon.adjusted(4 * step, 0, -4 * step, 0), name, font, INK if to_move else CREAM)
        if self._seat == frame.dealer:
            chip = QRectF(1 * step, 2 * step, 20 * step, 20 * step)
            _paint_pill(painter, chip, CREAM)
            #: The first letter of "dealer", on a small round marker
            draw_text(painter, chip, self.tr("D"), font, INK)


class Pile(Panel):
    _cards = 0
    _sweeps = 0

    def show_side(self, owner: str, cards: int, sweeps: int) -> None:
        self._cards, self._sweeps = cards, sweeps
        spoken = self.tr("Pile taken by {name}: %n card(s)", None, cards).format(name=owner)
        self.refresh(spoken + (", " + self.tr("%n sweep(s)", None, sweeps) if sweeps else ""))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        width = rect.width() * 0.62
        card = QRectF(0, 0, width, width * CARD_ASPECT)
        card.moveCenter(QPointF(rect.center().x(), rect.height() * 0.39))
        if self._sweeps:
            # As at a real table, a sweep is marked by a card that lies crosswise in the pile.
            crosswise = QRectF(0, 0, card.height() * 1.08, card.width() * 0.9)
            crosswise.moveCenter(card.center())
            painter.setPen(QPen(GOLD, width * 0.04))
            painter.setBrush(CREAM)
            painter.drawRoundedRect(crosswise, width * 0.07, width * 0.07)
        paint_stack(painter, card, self._cards, self.look)
        caption = QRectF(0, rect.height() * 0.75, rect.width(), rect.height() * 0.21)
        draw_text(
            painter, caption, self.tr("%n card(s)", None, self._cards), self.look.font(Type.SMALL), MUTED
        )
        if self._sweeps:
            star = QPointF(card.right() - width * 0.1, card.top() + width * 0.24)
            painter.setPen(QPen(INK, width * 0.025))
            painter.setBrush(GOLD)
            painter.drawPolygon(polygon(star, width * 0.36, 10, inner=0.58))
            number = QRectF(star - QPointF(width, width) * 0.2, star + QPointF(width, width) * 0.2)
            draw_text(painter, number, str(self._sweeps), self.look.font(Type.SMALL, bold=True), INK)


class PartnerNote(Panel):
    def show_seat(self, frame: Frame, seat: int) -> None:
        view, names = frame.view, words.seat_names(frame.seats)
        if view.side(seat) == view.side(view.seat):
            self.refresh(self.tr("Your partner"))
        else:
            partners = [
                name
                for other, name in enumerate(names)
                if other != seat and view.side(other) == view.side(seat)
            ]
            self.refresh(self.tr("Plays with {name}").format(name=words.joined(partners)))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        draw_text(
            painter,
            rect.adjusted(0, 0, 0, -6 * self.look.unit),
            self.accessibleName(),
            self.look.font(Type.SMALL),
            GOLD,
            LEFT,
            wrap=True,
        )


def paint_stack(painter: QPainter, card: QRectF, count: int, look: Look) -> None:
    """Face-down cards, thicker when there are more, or the outline of where they would lie."""
    if not count:
        painter.setPen(
            QPen(QColor(255, 255, 255, 220 if look.settings.high_contrast else 70), card.width() * 0.025)
        )
        painter.setBrush(QColor(0, 0, 0, 28))
        painter.drawRoundedRect(card, card.width() * 0.08, card.width() * 0.08)
    for layer in reversed(range(min(4, -(-count // 8)))):
        offset = layer * card.width() * 0.03
        paint_card(painter, card.translated(offset, offset), None, look)


def _paint_pill(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)

"""What is written on a build: its value, its owner and a bracket over each set. Also a capture's tag."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen
from PySide6.QtWidgets import QWidget

from casino_desktop.engine.table import Build
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.look import (
    CREAM,
    INK,
    LEFT,
    NIGHT,
    SMALLEST_TEXT,
    Look,
    Type,
    draw_name,
    draw_rounded,
    draw_text,
    text_width,
)
from casino_desktop.kit.sides import SIDE_COLOURS
from casino_desktop.players.characters import characters_at
from casino_desktop.table.felt.layout import TAG_OVERHANG
from casino_desktop.table.felt.signs import Sign
from casino_desktop.table.frame import Frame
from casino_desktop.text import prompts, words


def _bold(look: Look, pixels: float) -> QFont:
    font = look.font(Type.BODY, bold=True)
    font.setPixelSize(max(SMALLEST_TEXT, round(pixels)))
    return font


class _SeatTag(Sign):
    """Shows whose some cards are, in the colour of their side, with a few letters on a disc."""

    def __init__(self, seat: int, value: str, frame: Frame, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self.colour = SIDE_COLOURS[frame.view.side(seat)]
        self._owner = words.seat_names(frame.seats)[seat]
        self._face = characters_at(frame.seats)[seat]
        self._value = value

    def place_on(self, cards: QRectF, card_width: float, look: Look) -> None:
        height = max(13, card_width * (0.38 if look.settings.large_text else 0.3))
        least = self._disc_width(look, height) + height * 0.2
        wanted = least + height * 1.3 + text_width(_bold(look, height * 0.48), self._owner)
        width = max(least, min(wanted, cards.width() + card_width * 0.1))
        top = cards.bottom() + card_width * TAG_OVERHANG - height
        self.place(QRectF(cards.center().x() - width / 2, top, width, height), look)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height, inset = rect.height(), rect.height() * 0.08
        draw_rounded(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5), height / 2, self.colour, QPen(INK, 1))
        disc = QRectF(inset, inset, self._disc_width(self.look, height), height - 2 * inset)
        draw_rounded(painter, disc, disc.height() / 2, NIGHT)
        draw_text(painter, disc, self._value, _bold(self.look, height * 0.6), CREAM)
        face = QRectF(rect.right() - height + inset / 2, inset / 2, height - inset, height - inset)
        if face.left() > disc.right():
            paint_portrait(painter, face, self._face)
        name = QRectF(QPointF(disc.right() + height * 0.14, 0), QPointF(face.left(), height))
        if name.width() > min(1.6 * height, text_width(_bold(self.look, height * 0.4), self._owner)):
            draw_name(painter, name, self._owner, _bold(self.look, height * 0.48), INK, LEFT)

    def _disc_width(self, look: Look, height: float) -> float:
        return max(height * 0.84, text_width(_bold(look, height * 0.6), self._value) + height * 0.3)


class BuildTag(_SeatTag):
    """Shows a build's value and owner."""

    def __init__(self, build: Build, frame: Frame, look: Look, parent: QWidget) -> None:
        super().__init__(build.owner, prompts.build_tag(build), frame, look, parent)
        self.refresh(prompts.build_description(build, self._owner, frame.view.rules))


class WaitingTag(_SeatTag):
    """Shows who captured the cards that wait for a call."""

    def __init__(self, frame: Frame, look: Look, parent: QWidget) -> None:
        #: On a small tag under captured cards that have not yet gone to the pile
        word = QCoreApplication.translate("WaitingTag", "taken")
        super().__init__(frame.view.active_seat, word, frame, look, parent)
        cards = words.joined(words.card_name(card, frame.view.rules) for card in frame.waiting)
        self.refresh(self.tr("Taken by {name}: {cards}").format(name=self._owner, cards=cards))


class SetBrackets(Sign):
    """Marks each set of a multiple build with a bracket and its value."""

    def __init__(self, build: Build, look: Look, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._value = str(build.value)
        self.spans: list[tuple[float, float]] = []

    def place_on(self, sets: Sequence[QRectF], card_width: float, look: Look) -> None:
        whole, height = sets[0] | sets[-1], card_width * 0.19
        self.spans = [(rect.left() - whole.left(), rect.right() - whole.left()) for rect in sets]
        self.place(QRectF(whole.left(), whole.top() - height, whole.width(), height), look)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        height, font = rect.height(), _bold(self.look, rect.height() * 0.92)
        has_figures = height >= SMALLEST_TEXT
        gap = text_width(font, self._value) / 2 + height * 0.15 if has_figures else 0
        for left, right in self.spans:
            middle, level = (left + right) / 2, height * 0.48
            painter.setPen(QPen(CREAM, max(1, height * 0.1), j=Qt.PenJoinStyle.RoundJoin))
            for end, inward in ((left + height * 0.14, 1), (right - height * 0.14, -1)):
                stop = middle - inward * min(gap, abs(middle - end))
                painter.drawPolyline([QPointF(end, height * 0.92), QPointF(end, level), QPointF(stop, level)])
            if has_figures:
                draw_text(painter, QRectF(left, 0, right - left, height), self._value, font)

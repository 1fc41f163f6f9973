"""The choice of who takes the selected seat, and of their head start."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.seats import LEVELS, Seat, people_among
from casino_desktop.features.setup.guest_seats import has_arrived, is_a_guests, is_open
from casino_desktop.features.setup.pages.draft import TableDraft
from casino_desktop.features.setup.pages.faces import OPEN_SEAT, named, paint_face
from casino_desktop.household.people import name_of
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Chip, Choice
from casino_desktop.kit.fields import NameField, Stepper
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import (
    CREAM,
    INK,
    MUTED,
    Look,
    Type,
    draw_name,
    draw_text,
    text_width,
)
from casino_desktop.kit.sections import heading
from casino_desktop.players.characters import characters_at
from casino_desktop.text.words import joined, level_name, seat_names

_GUEST = "guest"
_FACE = 44


class FaceChip(Chip):
    """A portrait over a name, and over a level if it is a computer's."""

    def __init__(self, name: str, face: str, look: Look, level: str = "", about: str = "") -> None:
        super().__init__(name, look, about)
        self.face, self._level = face, level
        self.setAccessibleName(f"{name}, {level}" if level else name)

    def sizeHint(self) -> QSize:
        font, px = self.look.font(Type.SMALL, bold=True), self.look.px
        name = min(text_width(font, self.words), text_width(font, "M" * 8))
        width = max(px(44), name, text_width(self.look.font(Type.SMALL), self._level))
        return QSize(round(width) + px(15), px(_FACE + 19) + 2 * QFontMetrics(font).height())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, unit, chosen = self.look, self.look.unit, self.isChecked()
        fill = CREAM if chosen else QColor(255, 255, 255, 36 if self.underMouse() else 0)
        self.paint_body(painter, rect, 10 * unit, fill, QPen(Qt.PenStyle.NoPen))
        face = QRectF(rect.left(), rect.top() + 5 * unit, rect.width(), _FACE * unit)
        paint_face(painter, face, self.face, "pleased" if chosen else "calm")
        font = look.font(Type.SMALL, bold=True)
        top, height = face.bottom() + 2 * unit, QFontMetrics(font).height()
        line = QRectF(rect.left() + 3 * unit, top, rect.width() - 6 * unit, height)
        draw_name(painter, line, self.words, font, INK if chosen else CREAM)
        below = line.translated(0, line.height())
        draw_text(painter, below, self._level, look.font(Type.SMALL), INK if chosen else MUTED)


class SeatPicker(QWidget):
    """Fills the draft's selected seat. It calls `on_edited` for a name or a head start, else `on_seated`."""

    def __init__(
        self,
        draft: TableDraft,
        look: Look,
        on_seated: Callable[[], object],
        on_edited: Callable[[], object],
        on_new_person: Callable[[], object],
    ) -> None:
        super().__init__()
        self._draft, self._look, self._on_seated, self._on_edited = draft, look, on_seated, on_edited
        seat = draft.seats[draft.selected]
        self._seats = {f"person-{person.id}": person.seat for person in look.settings.people}
        value = seat.level or (f"person-{seat.person}" if seat.person else _GUEST)
        self._seats |= draft.guests
        value = next((key for key, guest in draft.guests.items() if guest == seat), value)
        if value == _GUEST or len(people_among(draft.seats_with(Seat()))) > 1:
            self._seats[_GUEST] = Seat()
        self._seats |= {level: Seat.of(level) for level in LEVELS} | {value: seat}
        question = self.tr("Who sits here?")
        chips = {key: self._chip(each) for key, each in self._seats.items()}
        new = FeltButton(self.tr("Someone new…"), look, None, on_new_person, name="new-person")
        title = row(Grow(heading(question, look)), new)
        choice = Choice(question, chips, look, value, self._sit, "who")
        self._side = side = draft.rules.core.side(draft.selected)
        allowed, points = draft.rules.head_starts, draft.head_start[side]
        self._head_start = Stepper("", look, allowed, points, self._set_head_start, f"head-start-{side}")
        self._name_head_start()
        self.setLayout(stack(title, choice, self._details(seat)))

    def _chip(self, seat: Seat) -> FaceChip:
        seats, number, look = self._draft.seats_with(seat), self._draft.selected, self._look
        face, about = characters_at(seats)[number], self._sentence(seat)
        if seat.level:
            return FaceChip(seat_names(seats)[number], face, look, level_name(seat.level), about)
        if is_open(seat):
            return FaceChip(self.tr("Guest"), OPEN_SEAT, look, self.tr("joins in"), about)
        if has_arrived(seat):
            return FaceChip(seat.name, face, look, self.tr("has joined"), about)
        if self._draft.guests and not seat.person:
            return FaceChip(self.tr("Guest"), face, look, self.tr("plays here"), about)
        person = look.settings.person_by_id(seat.person)
        if person and seat in self._draft.seats:
            face = characters_at(self._draft.seats)[self._draft.seats.index(seat)]
        return FaceChip(name_of(person) if person else self.tr("Guest"), face, look, about=about)

    def _details(self, seat: Seat) -> QLayout:
        """The line under the faces: what the player is like, or a guest's name, and then the head start."""
        look = self._look
        about: QWidget = Text(self._sentence(seat), look, Type.SMALL, MUTED)
        if seat.is_person and not seat.person:
            hint = self.tr("A name, if you like")
            about = NameField(self.tr("The guest’s name"), look, seat.name, self._name, "guest-name", hint)
        label = Text(self.tr("Head start"), look, bold=True, wrap=False)
        why = self.tr("A head start in points gives a learner a fair chance.")
        label.setToolTip(why)
        self._head_start.setToolTip(why)
        self._head_start.field.setAccessibleDescription(why)
        return row(Grow(about), label, self._head_start, gap=look.px(8))

    def _sentence(self, seat: Seat) -> str:
        if is_a_guests(seat):
            return self.tr("Plays on a phone, or on another computer.")
        if seat.is_person:
            return self.tr("Plays at this screen.") if seat.person else self.tr("Plays here as a guest.")
        return {
            "beginner": self.tr("Eager and hasty. A child can win."),
            "casual": self.tr("Easy-going, and plays a sound game."),
            "strong": self.tr("Counts the cards and plans ahead."),
            "expert": self.tr("As strong as we can make it."),
        }[seat.level]

    def _sit(self, key: str) -> None:
        self._draft.sit(self._seats[key])
        self._on_seated()

    def _name(self, name: str) -> None:
        self._draft.sit(replace(self._seats[_GUEST], name=name))
        self._name_head_start()
        self._on_edited()

    def _name_head_start(self) -> None:
        names, side_of = seat_names(named(self._draft.seats)), self._draft.rules.core.side
        name = joined(each for seat, each in enumerate(names) if side_of(seat) == self._side)
        self._head_start.set_name(self.tr("Head start in points: {name}").format(name=name))

    def _set_head_start(self, points: int) -> None:
        self._draft.set_head_start(self._side, points)
        self._on_edited()

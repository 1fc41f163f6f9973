"""Who can take the selected seat: the people of the house, a guest, or a computer at each level."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.seats import LEVELS, Seat, people_among
from casino_desktop.features.setup.guest_seats import has_arrived, is_a_guests, is_open
from casino_desktop.features.setup.pages.draft import TableDraft
from casino_desktop.features.setup.pages.faces import OPEN_SEAT, paint_face
from casino_desktop.household.people import name_of
from casino_desktop.kit.boxes import Grow, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.choice import Chip, Choice, paint_focus_ring
from casino_desktop.kit.fields import NameField
from casino_desktop.kit.labels import Text
from casino_desktop.kit.look import CREAM, INK, MUTED, Look, Type, draw_name, draw_text, text_width
from casino_desktop.kit.sections import heading
from casino_desktop.players.characters import characters_at
from casino_desktop.text.words import level_name, seat_names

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
        width = max(px(56), name, text_width(self.look.font(Type.SMALL), self._level))
        return QSize(round(width) + px(18), px(_FACE + 19) + 2 * QFontMetrics(font).height())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, unit, chosen = self.look, self.look.unit, self.isChecked()
        painter.setPen(QPen(Qt.PenStyle.NoPen))
        painter.setBrush(CREAM if chosen else QColor(255, 255, 255, 36 if self.underMouse() else 0))
        painter.drawRoundedRect(rect, 10 * unit, 10 * unit)
        paint_focus_ring(painter, self, rect, 10 * unit, look)
        face = QRectF(rect.left(), rect.top() + 5 * unit, rect.width(), _FACE * unit)
        paint_face(painter, face, self.face, "pleased" if chosen else "calm")
        font = look.font(Type.SMALL, bold=True)
        line = QRectF(
            rect.left() + 3 * unit,
            face.bottom() + 2 * unit,
            rect.width() - 6 * unit,
            QFontMetrics(font).height(),
        )
        draw_name(painter, line, self.words, font, INK if chosen else CREAM)
        below = line.translated(0, line.height())
        draw_text(painter, below, self._level, look.font(Type.SMALL), INK if chosen else MUTED)


class SeatPicker(QWidget):
    """Puts the chosen player in the draft's selected seat, and then calls `on_seated` or `on_named`."""

    def __init__(
        self,
        draft: TableDraft,
        look: Look,
        *,
        on_seated: Callable[[], object],
        on_named: Callable[[], object],
        on_new_person: Callable[[], object],
    ) -> None:
        super().__init__()
        self._draft, self._look, self._on_seated, self._on_named = draft, look, on_seated, on_named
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
        self.setLayout(
            stack(title, Choice(question, chips, look, value, self._sit, "who"), self._about(seat))
        )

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

    def _about(self, seat: Seat) -> QLayout:
        look = self._look
        hint = self.tr("A name, if you like")
        field = NameField(self.tr("The guest’s name"), look, seat.name, self._name, "guest-name", hint)
        sentence = Text(self._sentence(seat), look, colour=MUTED)
        sentence.setMinimumHeight(field.minimumHeight())  # so the table stays put, whoever is chosen
        layout = row(Grow(sentence, 3), *[field] * (seat.is_person and not seat.person), gap=look.px(8))
        layout.setStretch(1, 2)
        return layout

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
        self._on_named()

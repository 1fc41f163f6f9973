"""One seat of a new game: who sits there."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from casino_desktop.engine.record import LEVELS, MAX_NAME_LENGTH, PERSON, Seat
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.dialogs.controls import Choice, Swatch
from casino_desktop.ui.dialogs.kit import column, heading, label, note
from casino_desktop.ui.look import CENTRE
from casino_desktop.ui.words import character_name, level_name

TILE_WIDTH = 176
_FACE = 25
_PORTRAIT = 68


class SeatTile(QFrame):
    changed = Signal()

    def __init__(self, number: int, seat: Seat) -> None:
        super().__init__()
        self.setProperty("kind", "tile")
        self.setAccessibleName(self.tr("Seat {number}").format(number=number))
        faces = {kind: self._face(kind) for kind in (PERSON, *LEVELS)}
        self.kind = Choice(self.tr("Who sits in seat {number}").format(number=number), faces)
        self.kind.show_value(seat.kind)
        self.kind.chosen.connect(self.changed)
        self.name = QLineEdit(seat.name if seat.is_person else "", maxLength=MAX_NAME_LENGTH)
        self.name.setAccessibleName(self.tr("Name of the player in seat {number}").format(number=number))
        self.name.textEdited.connect(self.changed)
        self._portrait = _Portrait()
        self._title, self._level, self._about = heading(), label(kind="accent"), note()
        self._partner = label(bold=True)
        for part in (self.name, self._title, self._level, self._about, self._partner):
            part.setAlignment(CENTRE)
        layout = column(
            self._portrait, self._title, self.name, self._level, self._about, self._partner, gap=3
        )
        layout.setContentsMargins(8, 12, 8, 8)
        layout.addStretch()
        layout.addWidget(self.kind, 0, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(layout)

    @property
    def seat(self) -> Seat:
        return Seat(PERSON, self.name.text()) if self.kind.value == PERSON else Seat(self.kind.value)

    def describe(self, name: str, team: str) -> None:
        """`name` is what the table will call this seat."""
        kind = self.kind.value
        self._portrait.kind = kind
        self._portrait.update()
        self._title.setText(name)
        self._title.setVisible(kind != PERSON)
        self.name.setPlaceholderText(name)
        self.name.setVisible(kind == PERSON)
        self._level.setText(self.tr("A person") if kind == PERSON else level_name(kind))
        self._about.setText(self._character(kind))
        self._partner.setText(team)
        self._partner.setVisible(bool(team))

    def _face(self, kind: str) -> Swatch:
        name = self.tr("A person") if kind == PERSON else f"{character_name(kind)}, {level_name(kind)}"
        face = Swatch(name, QSize(_FACE, _FACE), _FACE / 2, partial(paint_portrait, who=kind))
        face.setAccessibleDescription(self._character(kind))
        return face

    def _character(self, kind: str) -> str:
        return {
            PERSON: self.tr("Plays at this screen. Type a name if you like."),
            "beginner": self.tr("Eager and hasty. A child can win."),
            "casual": self.tr("Easy-going, and plays a sound game."),
            "strong": self.tr("Counts the cards and plans ahead."),
            "expert": self.tr("As strong as we can make it."),
        }[kind]


class _Portrait(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.kind = PERSON
        self.setFixedHeight(_PORTRAIT + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_portrait(painter, QRectF(0, 0, self.width(), _PORTRAIT), self.kind)

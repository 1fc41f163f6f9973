"""One seat of a new game: who sits there."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from casino_desktop.engine.seats import LEVELS, MAX_NAME_LENGTH, PERSON, Seat
from casino_desktop.players.characters import usual_character
from casino_desktop.text.words import level_name, opponent_name
from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.controls import RING, Choice, Swatch
from casino_desktop.ui.kit.dialog import column, heading, label, note, scaled
from casino_desktop.ui.kit.look import CENTRE

TILE_WIDTH = 172
_SMALLEST_FACE = 24
_LARGEST_FACE = 38
_MARGIN = 4
_PORTRAIT = 62


class SeatTile(QFrame):
    changed = Signal()

    def __init__(self, number: int, seat: Seat) -> None:
        super().__init__()
        self.setProperty("kind", "tile")
        self.setAccessibleName(self.tr("Seat {number}").format(number=number))
        self._faces = {kind: self._face(kind) for kind in (PERSON, *LEVELS)}
        self.kind = Choice(self.tr("Who sits in seat {number}").format(number=number), self._faces)
        self.kind.show_value(seat.kind)
        self.kind.chosen.connect(self.changed)
        self.name = QLineEdit(seat.name if seat.is_person else "", maxLength=MAX_NAME_LENGTH)
        self.name.setAccessibleName(self.tr("Name of the player in seat {number}").format(number=number))
        self.name.textEdited.connect(self.changed)
        self._portrait = _Portrait()
        self._title, self._level, self._about = heading(), label(kind="accent"), note()
        self._about.setContentsMargins(4, 0, 4, 0)
        self._about.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.name.setMaximumWidth(scaled(150))
        # A name field and a character's name are equally tall, so that the tiles line up.
        for part in (self.name, self._title):
            part.setFixedHeight(scaled(32))
        for text in (self.name, self._title, self._level, self._about):
            text.setAlignment(CENTRE)
        layout = column(self._portrait, self._title, self.name, self._level, self._about, gap=3)
        layout.setAlignment(self.name, Qt.AlignmentFlag.AlignHCenter)
        layout.setContentsMargins(_MARGIN, 10, _MARGIN, 6)
        layout.addStretch()
        layout.addWidget(self.kind, 0, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(layout)

    @property
    def seat(self) -> Seat:
        return Seat.of(PERSON, self.name.text()) if self.kind.value == PERSON else Seat.of(self.kind.value)

    def describe(self, name: str, partner: str) -> None:
        """`name` is what the table will call this seat, and `partner` says whose partner it is."""
        kind = self.kind.value
        self._portrait.kind = kind
        self._portrait.update()
        self._title.setText(name)
        self._title.setVisible(kind != PERSON)
        self.name.setPlaceholderText(name)
        self.name.setVisible(kind == PERSON)
        level = self.tr("A person") if kind == PERSON else level_name(kind)
        self._level.setText(f"{level}\n{partner}" if partner else level)
        self._about.setText(self._character(kind))
        self._about.setVisible(not partner)  # there is no room for both

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = (self.contentsRect().width() - 2 * _MARGIN) // len(self._faces) - 2 * RING
        size = min(max(room, _SMALLEST_FACE), _LARGEST_FACE)
        for face in self._faces.values():
            face.reshape(QSize(size, size), size / 2)

    def _face(self, kind: str) -> Swatch:
        name = self.tr("A person") if kind == PERSON else f"{opponent_name(kind)}, {level_name(kind)}"
        face = Swatch(
            name,
            QSize(_LARGEST_FACE, _LARGEST_FACE),
            _LARGEST_FACE / 2,
            partial(paint_portrait, who=usual_character(kind)),
        )
        face.setMinimumHeight(_LARGEST_FACE + 2 * RING)
        face.setAccessibleDescription(self._character(kind))
        return face

    def _character(self, kind: str) -> str:
        return {
            PERSON: self.tr("Plays at this screen."),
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
            paint_portrait(painter, QRectF(0, 0, self.width(), _PORTRAIT), usual_character(self.kind))

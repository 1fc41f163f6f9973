"""The names and faces of a new game's seats, among them those that wait for a guest."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from casino_desktop.engine.seats import Seat
from casino_desktop.features.setup.guest_seats import is_open
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.look import GOLD, NIGHT
from casino_desktop.players.characters import characters_at
from casino_desktop.text.words import seat_names

OPEN_SEAT = "open-seat"  # in place of a character


def named(seats: Sequence[Seat]) -> list[Seat]:
    name = QCoreApplication.translate("Faces", "Guest {number}")
    return [
        replace(seat, name=name.format(number=number)) if is_open(seat) else seat
        for number, seat in enumerate(seats, 1)
    ]


def names_at(seats: Sequence[Seat]) -> list[str]:
    return seat_names(named(seats))


def faces_at(seats: Sequence[Seat]) -> list[str]:
    faces = characters_at(seats)
    return [OPEN_SEAT if is_open(seat) else face for seat, face in zip(seats, faces, strict=True)]


def paint_face(painter: QPainter, rect: QRectF, face: str, mood: str = "calm") -> None:
    """Paints a portrait or, for a seat that waits for a guest, a phone in a dashed ring."""
    if face != OPEN_SEAT:
        paint_portrait(painter, rect, face, mood)
        return
    side, centre = min(rect.width(), rect.height()), rect.center()
    painter.save()
    painter.setBrush(NIGHT.lighter(150))
    painter.setPen(QPen(GOLD, side / 30, Qt.PenStyle.DashLine))
    painter.drawEllipse(centre, side * 0.48, side * 0.48)
    painter.setPen(QPen(GOLD, side / 22, c=Qt.PenCapStyle.RoundCap))
    phone = QRectF(0, 0, side * 0.32, side * 0.54)
    phone.moveCenter(centre)
    painter.drawRoundedRect(phone, side / 16, side / 16)
    painter.drawLine(centre + QPointF(-0.04, 0.19) * side, centre + QPointF(0.04, 0.19) * side)
    painter.restore()

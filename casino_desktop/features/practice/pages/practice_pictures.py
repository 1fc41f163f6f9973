"""The pictures on the practice page. What is done gets a seal."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from casino_desktop.kit.look import GOLD, Look
from casino_desktop.kit.tile import Picture
from casino_desktop.kit.tile_pictures import TileCanvas

_STAGE = QSizeF(220, 100)
_CORNER = 198, 80


def first_lessons(teacher: str, done: bool) -> Picture:
    """The pair of the very first lesson."""

    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look, _STAGE)
        scene.fan(("7C", "7H"), 154, 49, 56, 30)
        scene.face(teacher, 62, 50, 86, "pleased")
        if done:
            scene.seal(*_CORNER)

    return paint


def strategy(done: bool) -> Picture:
    """The course's opponent, with an eye on the cards that score."""

    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look, _STAGE)
        scene.fan(("AS", "2S", "TD"), 68, 48, 56, 22)
        scene.face("fox", 168, 50, 86)
        if done:
            scene.seal(*_CORNER)

    return paint


def puzzles(done: bool) -> Picture:
    """A four and a five, and the question of what takes them."""

    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look, _STAGE)
        scene.card("4C", 44, 51, 56, -6)
        scene.card("5D", 104, 48, 56)
        scene.card("", 174, 51, 56, 6)
        scene.badge("?", 174, 51)
        if done:
            scene.seal(*_CORNER)

    return paint


def mistakes(due: int) -> Picture:
    """Big casino, within an arrow that turns back."""

    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look, _STAGE)
        painter.setPen(scene.pen(GOLD, 5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawArc(scene.box(110, 50, 86, 86), 195 * 16, 318 * 16)
        painter.drawPolyline([scene.at(69, 16), scene.at(71.5, 31), scene.at(86, 27)])
        scene.card("TD", 110, 50, 42, 6)
        if due:
            scene.badge(str(due), 152, 80)

    return paint

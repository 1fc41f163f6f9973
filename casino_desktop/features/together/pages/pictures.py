"""The pictures of the ways to play together."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from casino_desktop.kit.look import CREAM, GOLD, INK, RED_INK, Look
from casino_desktop.kit.tile import PicturePainter, TileArea
from casino_desktop.kit.tile_pictures import BAIZE, TileCanvas


def phones(painter: QPainter, rect: QRectF, look: Look) -> None:
    """Draws the table on a computer, and a hand on each phone."""
    scene = TileCanvas(painter, rect, look, QSizeF(220, 170))
    scene.computer(110, 50, 140)
    for name, x in (("4C", 76), ("5D", 110), ("TD", 144)):
        scene.card(name, x, 50, 30)
    holders = (("9S", "AH"), 72, "grandmother-bun", 26), (("2S", "KH"), 148, "boy-cap", 194)
    for hand, x, who, beside in holders:
        scene.fill(scene.box(x, 128, 50, 84), QColor(0, 0, 0, 80), 9)
        scene.fill(scene.box(x, 125, 48, 82), INK, 8)
        scene.fill(scene.box(x, 125, 43, 77), BAIZE.lighter(118), 6)
        scene.fill(scene.box(x, 91, 13, 3), INK, 3)
        scene.fan(hand, x, 130, 24, 11)
        scene.face(who, beside, 138, 50, "pleased")


def far_away(painter: QPainter, rect: QRectF, look: Look) -> None:
    """Draws a card on its way from one house to another."""
    scene = TileCanvas(painter, rect, look, QSizeF(260, 100))
    arc, pen = QPainterPath(scene.at(76, 52)), scene.pen(GOLD, 2.5)
    arc.quadTo(scene.at(130, 4), scene.at(184, 52))
    pen.setDashPattern([0.1, 2.6])
    painter.strokePath(arc, pen)
    for x, who in ((42, "grandfather-cap"), (218, "girl-plaits")):
        scene.fill(scene.box(x, 67, 66, 62), CREAM, 3)
        painter.setPen(scene.pen(RED_INK.lighter(120), 4))
        painter.setBrush(RED_INK.lighter(120))
        painter.drawPolygon([scene.at(x - 38, 37), scene.at(x, 9), scene.at(x + 38, 37)])
        painter.setPen(Qt.PenStyle.NoPen)
        scene.face(who, x, 68, 50, "pleased")
    scene.card("AH", 130, 32, 36, 12)


def picture_area(picture: PicturePainter, look: Look, least: int, most: int) -> TileArea:
    """Makes a widget that shows a picture, between two heights in the look's units."""
    area = TileArea(picture, look)
    area.setMinimumHeight(look.px(least))
    area.setMaximumHeight(look.px(most))
    return area

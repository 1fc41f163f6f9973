"""The home's pictures, made of the game's own cards and portraits."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from casino_desktop.engine.cards import Card
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.card_pictures import face_rect, legible, sprite
from casino_desktop.kit.choice import paint_tick
from casino_desktop.kit.look import (
    CREAM,
    GOLD,
    INK,
    PAPER,
    RED_INK,
    SMALLEST_TEXT,
    Look,
    Type,
    draw_rounded,
    draw_text,
    text_width,
)
from casino_desktop.kit.tile import PicturePainter

# For each number of players: the middle of each seat's portrait, and its width.
_SEATS = {
    2: ((33, 50, 62), (227, 50, 62)),
    3: ((33, 50, 62), (218, 26, 48), (234, 74, 48)),
    4: ((26, 74, 48), (42, 26, 48), (218, 26, 48), (234, 74, 48)),
}
_SMALLEST_SCALE = 0.01  # a picture with no room is still measured
_USUAL, _WIDE, _TALL = QSizeF(160, 100), QSizeF(260, 100), QSizeF(124, 130)
BAIZE = QColor("#1F6B4A")
_HAND = ("AH", "2S", "TD", "AS")


class TileCanvas:
    """Paints in the coordinates of a fixed size, scaled to fit a rectangle. Cards and faces stay sharp."""

    def __init__(self, painter: QPainter, rect: QRectF, look: Look, size: QSizeF = _USUAL) -> None:
        self.painter, self.look = painter, look
        self.scale = max(_SMALLEST_SCALE, min(rect.width() / size.width(), rect.height() / size.height()))
        self._corner = rect.center() - QPointF(size.width(), size.height()) * self.scale / 2

    def at(self, x: float, y: float) -> QPointF:
        return self._corner + QPointF(x, y) * self.scale

    def box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(self.at(x - width / 2, y - height / 2), self.at(x + width / 2, y + height / 2))

    def card(self, name: str, x: float, y: float, width: float, angle: float = 0) -> None:
        """Paints the card with this name, or a back if the name is empty."""
        pixels, ratio = max(4, round(width * self.scale)), self.painter.device().devicePixelRatioF()
        style, back = legible(self.look.deck, pixels), self.look.settings.back
        picture = sprite(Card.parse(name) if name else None, pixels, angle, style, back, ratio)
        self.painter.drawPixmap((self.at(x, y) - face_rect(pixels).center()).toPoint(), picture)

    def fan(self, names: Sequence[str], x: float, y: float, width: float, step: float) -> None:
        for index, name in enumerate(names):
            lean = index - (len(names) - 1) / 2
            self.card(name, x + lean * step, y + lean * lean * 1.6, width, lean * 7)

    def face(self, who: str, x: float, y: float, width: float, mood: str = "calm") -> None:
        self.fill(self.box(x, y + 1.5, width + 1, width + 1), QColor(0, 0, 0, 70), width)
        paint_portrait(self.painter, self.box(x, y, width, width), who, mood)

    def fill(self, rect: QRectF, colour: QColor, radius: float) -> None:
        corner = min(radius * self.scale, rect.width() / 2, rect.height() / 2)
        draw_rounded(self.painter, rect, corner, colour)

    def pen(self, colour: QColor, width: float) -> QPen:
        return QPen(colour, width * self.scale, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)

    def font(self, height: float) -> QFont:
        font = self.look.font(Type.BODY, bold=True)
        font.setPixelSize(max(SMALLEST_TEXT, round(height * self.scale)))
        return font

    def computer(self, x: float, y: float, width: float) -> None:
        """Paints an open laptop with the cloth on its screen, which is centred on the point."""
        height = width * 0.64
        self.fill(self.box(x, y, width, height), CREAM, width / 18)
        self.fill(self.box(x, y, width * 0.93, height - width * 0.07), BAIZE, width / 36)
        self.fill(self.box(x, y + height * 0.55, width * 1.18, width * 0.06), CREAM.darker(118), width)

    def seal(self, x: float, y: float) -> None:
        self.fill(self.box(x, y, 32, 32), INK, 32)
        self.fill(self.box(x, y, 29, 29), GOLD, 29)
        paint_tick(self.painter, self.at(x, y), 15 * self.scale, INK)

    def badge(self, text: str, x: float, y: float) -> None:
        font = self.font(20)
        width = max(32, text_width(font, text) / self.scale + 14)
        self.fill(self.box(x, y, width + 3, 35), INK, 35)
        self.fill(self.box(x, y, width, 32), GOLD, 32)
        draw_text(self.painter, self.box(x, y, width, 64), text, font, INK)


def table(faces: Sequence[str]) -> PicturePainter:
    """Pictures the players on either side of a hand of the cards that score."""

    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look, _WIDE)
        scene.fan(_HAND, 130, 46, 56, 18)
        for who, place in zip(faces, _SEATS[len(faces)], strict=True):
            scene.face(who, *place)

    return paint


def portrait_row(faces: Sequence[str]) -> PicturePainter:
    """Pictures a row of overlapping portraits."""

    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene, width = TileCanvas(painter, rect, look), {2: 84, 3: 68}.get(len(faces), 58)
        step = (156 - width) / (len(faces) - 1)
        for index, who in reversed(list(enumerate(faces))):
            scene.face(who, 2 + width / 2 + index * step, 50, width, "pleased")

    return paint


def deal(done: bool) -> PicturePainter:
    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look, _TALL)
        scene.fan(("", "", "TD"), 62, 64, 70, 19)
        if done:
            scene.seal(106, 112)

    return paint


def puzzle(done: bool) -> PicturePainter:
    """Pictures a four and a five, and the nine that takes them."""

    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look, _TALL)
        scene.card("4C", 33, 44, 52, -8)
        scene.card("5D", 91, 44, 52, 8)
        scene.card("9S", 62, 87, 56)
        if done:
            scene.seal(106, 112)

    return paint


def calendar(day: date) -> PicturePainter:
    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look)
        scene.fill(scene.box(80, 54, 92, 88), PAPER, 10)
        scene.fill(scene.box(80, 21, 92, 22), RED_INK, 10)
        scene.fill(scene.box(80, 28, 92, 10), RED_INK, 0)
        for x in (58, 102):
            scene.fill(scene.box(x, 12, 7, 20), GOLD, 4)
        draw_text(painter, scene.box(80, 65, 88, 62), str(day.day), scene.font(48), INK)

    return paint


def practice(teacher: str, due: int) -> PicturePainter:
    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look)
        scene.card("2S", 116, 50, 54, 9)
        scene.face(teacher, 56, 50, 84)
        if due:
            scene.badge(str(due), 134, 80)

    return paint


def rule_book(painter: QPainter, rect: QRectF, look: Look) -> None:
    scene = TileCanvas(painter, rect, look)
    scene.fill(scene.box(80, 55, 136, 78), GOLD.darker(135), 6)
    for side in (-1, 1):
        leaf = QPainterPath(scene.at(80, 18))
        leaf.quadTo(scene.at(80 + side * 26, 4), scene.at(80 + side * 62, 11))
        leaf.lineTo(scene.at(80 + side * 62, 85))
        leaf.quadTo(scene.at(80 + side * 26, 79), scene.at(80, 91))
        painter.fillPath(leaf, PAPER.darker(107) if side < 0 else PAPER)
    painter.setPen(scene.pen(QColor("#A9A48F"), 3))
    painter.drawLines([QLineF(scene.at(28, y), scene.at(69, y + 3)) for y in (26, 40, 54, 68)])
    scene.card("AH", 111, 47, 36, 5)


def one_round(painter: QPainter, rect: QRectF, look: Look) -> None:
    scene = TileCanvas(painter, rect, look)
    scene.fan(("", "AS"), 68, 48, 58, 26)
    scene.badge("1", 124, 76)


def score_pads(painter: QPainter, rect: QRectF, look: Look) -> None:
    """Paints a pile of score pads."""
    scene = TileCanvas(painter, rect, look)
    for x, y, shade in ((98, 43, 150), (86, 49, 122), (72, 55, 100)):
        scene.fill(scene.box(x, y, 76, 82), PAPER.darker(shade), 7)
    painter.setPen(scene.pen(RED_INK, 3))
    painter.drawLines(
        [QLineF(scene.at(44, 34), scene.at(100, 34)), QLineF(scene.at(72, 24), scene.at(72, 86))]
    )
    painter.setPen(scene.pen(INK, 4))
    painter.drawLines([QLineF(scene.at(x, y), scene.at(x + 12, y)) for x in (48, 84) for y in (48, 62, 76)])


def progress(painter: QPainter, rect: QRectF, look: Look) -> None:
    """Paints a chart that rises."""
    scene = TileCanvas(painter, rect, look)
    for x, height in ((35, 26), (65, 42), (95, 36), (125, 64)):
        scene.fill(scene.box(x, 94 - height / 2, 23, height), GOLD if x == 125 else CREAM, 4)
    painter.setPen(scene.pen(GOLD, 4))
    points = [scene.at(*point) for point in ((32, 52), (65, 35), (92, 42), (126, 11))]
    painter.drawPolyline(points)
    painter.drawPolyline([scene.at(112, 11), points[-1], scene.at(125, 24)])


def screen(faces: Sequence[str]) -> PicturePainter:
    """Pictures two people at one computer."""

    def paint(painter: QPainter, rect: QRectF, look: Look) -> None:
        scene = TileCanvas(painter, rect, look)
        scene.computer(80, 40, 104)
        scene.fan(_HAND[1:], 80, 38, 28, 13)
        for who, x in zip(faces, (27, 133), strict=True):
            scene.face(who, x, 72, 50, "pleased")

    return paint


def door(painter: QPainter, rect: QRectF, look: Look) -> None:
    """Paints a door that stands ajar, with the light on inside."""
    scene = TileCanvas(painter, rect, look)
    scene.fill(scene.box(80, 49, 68, 90), CREAM, 5)
    scene.fill(scene.box(80, 52, 56, 84), GOLD, 1)
    scene.card("AH", 93, 56, 24, 8)
    painter.setPen(scene.pen(QColor("#4E2F17"), 1.5))
    painter.setBrush(QColor("#96653A"))
    painter.drawPolygon([scene.at(*corner) for corner in ((52, 10), (82, 18), (82, 99), (52, 94))])
    scene.fill(scene.box(75, 60, 6, 6), GOLD, 6)


def settings_icon() -> QPainterPath:
    """Returns the outline of three sliders."""
    path = QPainterPath()
    for y, knob in ((-6, -3), (0, 4), (6, -1)):
        for start, end in ((-9, knob - 2), (knob + 2, 9)):
            path.moveTo(start, y)
            path.lineTo(end, y)
        path.addEllipse(QPointF(knob, y), 2, 2)
    return path

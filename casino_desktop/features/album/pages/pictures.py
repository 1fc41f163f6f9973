"""The album's stickers, made of the game's own cards and portraits."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from casino_desktop.engine.seats import LEVELS
from casino_desktop.features.album.feats import Feat
from casino_desktop.kit.art.shapes import polygon
from casino_desktop.kit.look import CREAM, GOLD, INK, Look, smooth
from casino_desktop.kit.tile import AMBER, NAVY, PLUM, TEAL, WINE
from casino_desktop.kit.tile_pictures import TileCanvas
from casino_desktop.players.characters import usual_character

_SIZE = QSizeF(160, 100)
_GROUNDS = WINE, NAVY, AMBER, PLUM, TEAL, NAVY, AMBER


def _star(scene: TileCanvas, x: float, y: float, size: float) -> None:
    scene.painter.setPen(scene.pen(INK, 0.8))
    scene.painter.setBrush(GOLD)
    scene.painter.drawPolygon(polygon(scene.at(x, y), size * scene.scale, 10, inner=0.48))


def _shape(scene: TileCanvas, colour: QColor, *corners: tuple[float, float]) -> None:
    scene.painter.setPen(scene.pen(INK, 1.2))
    scene.painter.setBrush(colour)
    scene.painter.drawPolygon([scene.at(*corner) for corner in corners])


def _build(scene: TileCanvas, face: str) -> None:
    """A house of two cards, under a roof."""
    scene.card("4C", 60, 66, 39)
    scene.card("5H", 100, 66, 39)
    _shape(scene, GOLD.darker(130), (100, 10), (110, 10), (110, 30), (100, 30))
    _shape(scene, GOLD, (30, 38), (80, 6), (130, 38))


def _steal(scene: TileCanvas, face: str) -> None:
    scene.painter.setPen(scene.pen(GOLD, 3))
    for x, y in ((14, 34), (8, 50), (16, 66)):
        scene.painter.drawLine(scene.at(x, y), scene.at(x + 16, y))
    scene.card("3D", 56, 48, 40, -18)
    scene.card("6S", 74, 50, 40, -4)
    scene.face("fox", 117, 54, 64, "pleased")


def _sweep(scene: TileCanvas, face: str) -> None:
    scene.card("7H", 130, 40, 32, 28)
    scene.card("2C", 102, 60, 34, 10)
    scene.painter.setPen(scene.pen(QColor("#C79560"), 6))
    scene.painter.drawLine(scene.at(20, 12), scene.at(46, 52))
    _shape(scene, GOLD, (36, 56), (54, 44), (84, 74), (74, 78), (68, 86), (58, 86), (48, 93))
    _star(scene, 74, 22, 9)


def _three_alike(scene: TileCanvas, face: str) -> None:
    scene.fan(("7C", "7H", "7S"), 80, 49, 50, 36)


def _armful(scene: TileCanvas, face: str) -> None:
    scene.fan(("2D", "8C", "3H", "7S", "TC"), 80, 40, 38, 24)
    scene.face(face, 80, 72, 46, "pleased")


def _both_casinos(scene: TileCanvas, face: str) -> None:
    scene.card("TD", 60, 50, 56, -8)
    scene.card("2S", 110, 59, 42, 10)
    _star(scene, 136, 20, 10)


def _four_aces(scene: TileCanvas, face: str) -> None:
    scene.fan(("AC", "AD", "AS", "AH"), 80, 47, 50, 28)


def _spades(scene: TileCanvas, face: str) -> None:
    scene.fan(("KS", "JS", "8S", "6S", "3S"), 80, 35, 34, 25)
    scene.fan(("4S", "7S", "9S"), 80, 67, 34, 25)


def _comeback(scene: TileCanvas, face: str) -> None:
    dip = QPainterPath(scene.at(14, 44))
    dip.cubicTo(scene.at(40, 104), scene.at(76, 96), scene.at(100, 56))
    scene.painter.strokePath(dip, scene.pen(GOLD, 5))
    scene.face(face, 118, 38, 56, "pleased")
    _star(scene, 68, 28, 11)


def _company(scene: TileCanvas, face: str) -> None:
    scene.card("AH", 80, 36, 38)
    scene.face("girl-plaits" if face.startswith("grand") else "grandmother-bun", 40, 60, 60, "pleased")
    scene.face(face, 120, 60, 60, "pleased")


def _full_table(scene: TileCanvas, face: str) -> None:
    for friend, x, y in (("badger", 29, 62), ("hedgehog", 80, 27), ("squirrel", 131, 62)):
        scene.face(friend, x, y, 44)
    scene.face(face, 80, 70, 50, "pleased")


def _beaten(scene: TileCanvas, level: str) -> None:
    """The level's animal, beside a cup with a star for each rung of the ladder."""
    scene.face(usual_character(level), 50, 50, 80, "pleased")
    scene.painter.setPen(scene.pen(GOLD, 3))
    scene.painter.setBrush(Qt.BrushStyle.NoBrush)
    scene.painter.drawEllipse(scene.box(124, 49, 46, 18))
    _shape(
        scene,
        GOLD,
        (107, 36),
        (141, 36),
        (138, 56),
        (127, 67),
        (127, 77),
        (137, 85),
        (111, 85),
        (121, 77),
        (121, 67),
        (110, 56),
    )
    stars = LEVELS.index(level) + 1
    for number in range(stars):
        _star(scene, 124 + 14 * (number - (stars - 1) / 2), 22, 7)


_SCENES: dict[Feat, Callable[[TileCanvas, str], None]] = {
    Feat.BUILD: _build,
    Feat.STEAL: _steal,
    Feat.SWEEP: _sweep,
    Feat.THREE_ALIKE: _three_alike,
    Feat.ARMFUL: _armful,
    Feat.BOTH_CASINOS: _both_casinos,
    Feat.FOUR_ACES: _four_aces,
    Feat.SPADES: _spades,
    Feat.COMEBACK: _comeback,
    Feat.COMPANY: _company,
    Feat.FULL_TABLE: _full_table,
}


class Sticker(QWidget):
    """A feat's picture, some with its owner's `face` in them. Until it is earned, it is a dim outline."""

    def __init__(self, feat: Feat, face: str, is_earned: bool, look: Look, height: float) -> None:
        """`height` is in the look's units."""
        super().__init__()
        self.feat, self.is_earned, self._face, self._look = feat, is_earned, face, look
        self.setMinimumSize(QSize(look.px(height * _SIZE.width() / _SIZE.height()), look.px(height)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            scene = TileCanvas(smooth(painter), QRectF(self.rect()), self._look, _SIZE)
            if self.is_earned:
                scene.fill(scene.box(80, 50, 160, 100), CREAM, 12)
                scene.fill(
                    scene.box(80, 50, 156, 96), _GROUNDS[list(Feat).index(self.feat) % len(_GROUNDS)], 10
                )
                self._paint_scene(scene)
            else:
                painter.setOpacity(0.8 if self._look.settings.high_contrast else 0.4)
                painter.drawImage(0, 0, self._outline())

    def _paint_scene(self, scene: TileCanvas) -> None:
        if self.feat in LEVELS:
            _beaten(scene, self.feat)
        else:
            _SCENES[self.feat](scene, self._face)

    def _outline(self) -> QImage:
        """A line around the picture, with only a ghost of it inside."""
        picture, outline, width = self._blank(), self._blank(), max(1, self._look.px(1.4))
        with QPainter(picture) as painter:
            self._paint_scene(TileCanvas(smooth(painter), QRectF(self.rect()), self._look, _SIZE))
        shadow = picture.copy()
        with QPainter(shadow) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(self.rect(), CREAM)
        with QPainter(outline) as painter:
            for step in ((width, 0), (-width, 0), (0, width), (0, -width)):
                painter.drawImage(QPoint(*step), shadow)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            painter.drawImage(0, 0, shadow)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.setOpacity(0.3)
            painter.drawImage(0, 0, picture)
        return outline

    def _blank(self) -> QImage:
        ratio = self.devicePixelRatioF()
        image = QImage(self.size() * ratio, QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        return image

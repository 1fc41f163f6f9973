"""The players' portraits, as round medallions."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

from casino_desktop.assets import asset
from casino_desktop.players.characters import CHARACTERS

MOODS: tuple[str, ...] = ("calm", "thinking", "pleased", "sorry")

_RIM_SHARE = 0.024
_RIM_LIT = "#E8C170"
_RIM_SHADED = "#A07C3A"


def paint_portrait(painter: QPainter, rect: QRectF, who: str, mood: str = "calm") -> None:
    """Paints the largest medallion that fits in the middle of `rect`. An emblem has only one mood."""
    if who not in CHARACTERS:
        raise ValueError(f"There is no portrait called {who!r}.")
    if mood not in MOODS:
        raise ValueError(f"There is no mood called {mood!r}.")
    to_device = painter.deviceTransform()
    scale = abs(to_device.determinant()) ** 0.5
    pixels = int(min(rect.width(), rect.height()) * scale)
    if pixels < 1:
        return
    # A whole number of physical pixels, drawn unsmoothed unless it is turned, stays sharp.
    target = QRectF(0, 0, pixels / scale, pixels / scale)
    target.moveCenter(rect.center())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, to_device.isRotating())
    painter.drawImage(target, _medallion(who, mood, pixels))
    painter.restore()


@lru_cache(maxsize=64)
def _medallion(who: str, mood: str, pixels: int) -> QImage:
    rim_width = max(1.0, pixels * _RIM_SHARE)
    rim = QLinearGradient(0, 0, 0, pixels)
    rim.setColorAt(0, QColor(_RIM_LIT))
    rim.setColorAt(1, QColor(_RIM_SHADED))
    image = _blank(pixels)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # QtSvg ignores clip paths and a painter's clip is jagged, so the picture fills the circle as a brush.
        painter.setBrush(QBrush(_picture(who, mood, pixels)))
        painter.setPen(QPen(QBrush(rim), rim_width))
        painter.drawEllipse(QRectF(rim_width / 2, rim_width / 2, pixels - rim_width, pixels - rim_width))
    return image


def _picture(who: str, mood: str, pixels: int) -> QImage:
    # A face's file defines a head for every mood, and shows the calm one.
    drawing = asset("art", "portraits", f"{who}.svg").read_bytes()
    renderer = QSvgRenderer(drawing.replace(b'href="#calm"', f'href="#{mood}"'.encode()))
    image = _blank(pixels)
    with QPainter(image) as painter:
        renderer.render(painter)
    return image


def _blank(pixels: int) -> QImage:
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image

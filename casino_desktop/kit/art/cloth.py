"""The table's cloth: felt under a lamp."""

import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QRadialGradient, qRgba

# Each cloth under the lamp and in the farthest corner. Any lighter, and gold text fails WCAG AA.
_SHADES = {
    "green": ("#18583F", "#08271D"),
    "blue": ("#1E4F78", "#0A1E35"),
    "wine": ("#742637", "#2E0C17"),
    "slate": ("#414C57", "#191E25"),
}
CLOTHS: tuple[str, ...] = tuple(_SHADES)
_CONTRAST = "contrast"

_LAMP = QPointF(0.5, 0.46)
_LAMP_REACH = 0.74
_LIGHT_SIZE = 256
_LIGHT_STOPS = 16
_GRAIN_SIZE = 256


def cloth_colour(cloth: str) -> QColor:
    """The colour at the centre of the cloth, where it is lightest."""
    return QColor(Qt.GlobalColor.black) if cloth == _CONTRAST else _shades(cloth)[0]


def paint_cloth(painter: QPainter, rect: QRectF, cloth: str) -> None:
    """Fills `rect` with one of `CLOTHS`, or with flat black for "contrast"."""
    if cloth == _CONTRAST:
        painter.fillRect(rect, cloth_colour(cloth))
        return
    light = _light(cloth)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(rect, light)
    # The grain goes on in physical pixels, where it stays fine and Qt need not scale it.
    ratio = painter.device().devicePixelRatioF()
    painter.scale(1 / ratio, 1 / ratio)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
    painter.fillRect(QRectF(rect.topLeft() * ratio, rect.size() * ratio), QBrush(_grain()))
    painter.restore()


def _shades(cloth: str) -> tuple[QColor, QColor]:
    if cloth not in _SHADES:
        raise ValueError(f"There is no cloth called {cloth!r}.")
    lit, dark = _SHADES[cloth]
    return QColor(lit), QColor(dark)


@cache
def _light(cloth: str) -> QImage:
    """Draws the pool of light small, since stretching it is much quicker than a window-sized gradient."""
    lit, dark = _shades(cloth)
    pool = QRadialGradient(_LAMP * _LIGHT_SIZE, _LAMP_REACH * _LIGHT_SIZE)
    for stop in range(_LIGHT_STOPS + 1):
        distance = stop / _LIGHT_STOPS
        pool.setColorAt(distance, _blend(lit, dark, distance**2 * (2 - distance)))
    image = QImage(_LIGHT_SIZE, _LIGHT_SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), pool)
    return image


def _blend(start: QColor, end: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        start.redF() + (end.redF() - start.redF()) * share,
        start.greenF() + (end.greenF() - start.greenF()) * share,
        start.blueF() + (end.blueF() - start.blueF()) * share,
    )


@cache
def _grain() -> QImage:
    """Makes a tile of faint light and dark specks, which also hides the steps between the light's shades."""
    noise = random.Random(1).randbytes(_GRAIN_SIZE**2)
    specks = QImage(noise, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Indexed8)
    # On a dark cloth white shows far more than black does.
    light = [qRgba(255, 255, 255, level * 5 // 128) for level in range(128)]
    dark = [qRgba(0, 0, 0, level * 14 // 128) for level in range(128)]
    specks.setColorTable(light + dark)
    return specks.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)

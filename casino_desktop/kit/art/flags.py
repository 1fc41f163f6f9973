"""Small flags of the countries that have a game of their own. They are simplified, and all of one shape."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

_WIDTH, _HEIGHT = 27, 18  # of the field that they are drawn on
FLAG_ASPECT = _HEIGHT / _WIDTH
_WHITE = "#FFFFFF"


def paint_flag(painter: QPainter, rect: QRectF, country: str) -> None:
    """Paints the flag of a country, given by its ISO code."""
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / _WIDTH, rect.height() / _HEIGHT)
    painter.setClipRect(QRectF(0, 0, _WIDTH, _HEIGHT), Qt.ClipOperation.IntersectClip)
    _FLAGS[country](painter)
    painter.restore()


def _fill(painter: QPainter, colour: str, x: float, y: float, width: float, height: float) -> None:
    painter.fillRect(QRectF(x, y, width, height), QColor(colour))


def _cross(painter: QPainter, colour: str, x: float, arm: float) -> None:
    _fill(painter, colour, x - arm / 2, 0, arm, _HEIGHT)
    _fill(painter, colour, 0, (_HEIGHT - arm) / 2, _WIDTH, arm)


def _nordic(field: str, crosses: dict[str, float], painter: QPainter) -> None:
    _fill(painter, field, 0, 0, _WIDTH, _HEIGHT)
    for colour, arm in crosses.items():
        _cross(painter, colour, 10, arm)


def _greece(painter: QPainter) -> None:
    blue = "#0D5EAF"
    _fill(painter, blue, 0, 0, _WIDTH, _HEIGHT)
    for top in range(2, _HEIGHT, 4):
        _fill(painter, _WHITE, 0, top, _WIDTH, 2)
    _fill(painter, blue, 0, 0, 10, 10)
    _fill(painter, _WHITE, 4, 0, 2, 10)
    _fill(painter, _WHITE, 0, 4, 10, 2)


def _dominican_republic(painter: QPainter) -> None:
    across, down = _WIDTH / 2, _HEIGHT / 2
    _fill(painter, "#CE1126", 0, 0, _WIDTH, _HEIGHT)
    _fill(painter, "#002D62", 0, 0, across, down)
    _fill(painter, "#002D62", across, down, across, down)
    _cross(painter, _WHITE, across, 3.6)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#2E7D32"))
    painter.drawEllipse(QPointF(across, down), 1.4, 1.4)


def _south_africa(painter: QPainter) -> None:
    middle = _HEIGHT / 2
    _fill(painter, "#E03C31", 0, 0, _WIDTH, middle)
    _fill(painter, "#001489", 0, middle, _WIDTH, middle)
    hoist = QPainterPath(QPointF(0, 0))
    hoist.lineTo(_WIDTH / 2, middle)
    hoist.lineTo(0, _HEIGHT)
    pall = QPainterPath(hoist)
    pall.moveTo(_WIDTH / 2, middle)
    pall.lineTo(_WIDTH, middle)
    round_join = Qt.PenJoinStyle.RoundJoin
    painter.strokePath(pall, QPen(QColor(_WHITE), 6, j=round_join))
    painter.fillPath(hoist, QColor("#FFB81C"))
    painter.fillPath(hoist.translated(-5.4, 0), QColor("#000000"))
    painter.strokePath(pall, QPen(QColor("#007749"), 3.6, j=round_join))


_FLAGS: dict[str, Callable[[QPainter], None]] = {
    "DK": partial(_nordic, "#C8102E", {_WHITE: 2.8}),
    "DO": _dominican_republic,
    "FI": partial(_nordic, _WHITE, {"#002F6C": 4.8}),
    "GR": _greece,
    "NO": partial(_nordic, "#BA0C2F", {_WHITE: 4.6, "#00205B": 2.3}),
    "SE": partial(_nordic, "#006AA7", {"#FECC02": 3.6}),
    "ZA": _south_africa,
}

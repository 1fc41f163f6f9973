"""Charts on the cloth. Shape tells their parts apart as well as colour, and each can be read aloud."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from casino_desktop.kit.look import CREAM, GOLD, LEFT, MUTED, NIGHT, Look, Type, draw_text, smooth


class Symbol(Enum):
    """What a legend can explain."""

    DOT = auto()
    LINE = auto()
    DASHES = auto()


def pen(colour: QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def veiled(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def rule_colour(look: Look) -> QColor:
    return veiled(CREAM, 0.7 if look.settings.high_contrast else 0.22)


def line_pen(symbol: Symbol, unit: float) -> QPen:
    if symbol is Symbol.LINE:
        return pen(GOLD, 2.6 * unit)
    dashes = pen(MUTED, 1.4 * unit)
    dashes.setDashPattern([2, 3.5])
    return dashes


def paint_glow(painter: QPainter, line: Sequence[QPointF], floor: float) -> None:
    """Gold that fades from a line down to the floor."""
    glow = QLinearGradient(0, min(point.y() for point in line), 0, floor)
    glow.setColorAt(0, veiled(GOLD, 0.3))
    glow.setColorAt(1, veiled(GOLD, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawPolygon(QPolygonF([*line, QPointF(line[-1].x(), floor), QPointF(line[0].x(), floor)]))


def paint_symbol(painter: QPainter, rect: QRectF, symbol: Symbol, look: Look) -> None:
    painter.save()
    centre, radius, unit = rect.center(), rect.height() / 2, look.unit
    if symbol in (Symbol.LINE, Symbol.DASHES):
        painter.setPen(line_pen(symbol, unit))
        painter.drawLine(QLineF(rect.left(), centre.y(), rect.right(), centre.y()))
    else:
        painter.setPen(pen(NIGHT, unit))
        painter.setBrush(CREAM)
        painter.drawEllipse(centre, radius * 0.75, radius * 0.75)
    painter.restore()


class Chart(QLabel):
    """The base of every chart. It is a label, so that screen readers take it for text."""

    def __init__(self, spoken: str, look: Look, height: int, width: int = 0) -> None:
        super().__init__()
        self.look, self._least = look, QSize(width, height)
        self.setAccessibleName(spoken)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._least

    def minimumSizeHint(self) -> QSize:
        return self._least

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(smooth(painter), QRectF(self.rect()))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError


class Key(Chart):
    """One entry of a legend."""

    def __init__(self, symbol: Symbol, words: str, look: Look) -> None:
        size = QFontMetrics(look.font(Type.SMALL)).size(0, words)
        super().__init__(words, look, size.height() + look.px(4), size.width() + look.px(40))
        self._symbol = symbol

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, px = self.look, self.look.px
        paint_symbol(painter, QRectF(px(3), rect.center().y() - px(5), px(16), px(10)), self._symbol, look)
        words = rect.adjusted(px(25), 0, 0, 0)
        draw_text(painter, words, self.accessibleName(), look.font(Type.SMALL), MUTED, LEFT)

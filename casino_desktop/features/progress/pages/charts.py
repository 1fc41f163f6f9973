"""Charts on the cloth. Shape tells their parts apart as well as colour, and each can be read aloud."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from casino_desktop.kit.look import CREAM, GOLD, INK, LEFT, MUTED, NIGHT, Look, Type, draw_text, smooth


class Symbol(Enum):
    """What a legend can explain."""

    SOLID = auto()
    STRIPED = auto()
    EMPTY = auto()
    CROSS = auto()
    DOT = auto()
    DIAMOND = auto()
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
    elif symbol is Symbol.CROSS:
        painter.setPen(pen(MUTED, 2.2 * unit))
        for tip in (QPointF(4, 4) * unit, QPointF(4, -4) * unit):
            painter.drawLine(centre - tip, centre + tip)
    elif symbol is Symbol.DOT:
        painter.setPen(pen(NIGHT, unit))
        painter.setBrush(CREAM)
        painter.drawEllipse(centre, radius * 0.75, radius * 0.75)
    elif symbol is Symbol.DIAMOND:
        painter.setPen(pen(CREAM, 1.2 * unit))
        painter.setBrush(NIGHT)
        corners = ((0, -radius), (radius, 0), (0, radius), (-radius, 0))
        painter.drawPolygon([centre + QPointF(x, y) for x, y in corners])
    else:
        painter.setPen(pen(rule_colour(look) if symbol is Symbol.EMPTY else GOLD, unit))
        painter.setBrush(GOLD if symbol is Symbol.SOLID else veiled(NIGHT, 0.6))
        painter.drawRoundedRect(rect, 3 * unit, 3 * unit)
        if symbol is Symbol.STRIPED:
            painter.setClipRect(rect.adjusted(0.5, 0.5, -0.5, -0.5))
            painter.setPen(pen(GOLD, 1.4 * unit))
            for x in range(int(rect.left() - rect.height()), int(rect.right()), look.px(5)):
                painter.drawLine(QLineF(x, rect.bottom(), x + rect.height(), rect.top()))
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


class Ring(Chart):
    """A share of a whole, with its figure in the middle."""

    def __init__(self, share: float, figure: str, look: Look) -> None:
        words = QFontMetrics(look.font(Type.SMALL, bold=True)).horizontalAdvance(figure)
        side = max(look.px(56), words + look.px(20))
        super().__init__(figure, look, side, side)
        self.setFixedWidth(side)
        self._share = share

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        width = self.look.px(5)
        ring = rect.adjusted(width / 2 + 1, width / 2 + 1, -width / 2 - 1, -width / 2 - 1)
        painter.setPen(pen(rule_colour(self.look), width / 3))
        painter.drawEllipse(ring)
        if self._share:
            painter.setPen(pen(GOLD, width))
            painter.drawArc(ring, 90 * 16, -round(self._share * 360 * 16))
        draw_text(painter, ring, self.accessibleName(), self.look.font(Type.SMALL, bold=True))


class Run(Chart):
    """Games in their order, a win as a small card. The latest that fit are shown."""

    def __init__(self, symbols: Sequence[Symbol], spoken: str, look: Look) -> None:
        super().__init__(spoken, look, look.px(30))
        self._symbols = symbols

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        look, step = self.look, self.look.px(26)
        for index, symbol in enumerate(self._symbols[-max(1, int(rect.width() // step)) :]):
            card = QRectF(look.unit + index * step, look.unit, look.px(20), rect.height() - 2 * look.unit)
            paint_symbol(painter, card, Symbol.EMPTY, look)
            paint_symbol(painter, card, symbol, look)
            if symbol is Symbol.SOLID:
                draw_text(painter, card, "♠", look.font(), INK)


class Bar(Chart):
    """A solid and a striped share of a track. Without shares it is a dotted line."""

    def __init__(self, shares: tuple[float, float] | None, spoken: str, look: Look) -> None:
        super().__init__(spoken, look, look.px(12))
        self._shares = shares

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        unit = self.look.unit
        track = rect.adjusted(unit, unit, -unit, -unit)
        if self._shares is None:
            painter.setPen(pen(rule_colour(self.look), 1.5 * unit, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(track.left(), track.center().y(), track.right(), track.center().y()))
            return
        solid, striped = self._shares
        for share, symbol in ((1, Symbol.EMPTY), (solid + striped, Symbol.STRIPED), (solid, Symbol.SOLID)):
            if share:
                filled = track.adjusted(0, 0, -track.width() * (1 - share), 0)
                paint_symbol(painter, filled, symbol, self.look)

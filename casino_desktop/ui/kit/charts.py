"""Painted charts. Shape tells their parts apart as well as colour, and each has a text to be read aloud."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QLineF, QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QLabel, QSizePolicy

from casino_desktop.ui.art.portraits import paint_portrait
from casino_desktop.ui.kit.dialog import scaled
from casino_desktop.ui.kit.look import CENTRE, LEFT, RIGHT, draw_text, smooth, text_width
from casino_desktop.ui.kit.theme import Colours, colours, themed_settings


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


def _pen(colour: str | QColor, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def _veiled(colour: str, opacity: float) -> QColor:
    veiled = QColor(colour)
    veiled.setAlphaF(opacity)
    return veiled


def _line_pen(symbol: Symbol, shades: Colours) -> QPen:
    return (
        _pen(shades.accent, 2.6) if symbol is Symbol.LINE else _pen(shades.faint, 1.5, Qt.PenStyle.DashLine)
    )


def _paint_symbol(painter: QPainter, rect: QRectF, symbol: Symbol, shades: Colours) -> None:
    painter.save()
    centre, radius = rect.center(), rect.height() / 2
    if symbol in (Symbol.LINE, Symbol.DASHES):
        painter.setPen(_line_pen(symbol, shades))
        painter.drawLine(QLineF(rect.left(), centre.y(), rect.right(), centre.y()))
    elif symbol is Symbol.CROSS:
        painter.setPen(_pen(shades.faint, 2.2))
        arm = scaled(4)
        for tip in (QPointF(arm, arm), QPointF(arm, -arm)):
            painter.drawLine(centre - tip, centre + tip)
    elif symbol is Symbol.DOT:
        painter.setPen(_pen(shades.accent))
        painter.setBrush(QColor(shades.gold))
        painter.drawEllipse(centre, radius * 0.75, radius * 0.75)
    elif symbol is Symbol.DIAMOND:
        painter.setPen(_pen(shades.ink, 1.1))
        painter.setBrush(QColor(shades.surface))
        corners = ((0, -radius), (radius, 0), (0, radius), (-radius, 0))
        painter.drawPolygon([centre + QPointF(x, y) for x, y in corners])
    else:
        painter.setPen(_pen(shades.edge if symbol is Symbol.EMPTY else shades.accent))
        painter.setBrush(QColor(shades.gold if symbol is Symbol.SOLID else shades.surface))
        painter.drawRoundedRect(rect, 3, 3)
        if symbol is Symbol.STRIPED:
            painter.setClipRect(rect.adjusted(0.5, 0.5, -0.5, -0.5))
            painter.setPen(_pen(shades.accent, 1.4))
            for x in range(int(rect.left() - rect.height()), int(rect.right()), 5):
                painter.drawLine(QLineF(x, rect.bottom(), x + rect.height(), rect.top()))
    painter.restore()


class Chart(QLabel):
    """A label underneath, so that screen readers take it for text."""

    def __init__(self, spoken: str, height: int) -> None:
        super().__init__()
        self.setAccessibleName(spoken)
        self.setMinimumHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSizeHint(self) -> QSize:
        return self.minimumSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint(smooth(painter), QRectF(self.rect()), colours(themed_settings()))

    def paint(self, painter: QPainter, rect: QRectF, shades: Colours) -> None:
        raise NotImplementedError

    def lettering(self, share: float = 1.0, bold: bool = False) -> QFont:
        font = self.font()
        font.setPixelSize(round(QFontInfo(font).pixelSize() * share))
        font.setBold(bold)
        return font


class Key(Chart):
    """One entry of a legend."""

    def __init__(self, symbol: Symbol, words: str) -> None:
        super().__init__(words, scaled(18))
        self._symbol, self._words = symbol, words

    def sizeHint(self) -> QSize:
        return QSize(scaled(34) + round(text_width(self.lettering(0.92), self._words)), self.minimumHeight())

    def paint(self, painter: QPainter, rect: QRectF, shades: Colours) -> None:
        sample = QRectF(1.5, rect.center().y() - scaled(5), scaled(16), scaled(10))
        _paint_symbol(painter, sample, self._symbol, shades)
        words = rect.adjusted(scaled(23), 0, 0, 0)
        draw_text(painter, words, self._words, self.lettering(0.92), QColor(shades.faint), LEFT)


class Ring(Chart):
    """A share of a whole, with its figure in the middle."""

    def __init__(self, share: float, figure: str) -> None:
        super().__init__(figure, scaled(62))
        self.setFixedWidth(scaled(62))
        self._share, self._figure = share, figure

    def paint(self, painter: QPainter, rect: QRectF, shades: Colours) -> None:
        width = scaled(6)
        ring = rect.adjusted(width / 2 + 1, width / 2 + 1, -width / 2 - 1, -width / 2 - 1)
        painter.setPen(_pen(shades.line, 1.5))
        painter.drawEllipse(ring)
        if self._share:
            painter.setPen(_pen(shades.accent, width))
            painter.drawArc(ring, 90 * 16, -round(self._share * 360 * 16))
        inside = ring.adjusted(width, 0, -width, 0)
        draw_text(painter, inside, self._figure, self.lettering(bold=True), QColor(shades.ink))


class Run(Chart):
    """Games in their order, a win as a small card. The latest that fit are shown."""

    def __init__(self, symbols: Sequence[Symbol], spoken: str) -> None:
        super().__init__(spoken, scaled(24))
        self._marks = symbols

    def paint(self, painter: QPainter, rect: QRectF, shades: Colours) -> None:
        step = scaled(20)
        for index, symbol in enumerate(self._marks[-max(1, int(rect.width() // step)) :]):
            card = QRectF(0.5 + index * step, 0.5, step - scaled(4), rect.height() - 1)
            _paint_symbol(painter, card, symbol, shades)
            if symbol is Symbol.SOLID:
                draw_text(painter, card, "♠", self.lettering(0.9), QColor(shades.on_gold))


@dataclass(frozen=True)
class Bar:
    name: str
    figure: str
    shares: tuple[float, float] | None  # the solid and the striped part; None if there is nothing to share
    portrait: str = ""


class Bars(Chart):
    def __init__(self, bars: Sequence[Bar], spoken: str) -> None:
        self._step = scaled(35)
        super().__init__(spoken, self._step * len(bars))
        self._bars = bars

    def paint(self, painter: QPainter, rect: QRectF, shades: Colours) -> None:
        font = self.lettering()
        for index, bar in enumerate(self._bars):
            row = QRectF(0, index * self._step, rect.width(), self._step - scaled(4))
            if bar.portrait:
                paint_portrait(painter, QRectF(0, row.top(), row.height(), row.height()), bar.portrait)
                row.setLeft(row.height() + scaled(8))
            words = row.adjusted(0, 0, 0, -scaled(13))
            draw_text(painter, words, bar.figure, font, QColor(shades.faint), RIGHT)
            words.setRight(words.right() - text_width(font, bar.figure) - 8)
            name = self.fontMetrics().elidedText(bar.name, Qt.TextElideMode.ElideRight, int(words.width()))
            draw_text(painter, words, name, font, QColor(shades.ink), LEFT)
            track = QRectF(row.left() + 0.5, row.bottom() - scaled(11) - 0.5, row.width() - 1, scaled(10))
            self._paint_track(painter, track, bar, shades)

    def _paint_track(self, painter: QPainter, track: QRectF, bar: Bar, shades: Colours) -> None:
        if bar.shares is None:
            painter.setPen(_pen(shades.edge, 1, Qt.PenStyle.DotLine))
            painter.drawLine(QLineF(track.left(), track.center().y(), track.right(), track.center().y()))
            return
        solid, striped = bar.shares
        for share, symbol in ((1, Symbol.EMPTY), (solid + striped, Symbol.STRIPED), (solid, Symbol.SOLID)):
            if share:
                part = track.adjusted(0, 0, -round(track.width() * (1 - share)), 0)
                _paint_symbol(painter, part, symbol, shades)


@dataclass(frozen=True)
class Curve:
    """The sequences have an entry for each game, but `dashes` may be empty."""

    values: Sequence[float]
    symbols: Sequence[Symbol]
    dates: tuple[str, str]  # of the first and the last
    line: Sequence[float]
    dashes: Sequence[float] = ()


def ticks(lowest: float, highest: float) -> list[float]:
    """Round numbers that take in zero and both ends."""
    lowest, highest = min(lowest, 0), max(highest, 0.04)
    rough = (highest - lowest) / 5
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [round(step * n, 6) for n in range(math.floor(lowest / step), math.ceil(highest / step) + 1)]


class Trend(Chart):
    """A symbol for each game, and lines through their averages."""

    _CROWD = 60  # more symbols than this are drawn small and pale, so that the lines stand out

    def __init__(self, series: Curve, spoken: str) -> None:
        super().__init__(spoken, scaled(140))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._series = series
        every = [*series.values, *series.dashes]
        self._ticks = ticks(min(every), max(every))

    def paint(self, painter: QPainter, rect: QRectF, shades: Colours) -> None:
        series = self._series
        plot = self._paint_axes(painter, rect, shades)
        line, dashes = self._line(plot, series.line), self._line(plot, series.dashes)
        glow = QLinearGradient(plot.topLeft(), plot.bottomLeft())
        glow.setColorAt(0, _veiled(shades.gold, 0.42))
        glow.setColorAt(1, _veiled(shades.gold, 0.03))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        floor = [QPointF(end.x(), self._height(plot, 0)) for end in (line[-1], line[0])]
        painter.drawPolygon(QPolygonF([*line, *floor]))
        for symbol, points in ((Symbol.DASHES, dashes), (Symbol.LINE, line)):
            painter.setPen(_line_pen(symbol, shades))
            painter.drawPolyline(points)
        self._paint_games(painter, plot, shades)

    def _paint_games(self, painter: QPainter, plot: QRectF, shades: Colours) -> None:
        series = self._series
        crowded = len(series.values) > self._CROWD
        radius = scaled(5) * (0.55 if crowded else 0.9)
        painter.setOpacity(max(0.15, 0.6 * (self._CROWD / len(series.values)) ** 0.5) if crowded else 1)
        for point, symbol in zip(self._points(plot, series.values), series.symbols, strict=True):
            place = QRectF(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius)
            _paint_symbol(painter, place, symbol, shades)

    def _paint_axes(self, painter: QPainter, rect: QRectF, shades: Colours) -> QRectF:
        font, faint, tall = self.lettering(0.88), QColor(shades.faint), scaled(16)
        figures = [QLocale().toString(float(tick), "g", 6) for tick in self._ticks]
        left = max(text_width(font, figure) for figure in figures) + 8
        plot = rect.adjusted(left, tall / 2, -1, -tall - 4)
        for tick, figure in zip(self._ticks, figures, strict=True):
            y = round(self._height(plot, tick)) + 0.5
            painter.setPen(_pen(_veiled(shades.edge, 0.3) if tick else shades.edge))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            draw_text(painter, QRectF(0, y - tall / 2, left - 6, tall), figure, font, faint, RIGHT)
        first, last = self._series.dates
        below = QRectF(plot.left(), rect.bottom() - tall, plot.width(), tall)
        for date, side in [(first, CENTRE)] if first == last else [(first, LEFT), (last, RIGHT)]:
            draw_text(painter, below, date, font, faint, side)
        return plot.adjusted(scaled(8), 0, -scaled(8), 0)

    def _height(self, plot: QRectF, value: float) -> float:
        lowest, highest = self._ticks[0], self._ticks[-1]
        return plot.bottom() - plot.height() * (value - lowest) / (highest - lowest)

    def _line(self, plot: QRectF, values: Sequence[float]) -> list[QPointF]:
        """Level for a lone value. It has a point every few pixels, since more would blur the dashes."""
        points = self._points(plot, [*values, *values] if len(values) == 1 else values)
        return points[: -1 : max(1, int(4 * len(points) / plot.width()))] + points[-1:]

    def _points(self, plot: QRectF, values: Sequence[float]) -> list[QPointF]:
        last = len(values) - 1
        return [
            QPointF(plot.left() + plot.width() * (index / last if last else 0.5), self._height(plot, value))
            for index, value in enumerate(values)
        ]

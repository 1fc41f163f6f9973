"""A chart of a figure from game to game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QLocale, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QSizePolicy

from casino_desktop.features.progress.pages import charts
from casino_desktop.features.progress.pages.charts import Chart, Symbol
from casino_desktop.kit.look import CENTRE, LEFT, MUTED, RIGHT, Look, Type, draw_text, text_width


@dataclass(frozen=True)
class Curve:
    """What a trend shows. The sequences have an entry for each game."""

    values: Sequence[float]
    dates: tuple[str, str]  # of the first and the last
    line: Sequence[float]
    dashes: Sequence[float]


def ticks(lowest: float, highest: float) -> list[float]:
    """Round numbers that take in zero and both ends."""
    lowest, highest = min(lowest, 0), max(highest, 0.04)
    rough = (highest - lowest) / 5
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [round(step * n, 6) for n in range(math.floor(lowest / step), math.ceil(highest / step) + 1)]


class Trend(Chart):
    """A dot for each game, and lines through their averages."""

    def __init__(self, curve: Curve, spoken: str, look: Look) -> None:
        self._line_height = QFontMetricsF(look.font(Type.SMALL)).height()
        super().__init__(spoken, look, round(7 * self._line_height))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._curve = curve
        every = [*curve.values, *curve.dashes]
        self._ticks = ticks(min(every), max(every))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        plot = self._paint_axes(painter, rect)
        line, dashes = self._points(plot, self._curve.line), self._points(plot, self._curve.dashes)
        charts.paint_glow(painter, line, self._height(plot, 0))
        for symbol, points in ((Symbol.DASHES, dashes), (Symbol.LINE, line)):
            painter.setPen(charts.line_pen(symbol, self.look.unit))
            painter.drawPolyline(points)
        self._paint_games(painter, plot)

    def _paint_games(self, painter: QPainter, plot: QRectF) -> None:
        radius = 4 * self.look.unit
        for point in self._points(plot, self._curve.values):
            place = QRectF(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius)
            charts.paint_symbol(painter, place, Symbol.DOT, self.look)

    def _paint_axes(self, painter: QPainter, rect: QRectF) -> QRectF:
        font, tall, gap = self.look.font(Type.SMALL), self._line_height, self.look.px(8)
        figures = [QLocale().toString(float(tick), "g", 6) for tick in self._ticks]
        left = max(text_width(font, figure) for figure in figures) + gap
        plot = rect.adjusted(left, tall / 2, -1, -1.5 * tall)
        for tick, figure in zip(self._ticks, figures, strict=True):
            y = round(self._height(plot, tick)) + 0.5
            painter.setPen(charts.pen(charts.rule_colour(self.look) if tick else MUTED, self.look.unit))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            draw_text(painter, QRectF(0, y - tall / 2, left - gap, tall), figure, font, MUTED, RIGHT)
        first, last = self._curve.dates
        below = QRectF(plot.left(), rect.bottom() - tall, plot.width(), tall)
        for date, side in [(first, CENTRE)] if first == last else [(first, LEFT), (last, RIGHT)]:
            draw_text(painter, below, date, font, MUTED, side)
        return plot.adjusted(gap, 0, -gap, 0)

    def _height(self, plot: QRectF, value: float) -> float:
        lowest, highest = self._ticks[0], self._ticks[-1]
        return plot.bottom() - plot.height() * (value - lowest) / (highest - lowest)

    def _points(self, plot: QRectF, values: Sequence[float]) -> list[QPointF]:
        last = len(values) - 1
        return [
            QPointF(plot.left() + plot.width() * index / last, self._height(plot, value))
            for index, value in enumerate(values)
        ]

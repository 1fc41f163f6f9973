"""Charts of a person's points a round, accuracy and cost a move, from game to game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QLocale, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy

from casino_desktop.features.progress.pages import charts
from casino_desktop.features.progress.pages.charts import Chart, Symbol
from casino_desktop.features.progress.pages.parts import Tab
from casino_desktop.household.statistics import PlayedGame, running_average
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.labels import Text
from casino_desktop.kit.locale_text import day_of, decimal
from casino_desktop.kit.look import CENTRE, GOLD, LEFT, MUTED, RIGHT, Look, Type, draw_text, text_width

_CROWD = 60  # more symbols than this are drawn small and pale, so that the lines stand out


@dataclass(frozen=True)
class Curve:
    """What a trend shows. The sequences have an entry for each game, but `dashes` may be empty."""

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

    def __init__(self, curve: Curve, spoken: str, look: Look) -> None:
        self._line_height = QFontMetricsF(look.font(Type.SMALL)).height()
        super().__init__(spoken, look, round(10 * self._line_height))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self._curve = curve
        every = [*curve.values, *curve.dashes]
        self._ticks = ticks(min(every), max(every))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        plot = self._paint_axes(painter, rect)
        line, dashes = self._line(plot, self._curve.line), self._line(plot, self._curve.dashes)
        charts.paint_glow(painter, line, self._height(plot, 0))
        for symbol, points in ((Symbol.DASHES, dashes), (Symbol.LINE, line)):
            painter.setPen(charts.line_pen(symbol, self.look.unit))
            painter.drawPolyline(points)
        self._paint_games(painter, plot)

    def _paint_games(self, painter: QPainter, plot: QRectF) -> None:
        curve = self._curve
        crowded = len(curve.values) > _CROWD
        radius = self.look.unit * (2.8 if crowded else 4.5)
        painter.setOpacity(max(0.15, 0.6 * (_CROWD / len(curve.values)) ** 0.5) if crowded else 1)
        for point, symbol in zip(self._points(plot, curve.values), curve.symbols, strict=True):
            place = QRectF(point.x() - radius, point.y() - radius, 2 * radius, 2 * radius)
            charts.paint_symbol(painter, place, symbol, self.look)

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

    def _line(self, plot: QRectF, values: Sequence[float]) -> list[QPointF]:
        """The points of a line, a few pixels apart so that dashes stay clear.

        One value gives a level line.
        """
        points = self._points(plot, [*values, *values] if len(values) == 1 else values)
        return points[: -1 : max(1, int(4 * len(points) / max(1, plot.width())))] + points[-1:]

    def _points(self, plot: QRectF, values: Sequence[float]) -> list[QPointF]:
        last = len(values) - 1
        return [
            QPointF(plot.left() + plot.width() * (index / last if last else 0.5), self._height(plot, value))
            for index, value in enumerate(values)
        ]


def _span(games: int) -> int:
    """How many games an average covers: enough for a calm line, however many there are."""
    return min(games, 5 if games <= 40 else 10 if games <= 100 else 25 if games <= 400 else 50)


class TrendsTab(Tab):
    """The trends for one set of rules at a time, since a round is worth more in some than in others."""

    def layout(self) -> QLayout:
        name, choice = self.rules_choice(game.result.rules for game in self.career.games)
        games = [game for game in self.career.games if self.rules_name(game.result.rules) == name]
        keys = {
            Symbol.DOT: self.tr("A game"),
            Symbol.DIAMOND: self.tr("With hints or undo"),
            Symbol.LINE: self.tr("Recent average"),
            Symbol.DASHES: self.tr("Opponents' average"),
        }
        plates = self._points(games), *self._accuracy(games), self._costs(games)
        trends = self.side_by_side(*plates, shares=(1, 1, 1))
        return stack(choice, Grow(trends), self.legend(keys), gap=self.gap)

    def _points(self, games: Sequence[PlayedGame]) -> Plate:
        hint = self.tr("More is better.")
        if games[-1].result.rules.core.fewest:
            hint = self.tr("Fewer is better in these rules.")
        values, others = [game.points_a_round for game in games], [g.others_points_a_round for g in games]
        return self._trend(self.tr("Points per round"), hint, games, values, 1, others)

    def _accuracy(self, games: Sequence[PlayedGame]) -> list[Plate]:
        judged = [game for game in games if game.accuracy is not None]
        if not judged:
            return []
        title = self.tr("Accuracy")
        hint = self.tr("In per cent. At 100, every move is as good as the best.")
        return [self._trend(title, hint, judged, [game.accuracy or 0.0 for game in judged], 0)]

    def _costs(self, games: Sequence[PlayedGame]) -> Plate:
        title = self.tr("Points lost per move")
        reviewed = [(game, cost) for game in games if (cost := game.cost_a_move) is not None]
        if not reviewed:
            words = self.tr("Finish or review a game, and see here how near the best you played.")
            invitation = Text(words, self.look, colour=MUTED, align=CENTRE)
            return Plate(stack(self.heading(title), None, invitation, None, gap=self.gap), self.look)
        hint = self.tr("Fewer is better.")
        return self._trend(title, hint, [game for game, _ in reviewed], [cost for _, cost in reviewed], 2)

    def _trend(
        self,
        title: str,
        hint: str,
        games: Sequence[PlayedGame],
        values: Sequence[float],
        places: int,
        others: Sequence[float] = (),
    ) -> Plate:
        span = _span(len(values))
        line, dashes = running_average(values, span), running_average(others, span)
        symbols = [Symbol.DIAMOND if game.aided else Symbol.DOT for game in games]
        dates = day_of(games[0].result.finished), day_of(games[-1].result.finished)
        now = decimal(line[-1], places)
        sentences = [
            self.tr("{title}, over %n game(s) from {first} to {last}.", None, len(games)),
            self.tr("The average was {before} at first and is {now} now.") * (len(games) > span),
            self.tr("The lowest is {lowest} and the highest {highest}."),
            self.tr("The opponents' average is {others} now.") if others else "",
        ]
        spoken = " ".join(filter(None, sentences)).format(
            title=title,
            first=dates[0],
            last=dates[1],
            before=decimal(line[span - 1], places),
            now=now,
            lowest=decimal(min(values), places),
            highest=decimal(max(values), places),
            others=decimal(dashes[-1], places) if others else "",
        )
        covered = self.tr("Average of the last {number} games").format(number=span)
        words = stack(self.heading(title), self.note(covered if span > 1 else self.tr("From one game")))
        head = row(Grow(words), Text(now, self.look, Type.TITLE, GOLD, wrap=False), gap=self.gap)
        chart = Trend(Curve(values, symbols, dates, line, dashes), spoken, self.look)
        return Plate(stack(head, Grow(chart), self.note(hint), gap=self.look.px(8)), self.look)

"""A person's rating, from game to game, among those of the four levels."""

from bisect import bisect
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QSizePolicy

from casino_desktop.engine.seats import LEVELS
from casino_desktop.features.progress.pages import charts
from casino_desktop.features.progress.pages.charts import Chart, Symbol
from casino_desktop.household.rating import ANCHORS, Rating
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.look import CREAM, GOLD, LEFT, MUTED, Look, Type, draw_text, text_width
from casino_desktop.players.characters import usual_character
from casino_desktop.text.words import level_name, opponent_name

_BEYOND = 200  # the least rating that the room above the top rung, or below the lowest, stands for
_END_ROOM = 0.3  # that room, in rungs
_MOST_DOTS = 30


def rung_of(rating: float, course: Sequence[int]) -> float:
    """A rating's height on the ladder: 0 at the lowest level, and 1 more for each, whatever its rating."""
    anchors = [ANCHORS[level] for level in LEVELS]
    marks = [min(anchors[0] - _BEYOND, *course), *anchors, max(anchors[-1] + _BEYOND, *course)]
    rungs = [-_END_ROOM, *range(len(anchors)), len(anchors) - 1 + _END_ROOM]
    upper = min(bisect(marks, rating), len(marks) - 1)
    share = (rating - marks[upper - 1]) / (marks[upper] - marks[upper - 1])
    return rungs[upper - 1] + share * (rungs[upper] - rungs[upper - 1])


class Ladder(Chart):
    """It needs at least one rated game."""

    def __init__(self, rating: Rating, face: str, look: Look) -> None:
        self._rating, self._face = rating, face
        self._fonts = look.font(bold=True), look.font(Type.SMALL)
        self._lines = [QFontMetricsF(font).height() for font in self._fonts]
        super().__init__("", look, round(4.3 * max(sum(self._lines) + look.px(6), look.px(44))))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(self._spoken())

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        px, step = self.look.px, rect.height() / (len(LEVELS) + _END_ROOM)
        side, floor = min(step - px(6), px(64)), rect.bottom() - step * (1 + _END_ROOM) / 2
        words = max(
            text_width(font, text)
            for level in LEVELS
            for font, text in zip(self._fonts, self._captions(level), strict=True)
        )
        left = side + words + px(24)
        for rung, level in enumerate(LEVELS):
            y = floor - rung * step
            self._paint_level(painter, QRectF(0, y - side / 2, side, side), level, words)
            is_next = level == self._rating.opponent
            colour = charts.veiled(GOLD, 0.7) if is_next else charts.rule_colour(self.look)
            painter.setPen(charts.pen(colour, 1.3 * self.look.unit, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(left, y, rect.right(), y))
        radius, course = min(0.34 * step, px(24)), self._rating.course
        start, end = left + px(6), rect.right() - radius - px(6)
        heights = [floor - step * rung_of(rating, course) for rating in course]
        across = (end - start) / max(len(course) - 1, 5)
        points = [QPointF(start + across * index, y) for index, y in enumerate(heights)]
        if len(points) > 1:
            self._paint_course(painter, points, rect.bottom())
        centre = QPointF(max(points[-1].x(), start + radius), points[-1].y())
        self._paint_person(painter, centre, radius)

    def _captions(self, level: str) -> tuple[str, str]:
        return opponent_name(level), f"{level_name(level)} · {ANCHORS[level]}"

    def _paint_level(self, painter: QPainter, face: QRectF, level: str, width: float) -> None:
        paint_portrait(painter, face, usual_character(level))
        top = face.center().y() - sum(self._lines) / 2
        colours = GOLD if level == self._rating.opponent else CREAM, MUTED
        captions = self._captions(level)
        for text, font, height, colour in zip(captions, self._fonts, self._lines, colours, strict=True):
            room = QRectF(face.right() + self.look.px(10), top, width + 1, height)
            draw_text(painter, room, text, font, colour, LEFT)
            top += height

    def _paint_course(self, painter: QPainter, points: Sequence[QPointF], floor: float) -> None:
        unit = self.look.unit
        charts.paint_glow(painter, points, floor)
        painter.setPen(charts.line_pen(Symbol.LINE, unit))
        painter.drawPolyline(list(points))
        painter.setBrush(GOLD)
        for point in points if len(points) <= _MOST_DOTS else ():
            painter.drawEllipse(point, 1.8 * unit, 1.8 * unit)

    def _paint_person(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(charts.veiled(GOLD, 0.3))
        painter.drawEllipse(centre, radius, radius)
        inner = radius - self.look.px(3)
        face = QRectF(centre.x() - inner, centre.y() - inner, 2 * inner, 2 * inner)
        paint_portrait(painter, face, self._face)

    def _spoken(self) -> str:
        rungs = ", ".join(f"{opponent_name(level)} {ANCHORS[level]}" for level in LEVELS)
        spoken = self.tr("The ladder: {levels}.").format(levels=rungs)
        text = self.tr("The rating began at {first} and is {now} now. Its highest was {highest}.")
        course = self._rating.course
        return f"{spoken} {text.format(first=course[0], now=course[-1], highest=max(course))}"

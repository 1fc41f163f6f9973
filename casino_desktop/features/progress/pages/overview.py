"""A person's rating on the ladder, their next opponent, and what their rounds have brought."""

from bisect import bisect
from collections.abc import Callable, Sequence
from statistics import fmean

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath
from PySide6.QtWidgets import QLayout, QSizePolicy

from casino_desktop.coach.words.luck import lifetime_sentence
from casino_desktop.engine.seats import LEVELS
from casino_desktop.features.progress.pages import charts
from casino_desktop.features.progress.pages.charts import Chart, Symbol
from casino_desktop.features.progress.pages.parts import Tab, accuracy_figure, name_and_face, signed
from casino_desktop.household.person import Person
from casino_desktop.household.rating import ANCHORS, SETTLING_GAMES, Rating, chance
from casino_desktop.household.statistics import Rounds, luck_over, summed
from casino_desktop.kit.art.portraits import paint_portrait
from casino_desktop.kit.art.shapes import polygon
from casino_desktop.kit.boxes import Grow, Plate, as_widget, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.card_fan import card_emblem
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.locale_text import decimal
from casino_desktop.kit.look import CREAM, GOLD, LEFT, MUTED, NIGHT, Look, Type, draw_text, text_width
from casino_desktop.players.characters import usual_character
from casino_desktop.text.words import level_name, opponent_name

_BEYOND = 200  # the least rating that the room above the top rung, or below the lowest, stands for
_END_ROOM = 0.3  # that room, in rungs
_MOST_DOTS, _MOST_POINTS = 30, 100


def rung_of(rating: float, course: Sequence[int]) -> float:
    """A rating's height on the ladder: 0 at the lowest level, and 1 more for each, whatever its rating."""
    anchors = [ANCHORS[level] for level in LEVELS]
    marks = [min(anchors[0] - _BEYOND, *course), *anchors, max(anchors[-1] + _BEYOND, *course)]
    rungs = [-_END_ROOM, *range(len(anchors)), len(anchors) - 1 + _END_ROOM]
    upper = min(bisect(marks, rating), len(marks) - 1)
    share = (rating - marks[upper - 1]) / (marks[upper] - marks[upper - 1])
    return rungs[upper - 1] + share * (rungs[upper] - rungs[upper - 1])


class Ladder(Chart):
    def __init__(self, rating: Rating, face: str, look: Look) -> None:
        self._rating, self._face = rating, face
        self._fonts = look.font(bold=True), look.font(Type.SMALL)
        self._lines = [QFontMetricsF(font).height() for font in self._fonts]
        super().__init__("", look, round(4.3 * max(sum(self._lines) + look.px(6), look.px(50))))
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
        course = course[:: -(1 + len(course) // _MOST_POINTS)][::-1]  # thinned, keeping the latest
        start, end = left + px(6), rect.right() - radius - px(6)
        heights = [floor - step * rung_of(rating, course) for rating in course] or [floor + _END_ROOM * step]
        across = (end - start) / max(len(course) - 1, 5)
        points = [QPointF(start + across * index, y) for index, y in enumerate(heights)]
        if len(points) > 1:
            self._paint_course(painter, points, rect.bottom())
        if not course:
            foot, top = points[0] + QPointF(radius, 0), QPointF(end, floor - 3 * step)
            self._paint_way_up(painter, foot, top, radius)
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

    def _paint_way_up(self, painter: QPainter, foot: QPointF, top: QPointF, radius: float) -> None:
        """Paints dots that lead to a star, for someone who has no rating yet."""
        way, reach = QPainterPath(foot), QPointF((top.x() - foot.x()) / 2, 0)
        way.cubicTo(foot + reach, top - reach, top)
        dots = charts.pen(charts.veiled(GOLD, 0.75), 4 * self.look.unit)
        dots.setDashPattern([0.01, 3.2])
        painter.strokePath(way, dots)
        painter.setPen(charts.pen(NIGHT, self.look.unit))
        painter.setBrush(GOLD)
        painter.drawPolygon(polygon(top, radius, 10, inner=0.5))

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
        if course := self._rating.course:
            text = self.tr("The rating began at {first} and is {now} now. Its highest was {highest}.")
            spoken += " " + text.format(first=course[0], now=course[-1], highest=max(course))
        return spoken


_LATEST_GAMES = 10


class Overview(Tab):
    def layout(self, play: Callable[[Person, str], object]) -> QLayout:
        left = stack(Grow(self._rating()), gap=self.gap)
        if person := self.career.person:
            left.addWidget(self._opponent(lambda level: play(person, level)))
        top = self.side_by_side(as_widget(left), self._ladder(), shares=(4, 7))
        return stack(Grow(top), *self._skill_and_luck(), self._rounds(), gap=self.gap)

    def _rating(self) -> Plate:
        look, rating = self.look, self.career.rating
        name, face = name_and_face(self.career)
        words = stack(None, Name(name, look, Type.HEADING))
        if rating.games:
            figure = Text(str(rating.rating), look, Type.DISPLAY, GOLD, wrap=False)
            figure.setObjectName("rating")
            figure.setAccessibleName(self.tr("Rating {rating}").format(rating=rating.rating))
            words.addWidget(figure)
        else:
            words.addWidget(Text(self.tr("No rating yet"), look, Type.TITLE, GOLD))
        words.addWidget(Text(self._basis(), look, Type.BODY, MUTED))
        words.addStretch(1)
        return Plate(row(Portrait(face, look.px(112)), Grow(words), gap=look.px(16)), look)

    def _basis(self) -> str:
        rating = self.career.rating
        if not rating.games:
            return self.tr("One game is enough to get on the ladder.")
        if rating.games < SETTLING_GAMES:
            return self.tr("A first guess, from %n game(s)", None, rating.games)
        basis = self.tr("Rating from %n game(s)", None, rating.games)
        if rating.change:
            basis += "\n" + self.tr("{change} in the last one").format(change=signed(rating.change))
        return basis

    def _opponent(self, play: Callable[[str], object]) -> Plate:
        look, rating = self.look, self.career.rating
        level = rating.opponent
        title, about = (self.tr("A good start"), self.tr("The first rung of the ladder."))
        if rating.games:
            title = self.tr("Your next opponent")
            wins = min(9, max(1, round(10 * chance(rating.estimate, ANCHORS[level]))))
            about = self.tr("You would win about %n game(s) in 10.", None, wins)
        words = stack(None, self.heading(title), Text(about, look, Type.BODY, MUTED), None)
        head = row(Portrait(usual_character(level), look.px(56)), Grow(words), gap=look.px(12))
        label = self.tr("Play against {name}").format(name=opponent_name(level))
        button = FeltButton(label, look, None, lambda: play(level), primary=True, name="challenge")
        button.setAccessibleDescription(about)
        return Plate(stack(head, button, gap=look.px(6)), look, 12)

    def _ladder(self) -> Plate:
        ladder = Ladder(self.career.rating, name_and_face(self.career)[1], self.look)
        counted = self.tr("Games for two against a computer count, without help, a head start or open hands.")
        return Plate(stack(ladder, self.note(counted), gap=self.look.px(2)), self.look)

    def _skill_and_luck(self) -> list[QLayout]:
        games = self.career.games
        latest = [accuracy for game in games if (accuracy := game.accuracy) is not None][-_LATEST_GAMES:]
        if not latest:
            return []
        about = self.tr("Accuracy in your latest games")
        skill, fortune = self.figure(accuracy_figure(fmean(latest)), about), luck_over(games)
        if not fortune.rounds:
            return [stack(skill)]
        title = Text(self.tr("Your luck"), self.look, bold=True)
        luck = Plate(stack(None, title, Text(lifetime_sentence(fortune), self.look), None), self.look, 10)
        return [self.side_by_side(skill, luck, shares=(4, 7))]

    def _rounds(self) -> QLayout:
        look, rounds = self.look, self.career.rounds
        if not rounds:
            title = self.tr("These are waiting to be won")
            promise = self.tr("Finish a round, and your points, aces and casinos show here.")
            words = stack(None, self.heading(title), Text(promise, look), None)
            content = row(card_emblem("2S AC AD AH AS TD", look, 196, 82), Grow(words), gap=look.px(18))
            return stack(Plate(content, look))
        name, choice = self.rules_choice(game.rules for game in rounds)
        figures = self._figures(summed([game for game in rounds if self.rules_name(game.rules) == name]))
        in_one_row = self.is_wide and sum(figure.sizeHint().width() for figure in figures) < look.px(860)
        tiles = row(*figures, gap=self.gap) if in_one_row else self.columns(figures, 160)
        return stack(choice, tiles, gap=look.px(4))

    def _figures(self, rounds: Rounds) -> list[Plate]:
        points, haul, core = rounds.points, rounds.haul, rounds.rules.core
        best = min(points) if core.fewest else max(points)
        figures = [
            self.figure(decimal(len(points)), self.tr("Rounds played")),
            self.figure(decimal(sum(points) / len(points), 1), self.tr("Points per round")),
            self.figure(decimal(best), self.tr("Best round")),
        ]
        if not haul.rounds:  # format 1 of the statistics does not say who took what
            return figures
        for taken, words, card, in_a_round in (
            (haul.aces, self.tr("Aces"), "AS", 4),
            (haul.big_casinos, self.tr("Big casino"), "TD", 1),
            (haul.little_casinos, self.tr("Little casino"), "2S", 1),
        ):
            out_of = self.tr("of {all}").format(all=decimal(in_a_round * haul.rounds))
            figures.append(self.figure(decimal(taken), words, card_emblem(card, self.look, 38, 51), out_of))
        if core.sweeps or haul.sweeps:
            figures.append(self.figure(decimal(haul.sweeps), self.tr("Sweeps")))
        return figures

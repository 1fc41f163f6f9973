"""A person's points a round and cost a move, over time."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLayout

from casino_desktop.features.progress.pages.parts import Tab, date_of
from casino_desktop.features.progress.pages.trend import Curve, Trend
from casino_desktop.household.statistics import Played, running_average
from casino_desktop.kit.boxes import Plate, row, stack
from casino_desktop.kit.charts import Symbol
from casino_desktop.kit.labels import Text
from casino_desktop.kit.locale_text import decimal
from casino_desktop.kit.look import CENTRE, GOLD, MUTED, Type

translate = QCoreApplication.translate


def _span(games: int) -> int:
    """How many games an average covers: enough for a calm line, however many there are."""
    return min(games, 5 if games <= 40 else 10 if games <= 100 else 25 if games <= 400 else 50)


class TrendsTab(Tab):
    """It shows one set of rules at a time, since a round is worth more in some than in others."""

    def layout(self) -> QLayout:
        name, choice = self.rules_choice(game.result.rules for game in self.career.games)
        games = [game for game in self.career.games if self.rules_name(game.result.rules) == name]
        keys = {
            Symbol.DOT: translate("Statistics", "A game"),
            Symbol.DIAMOND: translate("Statistics", "With hints or undo"),
            Symbol.LINE: translate("Statistics", "Recent average"),
            Symbol.DASHES: translate("Statistics", "Opponents' average"),
        }
        charts = self.abreast(
            self._points(games), *self._accuracy(games), self._costs(games), shares=(1, 1, 1)
        )
        layout = stack(choice, charts, self.legend(keys), gap=self.gap)
        layout.setStretchFactor(charts, 1)
        return layout

    def _points(self, games: Sequence[Played]) -> Plate:
        hint = translate("Statistics", "More is better.")
        if games[-1].result.rules.core.fewest:
            hint = translate("Statistics", "Fewer is better in these rules.")
        values, others = [game.points_a_round for game in games], [g.others_points_a_round for g in games]
        return self._trend(translate("Statistics", "Points per round"), hint, games, values, 1, others)

    def _accuracy(self, games: Sequence[Played]) -> list[Plate]:
        judged = [game for game in games if game.accuracy is not None]
        if not judged:
            return []
        title = translate("Statistics", "Accuracy")
        hint = translate("Statistics", "In per cent. At 100, every move is as good as the best.")
        return [self._trend(title, hint, judged, [game.accuracy or 0.0 for game in judged], 0)]

    def _costs(self, games: Sequence[Played]) -> Plate:
        title = translate("Statistics", "Points lost per move")
        reviewed = [(game, cost) for game in games if (cost := game.cost_a_move) is not None]
        if not reviewed:
            words = translate(
                "Statistics", "Finish or review a game, and see here how near the best you played."
            )
            invitation = Text(words, self.look, colour=MUTED, align=CENTRE)
            return Plate(stack(self.heading(title), None, invitation, None, gap=self.gap), self.look)
        hint = translate("Statistics", "Fewer is better.")
        return self._trend(title, hint, [game for game, _ in reviewed], [cost for _, cost in reviewed], 2)

    def _trend(
        self,
        title: str,
        hint: str,
        games: Sequence[Played],
        values: Sequence[float],
        places: int,
        others: Sequence[float] = (),
    ) -> Plate:
        span = _span(len(values))
        line, dashes = running_average(values, span), running_average(others, span)
        symbols = [Symbol.DIAMOND if game.aided else Symbol.DOT for game in games]
        dates, now = (date_of(games[0]), date_of(games[-1])), decimal(line[-1], places)
        sentences = [
            translate("Statistics", "{title}, over %n game(s) from {first} to {last}.", None, len(games)),
            translate("Statistics", "The average was {before} at first and is {now} now.")
            * (len(games) > span),
            translate("Statistics", "The lowest is {lowest} and the highest {highest}."),
            translate("Statistics", "The opponents' average is {others} now.") if others else "",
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
        covered = translate("Statistics", "Average of the last {number} games").format(number=span)
        words = stack(
            self.heading(title), self.note(covered if span > 1 else translate("Statistics", "From one game"))
        )
        head = row(words, Text(now, self.look, Type.TITLE, GOLD, wrap=False), gap=self.gap)
        head.setStretch(0, 1)
        chart = Trend(Curve(values, symbols, dates, line, dashes), spoken, self.look)
        content = stack(head, chart, self.note(hint), gap=self.look.px(8))
        content.setStretch(1, 1)
        return Plate(content, self.look)

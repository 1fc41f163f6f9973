"""The page of a player's points a round and cost a move, over time."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame, QStackedWidget, QVBoxLayout, QWidget

from casino_desktop.control.statistics import Played, grouped, running_average
from casino_desktop.ui.kit.charts import Curve, Symbol, Trend
from casino_desktop.ui.kit.controls import Choice
from casino_desktop.ui.kit.dialog import beside, column, label, note, serif
from casino_desktop.ui.kit.look import CENTRE
from casino_desktop.ui.statistics.parts import RulesOf, date_of, decimal, equal_row, legend, tile


def _span(games: int) -> int:
    """How many games an average covers: enough for a calm line, however many there are."""
    return min(games, 5 if games <= 40 else 10 if games <= 100 else 25 if games <= 400 else 50)


class ProgressPage(QWidget):
    """It shows one set of rules at a time, since a round is worth more in some than in others."""

    def __init__(self, games: Sequence[Played], rules_of: RulesOf) -> None:
        super().__init__()
        self._groups = grouped(games, rules_of)
        self._charts = QStackedWidget()
        self.rules = Choice(self.tr("Rules"), {name: name for name in self._groups})
        self.rules.chosen.connect(self._show)
        self.setLayout(column(self.rules, self._charts, gap=6))
        most_played = next(iter(self._groups))
        self.rules.show_value(most_played)
        self._show(most_played)

    def _show(self, rules: str) -> None:
        games = self._groups[rules]
        keys = {
            Symbol.DOT: self.tr("A game"),
            Symbol.DIAMOND: self.tr("With hints or undo"),
            Symbol.LINE: self.tr("Recent average"),
            Symbol.DASHES: self.tr("Opponents' average"),
        }
        charts = equal_row(self._points(games), self._costs(games))
        layout = column(charts, legend(keys), gap=9)
        layout.setStretchFactor(charts, 1)
        page = QWidget()
        page.setLayout(layout)
        if before := self._charts.currentWidget():
            self._charts.removeWidget(before)
            before.deleteLater()
        self._charts.addWidget(page)

    def _points(self, games: Sequence[Played]) -> QFrame:
        fewest = games[-1].result.rules.core.fewest
        hint = self.tr("Fewer is better in these rules.") if fewest else self.tr("More is better.")
        values, others = [game.points_a_round for game in games], [g.others_points_a_round for g in games]
        return tile(self._trend(self.tr("Points per round"), hint, games, values, 1, others))

    def _costs(self, games: Sequence[Played]) -> QFrame:
        title = self.tr("Points lost per move")
        reviewed = [(game, cost) for game in games if (cost := game.cost_a_move) is not None]
        if not reviewed:
            invitation = note(self.tr("Review a finished game, and see here how near the best you played."))
            invitation.setAlignment(CENTRE)
            invitation.setMargin(20)
            content = column(label(title, bold=True))
            content.addWidget(invitation, 1)
            return tile(content)
        hint = self.tr("In reviewed games. Fewer is better.")
        return tile(self._trend(title, hint, [g for g, _ in reviewed], [cost for _, cost in reviewed], 2))

    def _trend(
        self,
        title: str,
        hint: str,
        games: Sequence[Played],
        values: Sequence[float],
        places: int,
        others: Sequence[float] = (),
    ) -> QVBoxLayout:
        span = _span(len(values))
        line, dashes = running_average(values, span), running_average(others, span)
        symbols = [Symbol.DIAMOND if game.aided else Symbol.DOT for game in games]
        dates = date_of(games[0]), date_of(games[-1])
        now = decimal(line[-1], places)
        spoken = [
            self.tr("{title}, over %n game(s) from {first} to {last}.", None, len(games)),
            self.tr("The average was {before} at first and is {now} now.") if len(games) > span else "",
            self.tr("The lowest is {lowest} and the highest {highest}."),
            self.tr("The opponents' average is {others} now.") if others else "",
        ]
        text = " ".join(filter(None, spoken)).format(
            title=title,
            first=dates[0],
            last=dates[1],
            before=decimal(line[span - 1], places),
            now=now,
            lowest=decimal(min(values), places),
            highest=decimal(max(values), places),
            others=decimal(dashes[-1], places) if others else "",
        )
        figure = label(now, "accent")
        figure.setFont(serif(30))
        figure.setWordWrap(False)
        average = self.tr("Average of the last {number} games") if span > 1 else self.tr("From one game")
        covered = note(average.format(number=span))
        head = beside(column(label(title, bold=True), covered, gap=0), figure)
        content = column(head, gap=4)
        content.addWidget(Trend(Curve(values, symbols, dates, line, dashes), text), 1)
        content.addWidget(note(hint))
        return content

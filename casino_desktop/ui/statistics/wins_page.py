"""The page of a player's games, wins and streaks."""

from collections.abc import Sequence

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from casino_desktop.control.statistics import Played, Wins, grouped, streaks
from casino_desktop.engine.seats import LEVELS, PERSON
from casino_desktop.players.characters import usual_character
from casino_desktop.text.words import level_name, opponent_name
from casino_desktop.ui.kit.charts import Bar, Bars, Ring, Run, Symbol
from casino_desktop.ui.kit.dialog import GAP, beside, column, label, note, serif
from casino_desktop.ui.statistics.parts import RulesOf, equal_row, legend, outcome, tile

_LATEST = 20


class WinsPage(QWidget):
    def __init__(self, games: Sequence[Played], rules_of: RulesOf) -> None:
        super().__init__()
        levels = {level: list[Played]() for level in LEVELS} | grouped(games, lambda game: game.level)
        by_level = [
            self._bar(self._opponent(level), group, usual_character(level)) for level, group in levels.items()
        ]
        by_rules = [self._bar(name, group) for name, group in grouped(games, rules_of).items()]
        charts = equal_row(
            self._bars(self.tr("Wins by opponent"), by_level), self._bars(self.tr("Wins by rules"), by_rules)
        )
        keys = {
            Symbol.SOLID: self.tr("Won"),
            Symbol.STRIPED: self.tr("Won with hints or undo"),
            Symbol.CROSS: self.tr("Lost"),
        }
        layout = column(self._figures(games), self._latest(games), charts, legend(keys), gap=9)
        layout.setStretchFactor(charts, 1)
        self.setLayout(layout)

    def _opponent(self, level: str) -> str:
        if level == PERSON:
            return self.tr("Other people")
        return f"{opponent_name(level)} ({level_name(level)})"

    def _figures(self, games: Sequence[Played]) -> QHBoxLayout:
        wins, (now, best) = Wins.of(games), streaks(games)
        share = wins.won / wins.games
        ring = Ring(share, self.tr("{number}%").format(number=round(100 * share)))
        return equal_row(
            self._figure(wins.games, self.tr("Games played")),
            self._figure(wins.won, self.tr("Games won"), ring),
            self._figure(now, self.tr("Wins in a row now")),
            self._figure(best, self.tr("Most wins in a row")),
        )

    def _figure(self, number: int, words: str, ring: Ring | None = None) -> QFrame:
        figure = label(QLocale().toString(number), "accent")
        figure.setFont(serif(30))
        figure.setAccessibleName(f"{words}: {number}")
        row = beside(column(figure, note(words), gap=0), *([ring] if ring else []))
        row.setSpacing(0)
        return tile(row)

    def _latest(self, games: Sequence[Played]) -> QHBoxLayout:
        latest = games[-_LATEST:]
        symbols = [
            (Symbol.STRIPED if game.aided else Symbol.SOLID) if game.won else Symbol.CROSS for game in latest
        ]
        title = label(self.tr("Latest games, oldest first"), "note")
        title.setWordWrap(False)
        row = QHBoxLayout()
        row.setContentsMargins(2, 0, 0, 0)
        row.setSpacing(GAP)
        row.addWidget(title)
        row.addWidget(Run(symbols, ", ".join(map(outcome, latest))), 1)
        return row

    def _bar(self, name: str, games: Sequence[Played], portrait: str = "") -> tuple[Bar, str]:
        """A bar, and what is read aloud for it."""
        if not games:
            spoken = self.tr("{name}: not played yet.").format(name=name)
            return Bar(name, self.tr("not played yet"), None, portrait), spoken
        wins = Wins.of(games)
        figure = self.tr("{won} of {games}").format(won=wins.won, games=wins.games)
        spoken = (
            self.tr("{name}: won {won} of {games}, {aided} with hints or undo.")
            if wins.aided
            else self.tr("{name}: won {won} of {games}.")
        ).format(name=name, won=wins.won, games=wins.games, aided=wins.aided)
        shares = (wins.won - wins.aided) / wins.games, wins.aided / wins.games
        return Bar(name, figure, shares, portrait), spoken

    def _bars(self, title: str, bars: Sequence[tuple[Bar, str]]) -> QFrame:
        chart = Bars([bar for bar, _ in bars], " ".join(spoken for _, spoken in bars))
        content = column(label(title, bold=True), chart, gap=6)
        content.addStretch()
        return tile(content)

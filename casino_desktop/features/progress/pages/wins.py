"""A person's games, wins and streaks."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.seats import LEVELS, PERSON
from casino_desktop.features.progress.pages.charts import Bar, Ring, Run, Symbol
from casino_desktop.features.progress.pages.parts import Tab, outcome
from casino_desktop.household.statistics import PlayedGame, WinRecord, grouped, streaks
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.labels import Portrait, Text
from casino_desktop.kit.locale_text import decimal
from casino_desktop.kit.look import MUTED, RIGHT
from casino_desktop.players.characters import usual_character
from casino_desktop.text.words import level_name, opponent_name

translate = QCoreApplication.translate

_LATEST = 30


class WinsTab(Tab):
    def layout(self) -> QLayout:
        games = self.career.games
        levels = {level: list[PlayedGame]() for level in LEVELS} | grouped(games, lambda game: game.level)
        by_level = [self._against(level, group) for level, group in levels.items()]
        rules = grouped(games, lambda game: self.rules_name(game.result.rules))
        by_rules = [self._bar(self.rules_label(name), group) for name, group in rules.items()]
        charts = self.side_by_side(
            self._bars(translate("Statistics", "Wins by opponent"), by_level),
            self._bars(translate("Statistics", "Wins by rules"), by_rules),
        )
        keys = {
            Symbol.SOLID: translate("Statistics", "Won"),
            Symbol.STRIPED: translate("Statistics", "Won with hints or undo"),
            Symbol.CROSS: translate("Statistics", "Lost"),
        }
        return stack(self._figures(games), self._latest(games), Grow(charts), self.legend(keys), gap=self.gap)

    def _figures(self, games: Sequence[PlayedGame]) -> QWidget:
        wins, (now, best) = WinRecord.of(games), streaks(games)
        share = wins.won / wins.games
        ring = Ring(share, translate("Statistics", "{number}%").format(number=round(100 * share)), self.look)
        figures = [
            self.figure(decimal(wins.games), translate("Statistics", "Games played")),
            self.figure(decimal(wins.won), translate("Statistics", "Games won"), ring),
            self.figure(decimal(now), translate("Statistics", "Wins in a row now")),
            self.figure(decimal(best), translate("Statistics", "Most wins in a row")),
        ]
        return self.columns(figures, 170)

    def _latest(self, games: Sequence[PlayedGame]) -> Plate:
        latest = games[-_LATEST:]
        symbols = [
            (Symbol.STRIPED if game.aided else Symbol.SOLID) if game.won else Symbol.CROSS for game in latest
        ]
        run = Run(symbols, ", ".join(map(outcome, latest)), self.look)
        title = self.note(translate("Statistics", "Latest games, oldest first"))
        return Plate(stack(title, run, gap=self.look.px(4)), self.look, 10)

    def _against(self, level: str, games: Sequence[PlayedGame]) -> QLayout:
        is_people = level == PERSON
        name = (
            translate("Statistics", "Other people")
            if is_people
            else f"{opponent_name(level)} ({level_name(level)})"
        )
        face = Portrait(usual_character(level), self.look.px(40))
        return row(face, self._bar(Text(name, self.look, bold=True), games), gap=self.gap)

    def _bar(self, name: Text, games: Sequence[PlayedGame]) -> QLayout:
        wins, shares = WinRecord.of(games), None
        figure = translate("Statistics", "not played yet")
        spoken = translate("Statistics", "{name}: not played yet.")
        if games:
            shares = (wins.won - wins.aided) / wins.games, wins.aided / wins.games
            figure = translate("Statistics", "{won} of {games}").format(**vars(wins))
            spoken = translate("Statistics", "{name}: won {won} of {games}.")
        if wins.aided:
            spoken = translate("Statistics", "{name}: won {won} of {games}, {aided} with hints or undo.")
        words = row(Grow(name), Text(figure, self.look, colour=MUTED, align=RIGHT, wrap=False), gap=self.gap)
        bar = Bar(shares, spoken.format(name=name.text(), **vars(wins)), self.look)
        return stack(words, bar, gap=self.look.px(3))

    def _bars(self, title: str, bars: Sequence[QLayout]) -> Plate:
        return Plate(stack(self.heading(title), *bars, None, gap=self.look.px(9)), self.look)

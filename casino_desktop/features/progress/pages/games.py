"""A person's finished games: their wins and streaks, and the list of them all."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout, QWidget

from casino_desktop.engine.record import HINT, UNDO
from casino_desktop.engine.seats import LEVELS, PERSON
from casino_desktop.features.progress.pages.charts import Bar, Ring, Run, Symbol
from casino_desktop.features.progress.pages.parts import Tab, accuracy_figure, outcome, signed
from casino_desktop.household.statistics import PlayedGame, WinRecord, grouped, streaks
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.locale_text import breakable, day_of, decimal
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, MUTED, RIGHT, Type
from casino_desktop.players.characters import characters_at, usual_character
from casino_desktop.text.words import joined, level_name, opponent_name, seat_names

_LATEST = 30


class WinsTab(Tab):
    def layout(self) -> QLayout:
        games = self.career.games
        levels = {level: list[PlayedGame]() for level in LEVELS} | grouped(games, lambda game: game.level)
        by_level = [self._against(level, group) for level, group in levels.items()]
        rules = grouped(games, lambda game: self.rules_name(game.result.rules))
        by_rules = [self._bar(self.rules_label(name), group) for name, group in rules.items()]
        charts = self.side_by_side(
            self._bars(self.tr("Wins by opponent"), by_level),
            self._bars(self.tr("Wins by rules"), by_rules),
        )
        keys = {
            Symbol.SOLID: self.tr("Won"),
            Symbol.STRIPED: self.tr("Won with hints or undo"),
            Symbol.CROSS: self.tr("Lost"),
        }
        return stack(self._figures(games), self._latest(games), Grow(charts), self.legend(keys), gap=self.gap)

    def _figures(self, games: Sequence[PlayedGame]) -> QWidget:
        wins, (now, best) = WinRecord.of(games), streaks(games)
        share = wins.won / wins.games
        ring = Ring(share, self.tr("{number}%").format(number=round(100 * share)), self.look)
        figures = [
            self.figure(decimal(wins.games), self.tr("Games played")),
            self.figure(decimal(wins.won), self.tr("Games won"), ring),
            self.figure(decimal(now), self.tr("Wins in a row now")),
            self.figure(decimal(best), self.tr("Most wins in a row")),
        ]
        return self.columns(figures, 170)

    def _latest(self, games: Sequence[PlayedGame]) -> Plate:
        latest = games[-_LATEST:]
        symbols = [(Symbol.STRIPED if g.aided else Symbol.SOLID) if g.won else Symbol.CROSS for g in latest]
        run = Run(symbols, ", ".join(map(outcome, latest)), self.look)
        title = self.note(self.tr("Latest games, oldest first"))
        return Plate(stack(title, run, gap=self.look.px(4)), self.look, 10)

    def _against(self, level: str, games: Sequence[PlayedGame]) -> QLayout:
        name = self.tr("Other people") if level == PERSON else f"{opponent_name(level)} ({level_name(level)})"
        face = Portrait(usual_character(level), self.look.px(40))
        return row(face, self._bar(Text(name, self.look, bold=True), games), gap=self.gap)

    def _bar(self, name: Text, games: Sequence[PlayedGame]) -> QLayout:
        wins, shares = WinRecord.of(games), None
        figure = self.tr("not played yet")
        spoken = self.tr("{name}: not played yet.")
        if games:
            shares = (wins.won - wins.aided) / wins.games, wins.aided / wins.games
            figure = self.tr("{won} of {games}").format(**vars(wins))
            spoken = self.tr("{name}: won {won} of {games}.")
        if wins.aided:
            spoken = self.tr("{name}: won {won} of {games}, {aided} with hints or undo.")
        words = row(Grow(name), Text(figure, self.look, colour=MUTED, align=RIGHT, wrap=False), gap=self.gap)
        bar = Bar(shares, spoken.format(name=name.text(), **vars(wins)), self.look)
        return stack(words, bar, gap=self.look.px(3))

    def _bars(self, title: str, bars: Sequence[QLayout]) -> Plate:
        return Plate(stack(self.heading(title), *bars, None, gap=self.look.px(9)), self.look)


ON_A_PAGE = 10


class GamesTab(Tab):
    """Lists the games, the latest first, a page at a time."""

    def layout(self, review: Callable[[PlayedGame], object]) -> QLayout:
        first = self._page * ON_A_PAGE
        shown = self.career.games[::-1][first : first + ON_A_PAGE]
        return stack(self.columns([self._entry(game, review) for game in shown], 420), None)

    def pager(self) -> QLayout | None:
        if not self._last_page:
            return None
        games, page = len(self.career.games), self._page
        where = self.tr("{first}–{last} of {all}")
        where = where.format(first=page * ON_A_PAGE + 1, last=min(games, (page + 1) * ON_A_PAGE), all=games)
        return row(
            None,
            self._page_button(self.tr("Newest"), "newest", 0),
            self._page_button(self.tr("Newer"), "newer", page - 1),
            Text(where, self.look, colour=MUTED, align=CENTRE, wrap=False),
            self._page_button(self.tr("Older"), "older", page + 1),
            self._page_button(self.tr("Oldest"), "oldest", self._last_page),
            None,
            gap=self.look.px(4),
        )

    @property
    def _last_page(self) -> int:
        return (len(self.career.games) - 1) // ON_A_PAGE

    @property
    def _page(self) -> int:
        return min(self.progress.list_page, self._last_page)

    def _page_button(self, words: str, key: str, page: int) -> FeltButton:
        def turn() -> None:
            self.progress.list_page = page
            if page in (0, self._last_page):  # this button is about to be disabled, so the focus turns back
                button.setObjectName("newer" if page else "older")
            self.rebuild_soon()

        button = FeltButton(words, self.look, None, turn, name=key)
        button.setEnabled(page != self._page and 0 <= page <= self._last_page)
        return button

    def _entry(self, game: PlayedGame, review: Callable[[PlayedGame], object]) -> Plate:
        look, result = self.look, game.result
        scores = list(result.scores)
        scores.insert(0, scores.pop(game.side))
        title = f"{outcome(game)} {'–'.join(map(str, scores))}"
        names = seat_names(result.seats)
        against = joined(names[seat] for seat in game.opponents)
        rules, details = (
            self.rules_name(result.rules),
            " · ".join([day_of(result.finished), *self._terms(game)]),
        )
        words = stack(
            None,
            Text(title, look, Type.HEADING, GOLD if game.won else CREAM, bold=True),
            row(Name(against, look), None),
            self.note(breakable(f"{rules} · {details}")),
            None,
        )
        button = FeltButton(self.tr("Review"), look, None, lambda: review(game), name=f"review-{result.id}")
        spoken = self.tr("Review: {result} against {names}")
        button.setAccessibleName(f"{spoken.format(result=title, names=against)}. {rules} · {details}")
        rival = next(seat for seat in game.opponents if result.seats[seat].kind == game.level)
        face = Portrait(characters_at(result.seats)[rival], look.px(58))
        return Plate(row(face, Grow(words), button, gap=look.px(12)), look, 9)

    def _terms(self, game: PlayedGame) -> list[str]:
        change = None
        accuracy = accuracy_figure(game.accuracy or 0)
        terms = (
            (change is not None, self.tr("Rating {rating}").format(rating=signed(change or 0))),
            (game.accuracy is not None, self.tr("Accuracy {figure}").format(figure=accuracy)),
            (HINT in game.aids, self.tr("Hints")),
            (UNDO in game.aids, self.tr("Undo")),
            (game.result.head_start, self.tr("Head start")),
            (game.result.open_hands, self.tr("Open hands")),
        )
        return [words for applies, words in terms if applies]

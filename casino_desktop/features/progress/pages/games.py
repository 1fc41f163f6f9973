"""A person's finished games, the latest first, a page at a time."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QLayout

from casino_desktop.engine.record import HINT, UNDO
from casino_desktop.features.progress.pages.parts import Tab, accuracy_figure, date_of, outcome, signed
from casino_desktop.household.statistics import PlayedGame
from casino_desktop.kit.boxes import Grow, Plate, row, stack
from casino_desktop.kit.buttons import FeltButton
from casino_desktop.kit.labels import Name, Portrait, Text
from casino_desktop.kit.locale_text import breakable
from casino_desktop.kit.look import CENTRE, CREAM, GOLD, MUTED, Type
from casino_desktop.players.characters import characters_at
from casino_desktop.text.words import joined, seat_names

translate = QCoreApplication.translate

ON_A_PAGE = 10


class GamesTab(Tab):
    def layout(self, review: Callable[[PlayedGame], object]) -> QLayout:
        first = self._page * ON_A_PAGE
        shown = self.career.games[::-1][first : first + ON_A_PAGE]
        return stack(self.columns([self._entry(game, review) for game in shown], 420), None)

    def pager(self) -> QLayout | None:
        if not self._last_page:
            return None
        games, page = len(self.career.games), self._page
        where = translate("Statistics", "{first}–{last} of {all}")
        where = where.format(first=page * ON_A_PAGE + 1, last=min(games, (page + 1) * ON_A_PAGE), all=games)
        return row(
            None,
            self._page_button(translate("Statistics", "Newest"), "newest", 0),
            self._page_button(translate("Statistics", "Newer"), "newer", page - 1),
            Text(where, self.look, colour=MUTED, align=CENTRE, wrap=False),
            self._page_button(translate("Statistics", "Older"), "older", page + 1),
            self._page_button(translate("Statistics", "Oldest"), "oldest", self._last_page),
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
        rules, details = self.rules_name(result.rules), " · ".join([date_of(game), *self._terms(game)])
        words = stack(
            None,
            Text(title, look, Type.HEADING, GOLD if game.won else CREAM, bold=True),
            row(Name(against, look), None),
            self.note(breakable(f"{rules} · {details}")),
            None,
        )
        button = FeltButton(
            translate("Statistics", "Review"), look, None, lambda: review(game), name=f"review-{result.id}"
        )
        spoken = translate("Statistics", "Review: {result} against {names}")
        button.setAccessibleName(f"{spoken.format(result=title, names=against)}. {rules} · {details}")
        rival = next(seat for seat in game.opponents if result.seats[seat].kind == game.level)
        content = row(
            Portrait(characters_at(result.seats)[rival], look.px(58)), Grow(words), button, gap=look.px(12)
        )
        return Plate(content, look, 9)

    def _terms(self, game: PlayedGame) -> list[str]:
        change = self.career.rating_changes.get(game.result.id)
        terms = (
            (
                change is not None,
                translate("Statistics", "Rating {rating}").format(rating=signed(change or 0)),
            ),
            (
                game.accuracy is not None,
                translate("Statistics", "Accuracy {figure}").format(
                    figure=accuracy_figure(game.accuracy or 0)
                ),
            ),
            (HINT in game.aids, translate("Statistics", "Hints")),
            (UNDO in game.aids, translate("Statistics", "Undo")),
            (game.result.head_start, translate("Statistics", "Head start")),
            (game.result.open_hands, translate("Statistics", "Open hands")),
        )
        return [words for applies, words in terms if applies]

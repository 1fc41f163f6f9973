"""Opens the coach's pages. Each is imported when first wanted, which keeps the launch quick."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from casino_desktop.engine import Game

if TYPE_CHECKING:
    from casino_desktop.storage.results import Results
    from casino_desktop.ui.app.window import Window


class CoachOpener:
    def __init__(self, window: Window) -> None:
        self._window, self._services = window, window.services

    @cached_property
    def results(self) -> Results:
        from casino_desktop.storage.results import Results

        results = Results(self._window)
        results.save_failed.connect(self._window.notices.statistics_not_saved)
        return results

    def lessons(self) -> None:
        from casino_desktop.ui.lessons.lesson_page import LessonPage

        self._services.preferences.update(lessons_offered=True)
        page = LessonPage(self._services)
        page.play_wanted.connect(self._window.first_game)
        self._window.pages.visit(page)

    def can_review(self) -> bool:
        return bool(self._window.match and self._window.match.game.move_count)

    def review_latest(self) -> None:
        if match := self._window.match:
            self.review(max(index for index, moves in enumerate(match.game.record.moves) if moves))

    def review(self, round_index: int) -> None:
        """Of the game on the table, which waits behind the review."""
        if match := self._window.match:
            self.review_game(match.game, round_index, counts=not match.one_round)

    def review_game(self, game: Game, round_index: int, counts: bool) -> None:
        from casino_desktop.ui.review.review_page import ReviewPage

        page = ReviewPage(self._services, game, round_index)
        if counts:
            page.judged.connect(self.results.note_costs)
        self._window.pages.push(page)

    def puzzles(self) -> None:
        from casino_desktop.ui.puzzles.puzzle_page import PuzzlePage

        self._window.pages.visit(PuzzlePage(self._services))

    def daily_deal(self) -> None:
        from casino_desktop.ui.daily.daily_page import DailyPage

        self._window.pages.visit(DailyPage(self._services))

    def statistics(self) -> None:
        from casino_desktop.ui.statistics.statistics_dialog import StatisticsDialog

        dialog = StatisticsDialog(self.results, self._services.preferences.now, self._window)
        dialog.review_wanted.connect(lambda game: self.review_game(game, 0, counts=True))
        dialog.open()

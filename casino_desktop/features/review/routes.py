"""Opens the review of a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.household.services import Services
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Routes

if TYPE_CHECKING:
    from casino_desktop.features.review.controllers.review import Review
    from casino_desktop.host.transcript import Transcript
    from casino_desktop.table.controller import TableController


class ReviewRoutes(Routes):
    def __init__(self, services: Services, pages: Pages, game: GameRoutes) -> None:
        super().__init__(services, pages)
        self._game = game
        game.review_wanted.connect(self.show_latest)

    def show_latest(self, round_index: int | None = None) -> None:
        """Reviews the game on the table, which waits behind the review."""
        if (client := self._game.client) and self._game.can_look_back():
            transcript = client.for_review()
            index = len(transcript.rounds) - 1 if round_index is None else round_index
            review = self.show(transcript, index, not client.snapshot.one_round, client.table)
            review.hinted.connect(client.note_hint)

    def show(
        self, transcript: Transcript, round_index: int, counts: bool, played_on: TableController | None = None
    ) -> Review:
        """Reviews any game, with its cards where they lay on the table that it was `played_on`.

        With `counts`, what the coach finds goes into the statistics.
        """
        from casino_desktop.features.review.controllers.review import Review
        from casino_desktop.features.review.pages.review_page import ReviewPage

        judging, clock = self._game.games.judging, self._services.clock
        review = Review(self._preferences, judging, clock, transcript, round_index, counts)
        if played_on:
            review.table.arrange_like(played_on)

        def make() -> ReviewPage:
            page = ReviewPage(review)
            page.another_try_wanted.connect(lambda: self._another_try(review))
            return page

        self._pages.push(make, review)
        return review

    def _another_try(self, review: Review) -> None:
        client = self._game.another_try(review.transcript, review.round_index, review.index, review.seat)
        if not review.positions[-1].is_over:  # the player's cards here may be those of the real game
            client.hinted.connect(review.hinted)
            client.reviewed.connect(review.hinted)

"""Opens the review of a game."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from casino_desktop.engine.seats import attended
from casino_desktop.features.play.routes import GameRoutes
from casino_desktop.household.person import seat_of
from casino_desktop.household.services import Services
from casino_desktop.kit.page_stack import Pages
from casino_desktop.kit.routes import Routes

if TYPE_CHECKING:
    from casino_desktop.features.play.controllers.game_client import GameClient
    from casino_desktop.features.review.controllers.review import Review
    from casino_desktop.host.transcript import Transcript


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
            review = self.show(transcript, index, not client.snapshot.one_round, client)
            review.hinted.connect(client.note_hint)

    def show(
        self, transcript: Transcript, round_index: int, counts: bool, client: GameClient | None = None
    ) -> Review:
        """Reviews any game, for the person playing if they took part.

        With `counts`, what the coach finds goes into the statistics. If the game is that of a `client`, its
        cards lie as they did there, and the review is for someone at this screen.
        """
        from casino_desktop.features.review.controllers.review import Review
        from casino_desktop.features.review.pages.review_page import ReviewPage

        judging, clock = self._game.games.judging, self._services.clock
        seats = client.host.attended if client else attended(transcript.seats)
        own = seat_of(transcript.seats, self._preferences.now.person.id)
        seat = own if own is not None and own in seats else seats[0]
        review = Review(self._preferences, judging, clock, transcript, round_index, seat, counts)
        if client:
            review.table.arrange_like(client.table)

        def make() -> ReviewPage:
            page = ReviewPage(review)
            page.another_try_wanted.connect(partial(self._another_try, review))
            return page

        self._pages.push(make, review)
        return review

    def _another_try(self, review: Review, round_index: int, index: int) -> None:
        client = self._game.another_try(review.transcript, round_index, index, review.seat)
        if not review.transcript.rounds[round_index][
            -1
        ].is_over:  # the player's cards here may be those of the real game
            client.hinted.connect(review.hinted)
            client.reviewed.connect(review.hinted)

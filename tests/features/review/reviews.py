"""Games to review, and the way to a review that is done."""

from casino_desktop import players
from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from tests.support.driver import flush

SEATS = (Seat(), Seat.of("casual"))


def played(rules, seats, moves):
    game, bot = Game.new(rules, seed=3, seats=seats), players.create("beginner")
    for _ in range(moves):
        game.play(bot.choose(game.position.view(game.position.turn)))
    return game


def finish(player):
    """Lets the coach do all that it has been asked for."""
    flush()
    while player.window.navigator.game.games.judging.is_busy:
        flush()
    flush()


def told(player, game, round_index=0):
    page = player.review(game, round_index, counts=True)
    finish(player)
    return page


def opened(player, game, round_index=0):
    """At its moves."""
    page = told(player, game, round_index)
    if page.review.shows_story:
        player.press("moves")
        finish(player)
    return page


def costing(costs):
    """By the move's number in its round. A negative cost is a gain."""
    return lambda view, move: costs.get(len(view.steps) + 1, 0)

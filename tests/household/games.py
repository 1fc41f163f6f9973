"""Games for the tests of the library, played as a host would play them."""

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.household.person import Person
from tests.engine.generate import play_on

SEATS = Person().seat, Seat.of("casual")


def begun(seed, moves=4, rules="classic", seats=SEATS, **terms):
    return play_on(Game.new(rules, seed=seed, seats=seats, **terms), moves)


def won(seed=1, **terms):
    return begun(seed, None, "classic target:3", **terms)


def play(app, game, moves=None, seed=0):
    """Opens a game, plays so many moves or to its end, and saves it."""
    app.saver.save(game)
    play_on(game, moves, seed)
    app.clock.advance(60)
    if game.winner is not None:
        app.saver.finish(game, app.clock.now())
    app.saver.save(game)
    return game


def entries(app, who=None):
    app.library.catch_up()
    app.clock.advance(0)
    return app.library.entries(who, count=999)


def listed(app, who=None):
    """The seed and the number of moves of each listed game."""
    return sorted((app.library.load(entry.key).record.seed, entry.moves) for entry in entries(app, who))

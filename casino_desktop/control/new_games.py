"""The games that one click starts."""

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.storage.settings import Settings


def as_last_chosen(settings: Settings, seed: int | None = None) -> Game:
    return Game.new(settings.rules, seed=seed, seats=settings.seats)


def after_lessons(settings: Settings) -> Game:
    """The rules that the lessons taught, against the gentlest opponent."""
    return Game.new(settings.rules, seats=[Seat(), *[Seat.of("beginner")] * (len(settings.seats) - 1)])


def rematch(game: Game) -> Game:
    return game.rematch()

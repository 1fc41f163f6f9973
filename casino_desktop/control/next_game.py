"""The game that Play starts."""

from casino_desktop.engine.game import Game
from casino_desktop.storage.settings import Settings


def next_game(settings: Settings, seed: int | None = None) -> Game:
    """With the players and the rules last chosen."""
    return Game.new(
        settings.rules,
        seed=seed,
        seats=settings.seats,
        best_of=settings.best_of,
        head_start=settings.head_start,
        open_hands=settings.open_hands,
    )

"""What a computer player is, and how to get one."""

from typing import Protocol

from casino_desktop.engine.moves import Move
from casino_desktop.engine.seats import LEVELS
from casino_desktop.engine.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


def create(level: str, seed: int = 0) -> Bot:
    """Makes a computer player, whose choice depends on the level, the seed and the view alone."""
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a level; the levels are {', '.join(LEVELS)}")
    # Imported late, because only a process that thinks needs the search.
    from casino_desktop.players import levels

    return levels.create(level, seed)


def choose(level: str, view: View) -> Move:
    """Chooses a computer's move in the app. It does not use the game's seed, which gives the deck away."""
    return create(level, seed=view.seat).choose(view)

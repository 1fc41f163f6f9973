"""The computer players. Each is given a seat's view and nothing else."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from casino_desktop.engine.record import LEVELS as LEVELS

if TYPE_CHECKING:
    from casino_desktop.engine import Move
    from casino_desktop.engine.view import View


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


def create(level: str, seed: int = 0) -> Bot:
    """A player whose choice depends on the level, the seed and the view alone."""
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a level; the levels are {', '.join(LEVELS)}")
    # Imported late: the window needs the names above, and only the thinking process needs the search.
    from casino_desktop.players import levels

    return levels.create(level, seed)


def is_compiled() -> bool:
    """Whether the search runs as machine code. If not, `expert` thinks with less effort."""
    from casino_desktop.engine import candidates

    return not candidates.__file__.endswith(".py")

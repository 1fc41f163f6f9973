"""The thinking behind a hint and a second thought. It sees a view, so it knows what the player could."""

from collections.abc import Generator, Sequence

from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Estimate, estimate

_SEED = 0  # the game's own seed would give the deck away
_GLANCE = 0.15
_COSTLY_POINTS = 1.0
_STANDARD_ERRORS = 3


def glance(view: View, *include: Move) -> list[Estimate]:
    """A rough estimate that is ready in a moment."""
    return estimate(view, seed=_SEED, include=include, effort=_GLANCE)


def study(view: View) -> Generator[list[Estimate], None, list[Estimate]]:
    """Yields a glance, for a player who moves at once, and returns the expert's full estimate."""
    yield glance(view)
    return estimate(view, seed=_SEED)


def clear_cost(estimates: Sequence[Estimate], move: Move) -> float | None:
    """The points that a move loses if that is far beyond the noise, or else 0. None if it is not listed."""
    played = next((each for each in estimates if each.move == move), None)
    if played is None:
        return None
    cost = estimates[0].value - played.value
    return cost if cost - _STANDARD_ERRORS * played.error >= _COSTLY_POINTS else 0.0

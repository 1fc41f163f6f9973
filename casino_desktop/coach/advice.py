"""The thinking behind a hint and a second thought. It sees a view, so it knows what the player could."""

from collections.abc import Generator, Sequence

from casino_desktop.coach.reasons import Flaw, reason_against
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Estimate, estimate

_SEED = 0  # the game's own seed would give the deck away
_GLANCE = 0.15
_COSTLY_POINTS = 1.0
_COSTLY_SWEEP_POINTS = 0.25  # a sweep left open is plain to see, and so worth a word for less
_STANDARD_ERRORS = 3


def glance(view: View, *include: Move) -> list[Estimate]:
    """A rough estimate that is ready in a moment."""
    return estimate(view, seed=_SEED, include=include, effort=_GLANCE)


def study(view: View) -> Generator[list[Estimate], None, list[Estimate]]:
    """Yields a glance, for a player who moves at once, and returns the expert's full estimate."""
    yield glance(view)
    return estimate(view, seed=_SEED)


def clear_cost(view: View, estimates: Sequence[Estimate], move: Move) -> float | None:
    """The points that a move loses if that is far beyond the noise, or else 0. None if it is not listed."""
    played = next((each for each in estimates if each.move == move), None)
    if played is None:
        return None
    best = estimates[0]
    cost = best.value - played.value
    surely = cost - _STANDARD_ERRORS * played.error
    if surely >= _COSTLY_POINTS:
        return cost
    if surely >= _COSTLY_SWEEP_POINTS and _leaves_sweep(view, move) and not _leaves_sweep(view, best.move):
        return cost
    return 0.0


def _leaves_sweep(view: View, move: Move) -> bool:
    return reason_against(view, move).kind is Flaw.LEAVES_SWEEP

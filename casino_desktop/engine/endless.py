"""Detects rules that the engine accepts, but under which a game may never end. See `docs/coach.md`."""

from enum import Enum, auto

from casino_desktop.engine.rules import Rules

MOST_ROUNDS = 250  # Classic to 500, the highest target, takes four players about 180


class Endless(Enum):
    NO_POINTS = auto()  # only cards and spades score, and not among so many sides
    SWEEPS_STOP = auto()  # only sweeps score, and then they stop counting
    ONLY_SWEEPS = auto()  # which players can keep each other from making
    NOBODY_TAKES = auto()  # in misère, where nobody has to
    TOO_FAR = auto()  # the target, for the few points that a round gives


def endless_cause(rules: Rules, players: int) -> Endless | None:
    """The cause for which a game under these rules may never end, or None if it will end."""
    core = rules.core
    if not rules.items(players):
        return Endless.NO_POINTS
    if not rules.round_points(players):
        return Endless.SWEEPS_STOP if 0 < core.sweep_limit < rules.target else Endless.ONLY_SWEEPS
    if core.fewest and not (core.must_capture or core.last_resort or rules["equal-cards"] == "must"):
        return Endless.NOBODY_TAKES
    return Endless.TOO_FAR if rounds_needed(rules, players) > MOST_ROUNDS else None


def rounds_needed(rules: Rules, players: int) -> int:
    """Estimates the rounds that even sides need to reach the target. More than sweeps must score."""
    sides = 2 if rules.core.teams else players
    return max(-(-rules.target * sides // rules.round_points(players)), 1)

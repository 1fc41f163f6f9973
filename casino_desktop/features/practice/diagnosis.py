"""Which habit a mistake is a case of, read from the reason that the other move is better."""

from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.stakes import POINT_CARDS, ScoreItem
from casino_desktop.coach.swings import Role, Swing, SwingSubject
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.features.practice.mistakes import Habit


def habit_of(view: View, why: MoveComparison) -> Habit | None:
    """What is lost names it where that can be seen, and otherwise what kind of move was passed over."""
    swing, worse = why.swing, why.worse
    if swing is None or worse is None:
        return None
    if view.rules.core.fewest:
        return _of_misere(why.stakes[0], swing)
    if habit := _by_what_is_lost(why.stakes[0], swing):
        return habit
    if why.exact and swing.after_worse.role in (Role.HIDDEN, Role.KEPT):
        return Habit.NOT_COUNTING
    return _by_the_moves(why.better, worse, swing)


def _of_misere(stake: ScoreItem, swing: Swing) -> Habit | None:
    if swing.subject is SwingSubject.LAST_CAPTURE:
        return Habit.CAPTURING_LAST
    if swing.subject is SwingSubject.SWEEP:
        return None
    return Habit.COLLECTING_POINTS if stake in POINT_CARDS else Habit.COLLECTING_CARDS


def _by_what_is_lost(stake: ScoreItem, swing: Swing) -> Habit | None:
    worse, better = swing.after_worse, swing.after_better
    if swing.subject is SwingSubject.LAST_CAPTURE:
        return Habit.LOSING_THE_LAST_CAPTURE
    if swing.subject is SwingSubject.SWEEP:
        return Habit.OPENING_SWEEPS if worse.lost - better.lost >= better.won - worse.won else None
    if worse.role is Role.BUILT:
        return Habit.BUILDING_INTO_A_STEAL
    if stake not in POINT_CARDS:
        return None
    if worse.role is Role.LEFT and better.role in (Role.TAKEN, Role.BUILT):
        return Habit.LEAVING_POINTS
    return {Role.LAID: Habit.EXPOSING_POINTS, Role.KEPT: Habit.STRANDING_POINTS}.get(worse.role)


def _by_the_moves(better: Move, worse: Move, swing: Swing) -> Habit | None:
    if better.is_build:
        return Habit.TAKING_TOO_SOON if worse.is_capture else Habit.MISSING_BUILDS
    if worse.is_build:
        return Habit.BUILDING_TOO_READILY
    if better.is_trail:
        return Habit.TAKING_TOO_SOON if worse.is_capture else Habit.CARELESS_TRAILS
    takes_more = swing.after_better.role is Role.TAKEN or len(better.used) > len(worse.used)
    return Habit.TAKING_TOO_LITTLE if takes_more else None

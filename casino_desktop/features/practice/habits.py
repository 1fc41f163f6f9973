"""Names the habit behind each mistake, and finds a person's costliest habits."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_desktop.coach.differences import Difference, DifferenceKind, Role
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.score_items import POINT_CARDS, ScoreItem
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.features.practice.mistakes import Habit, Mistake, Notebook, NotedRound, weight

_MOST_NAMED = 3
_LEAST_TIMES = 2  # once is no habit
_LEAST_COST = 0.05  # points a round; below it, a habit has faded
_LATELY = 10  # rounds


@dataclass(frozen=True)
class HabitFinding:
    habit: Habit
    times: int
    cost: float  # points a round, with the later rounds counting for more
    is_fading: bool
    example: Mistake


def costliest_habits(notebook: Notebook) -> list[HabitFinding]:
    findings = filter(None, (_finding(habit, notebook.recent) for habit in Habit))
    return sorted(findings, key=lambda finding: -finding.cost)[:_MOST_NAMED]


def _finding(habit: Habit, rounds: Sequence[NotedRound]) -> HabitFinding | None:
    cases = [(age, one) for age, noted in enumerate(rounds) for one in noted.mistakes if one.habit is habit]
    if len(cases) < _LEAST_TIMES:
        return None
    cost = sum(weight(age) * each.cost for age, each in cases) / sum(map(weight, range(len(rounds))))
    if cost < _LEAST_COST:
        return None
    _, example = max(cases, key=lambda case: (not case[1].recall.is_learnt, weight(case[0]) * case[1].cost))
    return HabitFinding(habit, len(cases), cost, _is_fading([age for age, _ in cases], len(rounds)), example)


def _is_fading(ages: Sequence[int], rounds: int) -> bool:
    """Whether a habit has lately come less than half as often as it did before."""
    lately = sum(age < _LATELY for age in ages)
    earlier = len(ages) - lately
    is_established = rounds >= 2 * _LATELY and earlier > _LEAST_TIMES
    return is_established and lately / _LATELY < earlier / (rounds - _LATELY) / 2


def habit_of(view: View, comparison: MoveComparison) -> Habit | None:
    """Names the habit behind a mistake: by what is lost if that shows, or else by the move passed over."""
    difference, worse = comparison.difference, comparison.worse
    if difference is None or worse is None:
        return None
    if view.rules.core.fewest:
        return _of_misere(comparison.score_items[0], difference)
    if habit := _by_what_is_lost(comparison.score_items[0], difference):
        return habit
    if comparison.exact and difference.after_worse.role in (Role.HIDDEN, Role.KEPT):
        return Habit.NOT_COUNTING
    return _by_the_moves(comparison.better, worse, difference)


def _of_misere(item: ScoreItem, difference: Difference) -> Habit | None:
    if difference.subject is DifferenceKind.LAST_CAPTURE:
        return Habit.CAPTURING_LAST
    if difference.subject is DifferenceKind.SWEEP:
        return None
    return Habit.COLLECTING_POINTS if item in POINT_CARDS else Habit.COLLECTING_CARDS


def _by_what_is_lost(item: ScoreItem, difference: Difference) -> Habit | None:
    worse, better = difference.after_worse, difference.after_better
    if difference.subject is DifferenceKind.LAST_CAPTURE:
        return Habit.LOSING_THE_LAST_CAPTURE
    if difference.subject is DifferenceKind.SWEEP:
        return Habit.OPENING_SWEEPS if worse.lost - better.lost >= better.won - worse.won else None
    if worse.role is Role.BUILT:
        return Habit.BUILDING_INTO_A_STEAL
    if item not in POINT_CARDS:
        return None
    if worse.role is Role.LEFT and better.role in (Role.TAKEN, Role.BUILT):
        return Habit.LEAVING_POINTS
    return {Role.LAID: Habit.EXPOSING_POINTS, Role.KEPT: Habit.STRANDING_POINTS}.get(worse.role)


def _by_the_moves(better: Move, worse: Move, difference: Difference) -> Habit | None:
    if better.is_build:
        return Habit.TAKING_TOO_SOON if worse.is_capture else Habit.MISSING_BUILDS
    if worse.is_build:
        return Habit.BUILDING_TOO_READILY
    if better.is_trail:
        return Habit.TAKING_TOO_SOON if worse.is_capture else Habit.CARELESS_TRAILS
    takes_more = difference.after_better.role is Role.TAKEN or len(better.used) > len(worse.used)
    return Habit.TAKING_TOO_LITTLE if takes_more else None

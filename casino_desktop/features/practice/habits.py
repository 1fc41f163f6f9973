"""Names the habit behind each mistake, and finds a person's costliest habits."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_desktop.coach.reasons import MoveComparison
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
    return None

"""Finds a person's habits: the coach's ideas that they miss again and again."""

from collections.abc import Sequence
from dataclasses import dataclass

from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.features.practice.mistakes import Mistake, Notebook, NotedRound, weight

_MOST_NAMED = 3
_LEAST_TIMES = 2  # once is no habit
_LEAST_COST = 0.05  # points a round; below it, a habit has faded
_LATELY = 10  # rounds


@dataclass(frozen=True)
class HabitFinding:
    idea: Idea
    cost: float  # points a round, with the later rounds counting for more
    is_fading: bool
    cases: Sequence[Mistake]  # the best to practise first


def costliest_habits(notebook: Notebook) -> list[HabitFinding]:
    findings = filter(None, (_finding(idea, notebook.recent) for idea in Idea))
    return sorted(findings, key=lambda finding: -finding.cost)[:_MOST_NAMED]


def _finding(idea: Idea, rounds: Sequence[NotedRound]) -> HabitFinding | None:
    cases = [(age, one) for age, noted in enumerate(rounds) for one in noted.mistakes if one.idea == idea]
    if len(cases) < _LEAST_TIMES:
        return None
    cost = sum(weight(age) * each.cost for age, each in cases) / sum(map(weight, range(len(rounds))))
    if cost < _LEAST_COST:
        return None
    cases.sort(key=lambda case: (case[1].recall.is_learnt, -weight(case[0]) * case[1].cost))
    is_fading = _is_fading([age for age, _ in cases], len(rounds))
    return HabitFinding(idea, cost, is_fading, [mistake for _, mistake in cases])


def _is_fading(ages: Sequence[int], rounds: int) -> bool:
    """Whether a habit has lately come less than half as often as it did before."""
    lately = sum(age < _LATELY for age in ages)
    earlier = len(ages) - lately
    is_established = rounds >= 2 * _LATELY and earlier > _LEAST_TIMES
    return is_established and lately / _LATELY < earlier / (rounds - _LATELY) / 2


def missed_idea(comparison: MoveComparison) -> Idea | None:
    """The idea behind a mistake, if one separates the move from the better one."""
    return comparison.explanation.idea if comparison.is_explained else None

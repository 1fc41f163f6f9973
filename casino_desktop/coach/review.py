"""Judges the moves of a round, each on what its player could know then."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from casino_desktop.coach.advice import most_tempting
from casino_desktop.coach.reasons import CLOSE, MoveComparison, compare
from casino_desktop.coach.score_items import winning_item
from casino_desktop.engine.moves import Move
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import estimate, winning_chance
from casino_desktop.players.compiled import is_compiled

LEAST_MISTAKE = 0.5  # points
NOISE = 3.0  # standard errors

_GLANCE_EFFORT, _GLANCE_SEED = 0.15, 101
_SECOND_LOOK_EFFORT, _SECOND_LOOK_SEED = 0.6, 102
_CHANCE_EFFORT, _CHANCE_SEED = 0.05, 103
_COMPILED_BOOST = 4  # machine code has time to spare within a round's five seconds


class Chances(NamedTuple):
    """The chance of winning the game after the best move and the one played. Only a mistake's differ."""

    best: float
    played: float


@dataclass(frozen=True, slots=True)
class Verdict:
    """The coach's judgement of a move: `played` is `shortfall` points behind `best`, worth `expected`."""

    seat: int
    played: Move
    best: Move
    expected: float
    shortfall: float
    error: float
    forced: bool = False
    tempting: Move | None = None  # the likeliest other move, if the one played is clearly better
    gain: float = 0.0  # points ahead of that one
    comparison: MoveComparison | None = None  # what speaks for the best move, if the one played is a mistake
    chances: Chances | None = None

    @property
    def cost(self) -> float:
        """The points that the move lost, or 0 if its shortfall could be noise."""
        return self.shortfall if self.shortfall > NOISE * self.error else 0.0

    @property
    def is_mistake(self) -> bool:
        return self.cost >= LEAST_MISTAKE

    @property
    def is_good(self) -> bool:
        return self.cost <= CLOSE

    @property
    def compared(self) -> tuple[Move, Move] | None:
        """The better and the worse of two moves, of which one was played. None if it made no odds."""
        if not self.is_good:
            return self.best, self.played
        return (self.played, self.tempting) if self.tempting else None

    @property
    def mark(self) -> float:
        """1 for a good move and 0 for a mistake. A slip lies between, by its cost."""
        return 1.0 if self.is_good else max(0.0, 1 - self.cost / LEAST_MISTAKE)


def judge(view: View, played: Move) -> Verdict:
    verdict = _look(view, played, _GLANCE_SEED, _GLANCE_EFFORT)
    if verdict.error and verdict.shortfall + verdict.error >= LEAST_MISTAKE:
        # The best of many estimates is partly the luckiest, so a suspect is tried again on fresh deals.
        verdict = _look(view, played, _SECOND_LOOK_SEED, _SECOND_LOOK_EFFORT)
    best = left = winning_chance(view, played, seed=_CHANCE_SEED, effort=_CHANCE_EFFORT)
    if verdict.is_mistake:
        verdict = replace(verdict, comparison=compare(view, verdict.best, played))
        best = max(left, winning_chance(view, verdict.best, seed=_CHANCE_SEED, effort=_CHANCE_EFFORT))
    return replace(verdict, chances=Chances(best, left))


def accuracy(choices: Sequence[Verdict]) -> float | None:
    """The mean mark of some moves, from 0 to 100, or None if there are none."""
    return 100 * fmean(verdict.mark for verdict in choices) if choices else None


def _look(view: View, played: Move, seed: int, effort: float) -> Verdict:
    effort *= _COMPILED_BOOST if is_compiled() else 1
    estimates = estimate(view, seed=seed, include=[played], effort=effort)
    best, own = estimates[0], next(each for each in estimates if each.move == played)
    shortfall = 0.0 if winning_item(view, played) else best.value - own.value
    forced = len(list(islice(view.legal_moves(), 2))) == 1
    verdict = Verdict(
        view.seat, played, best.move if shortfall else played, best.value, shortfall, own.error, forced
    )
    tempting = most_tempting(view, played) if verdict.is_good else None
    for other in estimates:
        if other.move == tempting and (gain := own.value - other.value) > max(CLOSE, NOISE * other.error):
            return replace(verdict, tempting=tempting, gain=gain)
    return verdict

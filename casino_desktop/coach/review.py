"""Judges the moves of a round, each on what its player could know then."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.record import Record
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import estimate
from casino_desktop.players.compiled import is_compiled

LEAST_MISTAKE = 0.5  # points
NOISE = 3.0  # standard errors

_GLANCE_EFFORT, _GLANCE_SEED = 0.15, 101
_SECOND_LOOK_EFFORT, _SECOND_LOOK_SEED = 0.6, 102
_COMPILED_BOOST = 4  # machine code has time to spare within a round's five seconds

Costs = dict[int, tuple[float, int]]  # by seat: the points that its moves cost, and how many were judged


@dataclass(frozen=True, slots=True)
class Verdict:
    """`expected` is the expected margin after the `best` move, and `shortfall` how far `played` is behind."""

    seat: int
    played: Move
    best: Move
    expected: float
    shortfall: float
    error: float
    forced: bool = False

    @property
    def cost(self) -> float:
        """Nothing, when the shortfall could be noise."""
        return self.shortfall if self.shortfall > NOISE * self.error else 0.0

    @property
    def is_mistake(self) -> bool:
        return self.cost >= LEAST_MISTAKE


def judge(view: View, played: Move) -> Verdict:
    verdict = _look(view, played, _GLANCE_SEED, _GLANCE_EFFORT)
    if verdict.error and verdict.shortfall + verdict.error >= LEAST_MISTAKE:
        # The best of many estimates is partly the luckiest, so a suspect is tried again on fresh deals.
        return _look(view, played, _SECOND_LOOK_SEED, _SECOND_LOOK_EFFORT)
    return verdict


def judge_moves(positions: Sequence[Position], indexes: Iterable[int]) -> Iterator[tuple[int, Verdict]]:
    """A job that reports a verdict on the move from each of these positions of a round to the next."""
    for index in indexes:
        step = positions[index + 1].steps[-1]
        yield index, judge(positions[index].view(step.seat), step.move)


def costs_of(verdicts: Iterable[Verdict], seats: Iterable[int]) -> Costs:
    """A move without an alternative is not counted."""
    chosen = [verdict for verdict in verdicts if not verdict.forced]
    by_seat = {seat: [verdict.cost for verdict in chosen if verdict.seat == seat] for seat in seats}
    return {seat: (sum(costs, 0.0), len(costs)) for seat, costs in by_seat.items()}


def round_costs(record: Record, round_index: int, seats: Sequence[int]) -> Costs:
    """A job that gives the figures of a round's review."""
    positions, moves = Game(record).timeline[round_index], record.moves[round_index]
    indexes = [index for index in range(len(moves)) if positions[index].turn in seats]
    return costs_of((verdict for _, verdict in judge_moves(positions, indexes)), seats)


def _look(view: View, played: Move, seed: int, effort: float) -> Verdict:
    effort *= _COMPILED_BOOST if is_compiled() else 1
    estimates = estimate(view, seed=seed, include=[played], effort=effort)
    best, own = estimates[0], next(each for each in estimates if each.move == played)
    shortfall = best.value - own.value
    forced = len(list(islice(view.legal_moves(), 2))) == 1
    return Verdict(
        view.seat, played, best.move if shortfall else played, best.value, shortfall, own.error, forced
    )

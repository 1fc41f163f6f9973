"""Rounds between computers, and their figures, for the benchmarks of the review."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev

from casino_desktop import players
from casino_desktop.engine import Game, Position


def played_round(rules: str, levels: Sequence[str], seed: int) -> list[Position]:
    """The deal passes on with the seed."""
    game = Game.new(rules, len(levels), seed, dealer=seed % len(levels))
    bots = [players.create(level, seed) for level in levels]
    while not game.position.is_over and len(game.timeline) == 1:
        turn = game.position.turn
        game.play(bots[turn].choose(game.position.view(turn)))
    return list(game.timeline[0])


def interval(values: Sequence[float]) -> float:
    """Half the width of the 95% interval of their mean."""
    return 1.96 * stdev(values) / math.sqrt(len(values)) if len(values) > 1 else math.inf


def mean_and_interval(values: Sequence[float], form: str = "+.2f") -> str:
    return f"{fmean(values):{form}} ± {interval(values):{form.lstrip('+')}}"

"""Makes the table behind the chance of winning: how much a lead counts, by the points still to go."""

import random
from collections import defaultdict

import numpy as np
from self_play import Rounds, pauses

from casino_desktop.engine import finish, tally
from casino_desktop.engine.endless import endless_cause
from casino_desktop.engine.state import State
from casino_desktop.players.search.stakes import grain
from casino_desktop.players.search.weights import Weights

LENGTH = 21
GAMES = 24_000  # for each entry
WIDEST_GAP = 8
TRIED = np.arange(1, 12, 0.05)


def fit_spreads(rounds: Rounds) -> list[float]:
    """Games are put together from these rounds, which the policy plays without regard to the score."""
    weights, chance = Weights.of(rounds.weights), random.Random(rounds.seed)
    pools: dict[object, list[State]] = defaultdict(list)
    for position in rounds.deals():
        if position.rules.family.one_round:
            return [1.0]  # only a tie leaves anything to go
        if endless_cause(position.rules, len(position.hands)):
            continue
        state = position.state()
        for _ in pauses(state, weights, 0):
            pass
        pools[position.rules, state.seats].append(state)
    surprises = [
        sum(_surprise(pool, to_go, GAMES // len(pools), chance) for pool in pools.values())
        for to_go in range(1, LENGTH + 1)
    ]
    # An entry also learns from its neighbours' games, or a search would chase the table's noise.
    pooled = [sum(surprises[max(place - 1, 0) : place + 2]) + surprises[place] for place in range(LENGTH)]
    return [round(float(TRIED[np.argmin(surprise)]), 2) for surprise in pooled]


def _surprise(pool: list[State], to_go: int, games: int, chance: random.Random) -> np.ndarray:
    """For each spread tried, how unlikely it makes the winners of games from scores with this much to go."""
    rules, sides = pool[0].rules, pool[0].sides
    highest = rules.target - max(round(to_go * grain(rules)), 1)
    leads = []
    for _ in range(games):
        score = [highest] + [highest - chance.randint(0, WIDEST_GAP) for _ in range(1, sides)]
        chance.shuffle(score)
        won = _winner(pool, score, chance)
        leads.append([total - score[won] for total in score])
    powers = np.array(leads) * (-1 if rules.fewest else 1) / grain(rules)
    return np.log(np.exp(powers / TRIED[:, None, None]).sum(2)).sum(1)


def _winner(pool: list[State], score: list[int], chance: random.Random) -> int:
    """The last seat dealt every round of the pool, so the sides move round instead of the deal."""
    moved = 0
    while (won := finish.winner(finished := chance.choice(pool), score)) < 0:
        first, *others = (total + tally.points(finished, side) for side, total in enumerate(score))
        score, moved = [*others, first], moved + 1
    return (won + moved) % len(score)

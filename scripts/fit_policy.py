"""Fits the policy to the values that a search gives each move."""

from collections.abc import Callable, Iterator

import numpy as np
from fit_net import Model
from self_play import Rounds

from casino_desktop.engine import Position
from casino_desktop.players.search.thought import SOLVER_WORK, Thought, as_move
from casino_desktop.players.search.weights import Weights

# The policy learns to give a move that is this many points worse e times less weight.
TEMPERATURE = 0.25
# The share of moves played at random, so that the fit also sees the tables that weaker players leave.
WANDERING = 0.06
WORK = 50_000  # for each decision: many rough ones teach more than a few exact ones

# A row for each move, with its features and then how far it falls short, and the rows of each decision.
Decisions = tuple[np.ndarray, np.ndarray]


def searched(rounds: Rounds) -> Decisions:
    weights, chance = Weights.of(rounds.weights), np.random.default_rng([rounds.seed, 1])
    decisions = [rows for position in rounds.deals() for rows in _decisions(position, weights, chance)]
    return np.concatenate(decisions), np.array([len(rows) for rows in decisions])


def _decisions(position: Position, weights: Weights, chance: np.random.Generator) -> Iterator[np.ndarray]:
    # Longer hands seldom get solved in the time that a fit can spare.
    solver_work = SOLVER_WORK if position.rules.hand_size(len(position.hands)) <= 4 else WORK // 10
    while not position.is_over:
        thought = Thought(position.view(position.turn), int(chance.integers(1 << 30)), weights)
        moves = thought.moves()
        if len(moves) > 1:
            if margins := thought.solve(work=solver_work):
                ranked = [(move, max(margins.values()) - margin) for move, margin in margins.items()]
            else:
                ranked = [(each.move, each.shortfall) for each in thought.search(moves, WORK, leaning=False)]
            rows = []
            for move, shortfall in ranked:
                thought.policy.net.trace = [0.0] * len(weights.policy.inputs)
                thought.ranked([move])
                rows.append([*thought.policy.net.trace, shortfall])
            yield np.array(rows, np.float32)
            moves = [move for move, _ in sorted(ranked, key=lambda each: each[1])]
        wanders = chance.random() < WANDERING
        position = position.play(as_move(moves[chance.integers(min(len(moves), 4)) if wanders else 0]))


def joined(parts: list[Decisions]) -> Decisions:
    rows, sizes = map(np.concatenate, zip(*parts, strict=True))
    return rows, sizes


def points_lost(policy: Model, decisions: Decisions) -> float:
    """By its first choice, at a decision. The search's own noise is part of the figure."""
    rows, sizes = decisions
    first_choices = _softmax(policy(rows[:, :-1])[:, 0] * 1e4, sizes)
    return float(first_choices @ rows[:, -1] / len(sizes))


def fit_policy(decisions: Decisions, start: Model, pull: float, chance: np.random.Generator) -> Model:
    """By cross-entropy."""
    rows, sizes = decisions
    starts, wanted = np.cumsum(sizes) - sizes, _softmax(-rows[:, -1] / TEMPERATURE, sizes)

    def batch(chosen: np.ndarray) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
        runs = sizes[chosen]
        picked = np.repeat(starts[chosen] - (np.cumsum(runs) - runs), runs) + np.arange(runs.sum())
        return rows[picked][:, :-1], lambda scores: (_softmax(scores[:, 0], runs) - wanted[picked])[:, None]

    scaled = Model(start.inputs, start.outputs / TEMPERATURE)
    model = scaled.trained(len(sizes), batch, 3000 + len(sizes) // 8, pull, chance)
    return Model(model.inputs, model.outputs * TEMPERATURE)


def _softmax(scores: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Over each run of scores, the runs having these sizes."""
    starts = np.cumsum(sizes) - sizes
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    return odds / np.repeat(np.add.reduceat(odds, starts), sizes)

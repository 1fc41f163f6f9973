"""Fits the players' weights by seeded self-play and writes them to resources/opponents/.

    python scripts/fit_weights.py [STYLE ...]

It needs numpy, and is slow unless the package is compiled. Each generation fits the outlook to rounds that
the policy plays against itself, and then the policy to the moves that a search with both prefers.
"""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from casino_desktop.engine import Game, Position, tally
from casino_desktop.engine.bits import ALL, SPADES
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.state import State
from casino_desktop.players import outlook, policy
from casino_desktop.players.exposure import passes_after
from casino_desktop.players.levels import SOLVER_WORK
from casino_desktop.players.thinking import Thought, as_move, last_deal_solver
from casino_desktop.players.weights import Weights

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "opponents"
# A move that is this many points worse than another is e times less likely.
TEMPERATURE = 0.08
# The share of moves played at random, so that the fit also sees the tables that weaker players leave.
WANDERING = 0.05
SEARCH_WORK = 300_000
OUTLOOK_ROUNDS_FOR_EACH_SEARCHED = 150


@dataclass(frozen=True)
class Style:
    tables: tuple[tuple[str, int], ...]  # rules and players
    generations: tuple[int, ...] = (80, 200)  # searched rounds in each


STYLES = {
    "duel": Style((("classic", 2),), (60, 150, 400)),
    "draw": Style((("draw", 2), ("draw sweeps:on", 2))),
    "sweeps": Style((("norwegian", 2), ("classic sweeps:on", 2))),
    "no-builds": Style((("swedish", 2), ("finnish", 2))),
    "misere": Style((("laisto", 2), ("laisto", 3), ("classic goal:fewest", 2))),
    "crowd": Style((("classic", 3), ("classic", 4), ("norwegian", 3))),
    "partners": Style((("classic teams:on", 4), ("norwegian teams:on partner-builds:on", 4))),
}


def first_policy(style: str) -> np.ndarray:
    """Greed, for the first generation to improve on."""
    weights = np.zeros((policy.STAGES, policy.FEATURES))
    weights[:, [policy.CAPTURED_WORTH, policy.CAPTOR_WORTH, policy.OUR_BUILDS_SAFE, policy.SWEEP]] = 5
    weights[:, [policy.EXPOSED, policy.OUR_BUILDS_AT_RISK, policy.SWEEP_LEFT]] = -3
    return -weights if style == "misere" else weights


def deals(style: Style, rounds: int, chance: random.Random) -> Iterator[Position]:
    for index in range(rounds):
        yield Game.new(*style.tables[index % len(style.tables)], seed=chance.getrandbits(48)).position


def standing(state: State, side: int) -> list[float]:
    """How far a side is ahead of the mean of the others in points (races aside), cards and spades."""
    rows = []
    for each in range(state.sides):
        over = state.is_over()
        cards = tally.final_pile(state, each) if over else outlook.holdings(state, each)
        points = state.rules.card_points(cards) + state.sweeps(each)
        points += tally.last_capture_points(state, each) if over else 0
        rows.append((points, cards.bit_count(), (cards & SPADES).bit_count()))
    return [
        (column[side] * state.sides - sum(column)) / (state.sides - 1) for column in zip(*rows, strict=True)
    ]


def deal_ends(state: State, weights: list[float], chance: random.Random) -> Iterator[State]:
    """Plays a round by the policy, pausing wherever a search would ask for the outlook."""
    found, passes, judge = Candidates(state), 0, policy.Policy(weights, state, ALL)
    while not state.is_over():
        found.fill_sensible(state)
        judge.score_all(state, found, passes)
        moves = found.moves[: found.size]
        if len(moves) > 1 and (solver := last_deal_solver(state, SOLVER_WORK)):
            move = max(moves, key=solver.margin)
        else:
            move = max(moves, key=lambda move: move.score + chance.random())
        passes = passes_after(state, passes, move.used)
        state.place(move.card, move.used, move.value)
        dealt_out = not state.hand0 | state.hand1 | state.hand2 | state.hand3
        if state.stock_size() and (dealt_out or (state.rules.draw and state.stock_size() % 3 == 0)):
            yield state
            passes, judge = 0, policy.Policy(weights, state, ALL)
        state.pass_turn()


def fit_outlook(style: Style, weights: list[float], rounds: int, chance: random.Random) -> np.ndarray:
    probe = outlook.Outlook([0.0] * outlook.STAGES * outlook.STAGE_SIZE, ALL)
    stages, features, gains, races = [], [], [], []
    for position in deals(style, rounds, chance):
        state, seen = position.state(), []
        for _ in deal_ends(state, weights, chance):
            leader = state.rules.side((state.turn + 1) % state.seats)
            probe.trace = [0.0] * outlook.FEATURES
            probe.margin(state, leader)
            left = ALL & ~(state.pile0 | state.pile1 | state.pile2 | state.pile3)
            seen.append((leader, standing(state, leader), left))
            stages.append(probe.stage)
            features.append(probe.trace)
        finals = [standing(state, side) for side in range(state.sides)]
        winners = [tally.majority(state, among) for among in (ALL, SPADES)]
        for leader, (points, *leads), left in seen:
            gains.append([end - now for end, now in zip(finals[leader], (points, *leads), strict=True)])
            won = [1 / state.sides if winner < 0 else winner == leader for winner in winners]
            races.append([*leads, left.bit_count(), (left & SPADES).bit_count(), *won, state.sides])
    stages, features, gains, races = map(np.array, (stages, features, gains, races))
    return np.array(
        [
            outlook_stage(*(part[stages == stage] for part in (features, gains, races)))
            for stage in range(outlook.STAGES)
        ]
    )


def outlook_stage(features: np.ndarray, gains: np.ndarray, races: np.ndarray) -> list[float]:
    lines = np.linalg.solve(features.T @ features + 30 * np.eye(outlook.FEATURES), features.T @ gains)
    leads = (races[:, :2] + (features @ lines)[:, 1:]) / np.sqrt(races[:, 2:4] + 0.01)
    sharpnesses = np.arange(0.4, 4, 0.05)
    errors = [
        (
            (1 / (1 + (races[:, 6:] - 1) * np.exp(np.minimum(-sharpness * leads, 50))) - races[:, 4:6]) ** 2
        ).sum(0)
        for sharpness in sharpnesses
    ]
    return [*lines.ravel(), *sharpnesses[np.argmin(errors, axis=0)]]


Decision = tuple[int, np.ndarray, np.ndarray]  # the stage, and each move's features and shortfall


def searched(style: Style, weights: Weights, rounds: int, chance: random.Random) -> Iterator[Decision]:
    for position in deals(style, rounds, chance):
        while not position.is_over:
            thought = Thought(position.view(position.turn), chance.getrandbits(31), weights)
            moves = thought.moves()
            if len(moves) > 1:
                trials = thought.search(moves, SEARCH_WORK, leaning=False)
                moves, rows = [trial.move for trial in trials], []
                for move in moves:
                    thought.policy.trace = [0.0] * policy.FEATURES
                    thought.score(move)
                    rows.append(thought.policy.trace)
                yield thought.policy.stage, np.array(rows), np.array([trial.shortfall for trial in trials])
            position = position.play(
                as_move(chance.choice(moves[:4]) if chance.random() < WANDERING else moves[0])
            )


def softmax_fit(decisions: list[Decision], prior: np.ndarray, pull: float) -> np.ndarray:
    """Newton's method on the cross-entropy, with each weight pulled toward its prior."""
    if not decisions:
        return prior
    features = np.concatenate([rows for _, rows, _ in decisions])
    sizes = [len(rows) for _, rows, _ in decisions]
    starts = np.cumsum([0, *sizes[:-1]])

    def softmax(scores: np.ndarray) -> np.ndarray:
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
        return odds / np.repeat(np.add.reduceat(odds, starts), sizes)

    wanted = softmax(-np.concatenate([shortfalls for *_, shortfalls in decisions]) / TEMPERATURE)
    weights = np.zeros_like(prior)
    for _ in range(20):
        chances = softmax(features @ weights)
        means = np.add.reduceat(features * chances[:, None], starts)
        curvature = (features.T * chances) @ features - means.T @ means + pull * np.eye(len(prior))
        weights += 0.7 * np.linalg.solve(
            curvature, features.T @ (wanted - chances) + pull * (prior - weights)
        )
    return weights


def fit_policy(decisions: list[Decision], prior: np.ndarray) -> np.ndarray:
    shared = softmax_fit(decisions, prior, 0.1)
    return np.array(
        [
            softmax_fit([each for each in decisions if each[0] == stage], shared, 0.5)
            for stage in range(policy.STAGES)
        ]
    )


def fit(name: str, seed: int) -> dict[str, np.ndarray]:
    style, chance = STYLES[name], random.Random(f"{name}/{seed}")
    moves = first_policy(name)
    for rounds in style.generations:
        ends = fit_outlook(style, moves.ravel().tolist(), rounds * OUTLOOK_ROUNDS_FOR_EACH_SEARCHED, chance)
        weights = Weights(moves.ravel().tolist(), ends.ravel().tolist())
        decisions = list(searched(style, weights, rounds, chance))
        moves = fit_policy(decisions, first_policy(name)[0])
        lost = np.mean([shortfalls[np.argmax(rows @ moves[stage])] for stage, rows, shortfalls in decisions])
        print(
            f"{name}: over {len(decisions)} decisions the policy is {lost:.4f} points behind the search",
            flush=True,
        )
    return {"policy": moves, "outlook": ends}


def as_json(parts: dict[str, np.ndarray]) -> str:
    """One line for each stage."""
    lines = {
        name: ",\n".join(json.dumps(row) for row in part.round(3).tolist()) for name, part in parts.items()
    }
    return "{" + ",\n".join(f'"{name}": [\n{rows}\n]' for name, rows in lines.items()) + "}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("styles", nargs="*", metavar="STYLE", help=f"any of {', '.join(STYLES)}; all if none")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if unknown := set(args.styles) - set(STYLES):
        parser.error(f"there is no style called {unknown.pop()!r}")
    for name in args.styles or STYLES:
        (FOLDER / f"{name}.json").write_text(as_json(fit(name, args.seed)), encoding="utf-8")


if __name__ == "__main__":
    main()

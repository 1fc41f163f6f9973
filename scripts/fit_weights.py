"""Fits the players' weights by seeded self-play and writes them to resources/opponents/.

    python scripts/fit_weights.py [STYLE ...]

It needs numpy, and is slow unless the package is compiled. Each generation fits the value net to rounds that
the policy plays against itself, and then the policy to the values that a search with both gives each move.
"""

import argparse
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from fit_net import Model, choices, softmax
from fit_value_net import fit_value_net

from casino_desktop.engine import Position, dealing
from casino_desktop.engine.cards import DECK
from casino_desktop.engine.rules import Rules
from casino_desktop.players.search import move_features as f
from casino_desktop.players.search import value_net
from casino_desktop.players.search.thought import Thought, as_move
from casino_desktop.players.search.weights import Weights

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "opponents"
# The policy learns to give a move that is this many points worse e times less weight.
TEMPERATURE = 0.25
# The share of moves played at random, so that the fit also sees the tables that weaker players leave.
WANDERING = 0.06


@dataclass(frozen=True)
class Generation:
    played: int  # rounds for the value net
    searched: int  # rounds for the policy
    work: int  # for each move searched


@dataclass(frozen=True)
class Style:
    tables: tuple[tuple[str, int], ...]  # rules and players
    generations: tuple[Generation, ...] = (Generation(3000, 80, 40_000), Generation(20_000, 280, 80_000))


STYLES = {
    "duel": Style(
        (("classic", 2),),
        (Generation(5000, 100, 40_000), Generation(20_000, 300, 100_000), Generation(150_000, 900, 200_000)),
    ),
    "draw": Style((("draw", 2), ("draw", 2), ("draw sweeps:on", 2))),
    "sweeps": Style((("norwegian", 2), ("classic sweeps:on", 2))),
    "no-builds": Style((("swedish", 2), ("finnish", 2))),
    "misere": Style((("laisto", 2), ("laisto", 3), ("classic goal:fewest", 2))),
    "crowd": Style((("classic", 3), ("classic", 4), ("norwegian", 3))),
    "partners": Style((("classic teams:on", 4), ("norwegian teams:on partner-builds:on", 4))),
}


def greed(misere: bool) -> Model:
    """A policy for the first generation to improve on."""
    model = Model.fresh(f.FEATURES, 1, np.random.default_rng(0))
    model.outputs[:] = 0
    model.inputs[:, :2] = 0
    model.inputs[[f.CAPTURED_WORTH, f.CAPTOR_WORTH, f.OUR_BUILDS_SAFE, f.SWEEP], 0] = 1
    model.inputs[[f.EXPOSED, f.OUR_BUILDS_AT_RISK, f.SWEEP_LEFT], 1] = 0.3
    model.outputs[0, :2] = [-1, 1] if misere else [1, -1]
    return model


def deals(style: Style, rounds: int, chance: np.random.Generator) -> Iterator[Position]:
    for rules, seats in islice(cycle([(Rules.parse(text), seats) for text, seats in style.tables]), rounds):
        yield dealing.first_deal(
            rules, seats, seats - 1, [DECK[card] for card in chance.permutation(52).tolist()]
        )


def searched(
    position: Position, weights: Weights, work: int, chance: np.random.Generator
) -> Iterator[np.ndarray]:
    """For each decision of a round, a row for each move: its features, then how far it falls short."""
    while not position.is_over:
        thought = Thought(position.view(position.turn), int(chance.integers(1 << 30)), weights)
        moves = thought.moves()
        if len(moves) > 1:
            if margins := thought.solve():
                ranked = [(move, max(margins.values()) - margin) for move, margin in margins.items()]
            else:
                ranked = [
                    (trial.move, trial.shortfall) for trial in thought.search(moves, work, leaning=False)
                ]
            rows = []
            for move, shortfall in ranked:
                thought.policy.net.trace = [0.0] * f.FEATURES
                thought.ranked([move])
                rows.append([*thought.policy.net.trace, shortfall])
            yield np.array(rows)
            moves = [move for move, _ in sorted(ranked, key=lambda each: each[1])]
        wanders = chance.random() < WANDERING
        position = position.play(as_move(moves[chance.integers(min(len(moves), 4)) if wanders else 0]))


def fit_policy(decisions: list[np.ndarray], chance: np.random.Generator) -> Model:
    rows, sizes = np.concatenate(decisions), np.array([len(moves) for moves in decisions])
    batch = choices(rows[:, :-1], softmax(-rows[:, -1] / TEMPERATURE, sizes), sizes)
    model = Model.fresh(f.FEATURES, 1, chance).trained(len(sizes), batch, 3000 + len(sizes) // 4, 1.5, chance)
    model.outputs *= TEMPERATURE
    return model


def fit(name: str, seed: int) -> str:
    style, chance = STYLES[name], np.random.default_rng([zlib.crc32(name.encode()), seed])
    policy, ends = greed(name == "misere"), Model.fresh(value_net.FEATURES, 3, chance)
    earlier: list[np.ndarray] = []
    for generation in style.generations:
        states = (position.state() for position in deals(style, generation.played, chance))
        ends, sharpness = fit_value_net(states, policy.layers(), ends, chance)
        weights = Weights(policy.layers(), ends.layers(), sharpness)
        decisions = [
            moves
            for position in deals(style, generation.searched, chance)
            for moves in searched(position, weights, generation.work, chance)
        ]
        lost = np.mean([moves[np.argmax(policy(moves[:, :-1])), -1] for moves in decisions])
        print(
            f"{name}: the policy was {lost:.3f} points behind the search, over {len(decisions)} moves",
            flush=True,
        )
        policy, earlier = fit_policy(earlier + decisions, chance), decisions
    text = json.dumps({"policy": policy.rounded(), "value_net": ends.rounded(), "sharpness": sharpness})
    return re.sub(r"(\],) ", r"\1\n", text).replace(" ", "") + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("styles", nargs="*", metavar="STYLE", help=f"any of {', '.join(STYLES)}; all if none")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if unknown := set(args.styles) - set(STYLES):
        parser.error(f"there is no style called {unknown.pop()!r}")
    for name in args.styles or STYLES:
        (FOLDER / f"{name}.json").write_text(fit(name, args.seed), encoding="utf-8")


if __name__ == "__main__":
    main()

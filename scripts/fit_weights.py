"""Fits the players' weights by seeded self-play and writes them to resources/opponents/.

    python scripts/fit_weights.py [STYLE ...]

It needs numpy, and is slow unless the package is compiled. Each generation fits the value net to rounds that
the policy plays against itself, and then the policy to the values that a search with both gives each move.
`duel`, `misere` and `khasino` start from nothing, and each other style from the weights of a similar one.
"""

import argparse
import json
import re
import zlib
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import fit_policy
import numpy as np
from fit_net import Model
from fit_spreads import fit_spreads
from fit_value_net import examples, fit_value_net
from self_play import Rounds, Tables, pauses_in_deals

from casino_desktop.engine.rules import Rules
from casino_desktop.players.search import move_features as f
from casino_desktop.players.search import pile_move_features, pile_table_features, table_features, value_net

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "opponents"
POLICY_UNITS = 48
VALUE_UNITS = 32
PILE_POLICY_UNITS = 32
PILE_VALUE_UNITS = 48
PORTIONS = 20
ROUNDS_FOR_THE_SPREADS = 6000


@dataclass(frozen=True)
class Generation:
    played: int  # rounds for the value net
    searched: int  # rounds for the policy


@dataclass(frozen=True)
class Style:
    tables: Tables
    generations: tuple[Generation, ...]
    starts_from: str | None = "duel"
    pull: float = 3  # of the policy towards its start, which must be stronger where the examples are few

    @property
    def has_open_piles(self) -> bool:
        return Rules.parse(self.tables[0][0]).family.open_piles

    @property
    def pauses_by_turns(self) -> bool:
        rules, seats = self.tables[0]
        return pauses_in_deals(Rules.parse(rules).core, seats)


SHORT = Generation(20_000, 400), Generation(80_000, 2000)
LONG = Generation(20_000, 400), Generation(80_000, 1500), Generation(300_000, 5000)
FROM_NOTHING = Generation(10_000, 200), Generation(40_000, 600)
# A round of Khasino gives the value net four times as many examples.
KHASINO = Generation(6000, 200), Generation(16_000, 500)
STYLES = {
    "duel": Style(
        (("classic", 2),), (*FROM_NOTHING, Generation(150_000, 2500), Generation(600_000, 9000)), None
    ),
    "sweeps": Style((("norwegian", 2), ("classic sweeps:on", 2), ("norwegian", 2), ("danish", 2)), LONG),
    "partners": Style((*[("classic teams:on", 4)] * 2, ("norwegian teams:on partner-builds:on", 4)), LONG),
    "draw": Style((("draw", 2), ("draw", 2), ("draw sweeps:on", 2)), SHORT),
    "no-builds": Style((("swedish", 2), ("finnish", 2)), SHORT),
    "crowd": Style((("classic", 3), ("classic", 4), ("norwegian", 3)), SHORT),
    "misere": Style(
        # Free trailing is rare, and its crowded tables would pull the fit away from the usual game.
        (
            *[("laisto", 2)] * 6,
            *[("laisto", 3)] * 2,
            ("goal:fewest trail:must-capture", 2),
            ("goal:fewest", 2),
        ),
        (*FROM_NOTHING, *LONG[1:]),
        None,
    ),
    "long-hands": Style(
        (("hand:24", 2), ("norwegian hand:24", 2), ("hand:24", 2), ("hand:16", 3)),
        (Generation(2000, 100), Generation(4000, 160)),
        pull=60,
    ),
    "khasino": Style(
        (*[("khasino", 2)] * 3, ("south-african", 2)),
        (Generation(2000, 60), Generation(4000, 140), Generation(10_000, 300), Generation(26_000, 700)),
        None,
    ),
    "khasino-crowd": Style(
        (("khasino", 3), ("khasino", 4), ("khasino", 3), ("south-african", 3), ("khasino", 4)),
        KHASINO,
        "khasino",
    ),
    "khasino-partners": Style(
        (*[("khasino teams:on", 4)] * 3, ("south-african teams:on", 4)), KHASINO, "khasino"
    ),
}


def greed(misere: bool) -> Model:
    """A policy for the first generation to improve on."""
    model = Model(np.zeros((f.FEATURES, 16)), np.zeros((1, 16)))
    model.inputs[[f.CAPTURED_WORTH, f.CAPTOR_WORTH, f.OUR_BUILDS_SAFE, f.SWEEP], 0] = 1
    model.inputs[[f.EXPOSED, f.OUR_BUILDS_AT_RISK, f.SWEEP_LEFT], 1] = 0.3
    model.outputs[0, :2] = [-1, 1] if misere else [1, -1]
    return model


def greed_for_piles() -> Model:
    f = pile_move_features
    model = Model(np.zeros((f.FEATURES, 16)), np.zeros((1, 16)))
    model.inputs[[f.CAPTURED_WORTH, f.STOLEN_WORTH, f.OUR_BUILDS_SAFE, f.OUR_BUILDS_SURE], 0] = 2, 1, 2, 2
    model.inputs[[f.EXPOSED, f.OUR_BUILDS_AT_RISK, f.THEIR_BUILDS_NEXT_STEAL], 1] = 0.7
    model.outputs[0, :2] = 1, -1
    return model


class Fitting:
    def __init__(self, name: str, seed: int, share: float, pool: Executor) -> None:
        self._share = share
        self._name, self._style, self._pool = name, STYLES[name], pool
        self._chance = np.random.default_rng([zlib.crc32(name.encode()), seed])
        if self._style.starts_from:
            start = json.loads((FOLDER / f"{self._style.starts_from}.json").read_text(encoding="utf-8"))
            self._policy = self._untaught = Model.of(start["policy"])
            self._value_net = Model.of(start["value_net"])
        elif self._style.has_open_piles:
            self._policy = greed_for_piles()
            self._untaught = Model.fresh(pile_move_features.FEATURES, PILE_POLICY_UNITS, 1, self._chance)
            self._value_net = Model.fresh(
                pile_table_features.FEATURES, PILE_VALUE_UNITS, value_net.OUTPUTS, self._chance
            )
        else:
            self._policy = greed(name == "misere")
            self._untaught = Model.fresh(f.FEATURES, POLICY_UNITS, 1, self._chance)
            self._value_net = Model.fresh(
                table_features.FEATURES, VALUE_UNITS, value_net.OUTPUTS, self._chance
            )
        self._spreads: list[float] = []

    def run(self) -> str:
        earlier: list[fit_policy.Decisions] = []
        for generation in self._style.generations:
            played = list(self._pool.map(examples, self._portions(generation.played)))
            self._value_net = fit_value_net(
                played, self._value_net, self._chance, self._style.pauses_by_turns
            )
            searched = list(self._pool.map(fit_policy.searched, self._portions(generation.searched)))
            self._report(fit_policy.joined(searched))
            self._policy = fit_policy.fit_policy(
                fit_policy.joined(earlier + searched), self._untaught, self._style.pull, self._chance
            )
            earlier = searched
        self._spreads = fit_spreads(self._rounds(ROUNDS_FOR_THE_SPREADS))
        text = json.dumps(self._weights(), allow_nan=False)
        return re.sub(r"(\],) ", r"\1\n", text).replace(" ", "") + "\n"

    def _weights(self) -> dict[str, object]:
        return {
            "policy": self._policy.rounded(),
            "value_net": self._value_net.rounded(),
            "spreads": self._spreads,
        }

    def _rounds(self, size: int) -> Rounds:
        return Rounds(self._style.tables, size, int(self._chance.integers(1 << 60)), self._weights())

    def _portions(self, rounds: int) -> list[Rounds]:
        return [self._rounds(max(int(rounds * self._share) // PORTIONS, 1)) for _ in range(PORTIONS)]

    def _report(self, decisions: fit_policy.Decisions) -> None:
        lost, size = fit_policy.points_lost(self._policy, decisions), len(decisions[1])
        print(
            f"{self._name}: the policy was {lost:.4f} points behind the search, over {size} moves", flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("styles", nargs="*", metavar="STYLE", help=f"any of {', '.join(STYLES)}; all if none")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--jobs", type=int, help="processes, which change no result; one for each core if left out"
    )
    parser.add_argument("--share", type=float, default=1.0, help="of the usual rounds, for a quick trial")
    args = parser.parse_args()
    if unknown := set(args.styles) - set(STYLES):
        parser.error(f"there is no style called {unknown.pop()!r}")
    with ProcessPoolExecutor(args.jobs) as pool:
        for name in args.styles or STYLES:
            (FOLDER / f"{name}.json").write_text(
                Fitting(name, args.seed, args.share, pool).run(), encoding="utf-8"
            )


if __name__ == "__main__":
    main()

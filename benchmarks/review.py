"""Checks the review's verdicts on the moves of `beginner` and `casual` against a referee of another kind.

Run as `python -m benchmarks.review [--rounds N] [--rules TEXT] [--players N]`. It fails if a goal is missed.
"""

import argparse
import sys
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks import referee
from benchmarks.rounds import played_round
from casino_desktop import players
from casino_desktop.coach.review import judge

LEVELS = "beginner", "casual"
SOUND, MISTAKE, BLUNDER = LIMITS = 0.25, 0.5, 1.0  # points lost, by the referee
LEAST_BLUNDERS_FOUND, MOST_WRONGLY_ACCUSED = 0.9, 0.1


class Case(NamedTuple):
    level: str
    loss: float
    blind_loss: float  # with the hidden cards dealt evenly, whatever their holders have played
    is_accused: bool
    is_last_deal: bool


def cases(rules: str, seats: int, seed: int) -> Iterator[Case]:
    """Every move of a round that had an alternative."""
    levels = [LEVELS[seat % 2] for seat in range(seats)]
    positions = played_round(rules, levels, seed)
    for index, (position, step) in enumerate(zip(positions, positions[-1].steps, strict=False)):
        verdict = judge(position.view(step.seat), step.move)
        if not verdict.forced:
            lost = blind = referee.loss(position, step.move, [verdict.best], {}, seed)
            is_open = seats == 2 and not position.stock
            if (blind >= SOUND or verdict.is_mistake) and not is_open:  # finding the likely hands is slow
                hands = referee.likely_hands(positions[: index + 1], levels, seed)
                lost = referee.loss(position, step.move, [verdict.best], hands, ~seed)
            yield Case(levels[step.seat], lost, blind, verdict.is_mistake, not position.stock)


def share(answers: list[bool]) -> str:
    return f"{sum(answers)} of {len(answers)} ({sum(answers) / len(answers):.0%})" if answers else "none"


def report(title: str, moves: list[tuple[float, bool]]) -> bool:
    """Of each move's loss, and whether it was accused. Returns whether both goals are met."""
    mistakes = [is_accused for loss, is_accused in moves if loss >= MISTAKE]
    blunders = [is_accused for loss, is_accused in moves if loss >= BLUNDER]
    wrongly = [loss < SOUND for loss, is_accused in moves if is_accused]
    print(f"{title}: mistakes found {share(mistakes)}, blunders found {share(blunders)},", end=" ")
    print(f"accusations of sound moves {share(wrongly)}")
    finds = sum(blunders) >= LEAST_BLUNDERS_FOUND * len(blunders)
    return finds and sum(wrongly) <= MOST_WRONGLY_ACCUSED * len(wrongly)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.rounds)
    found = [case for seed in seeds for case in cases(given.rules, given.players, seed)]

    print("Compiled" if players.is_compiled() else "Plain Python")
    print(
        f"Called mistakes, of the moves that lose under {SOUND}, under {MISTAKE}, under {BLUNDER}, and more"
    )
    groups = {level: [case for case in found if case.level == level] for level in LEVELS}
    groups |= {"before the last deal": [case for case in found if not case.is_last_deal], "all": found}
    for name, group in groups.items():
        bands = [[case for case in group if bisect(LIMITS, case.loss) == band] for band in range(4)]
        print(f"{name}:", " | ".join(share([case.is_accused for case in band]) for band in bands))

    report("Dealt evenly", [(case.blind_loss, case.is_accused) for case in found])
    return int(not report("Dealt as the play suggests", [(case.loss, case.is_accused) for case in found]))


if __name__ == "__main__":
    sys.exit(main())

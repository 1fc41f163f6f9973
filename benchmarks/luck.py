"""Checks that the review's luck averages zero, also between unequal players.

Run as `python -m benchmarks.luck [--rounds N] [--effort E]`. A lower effort makes each round's figure
rougher, but leaves its average alone, so it buys more rounds. It fails if zero lies outside the interval of
all rounds together.
"""

import argparse
import sys
from statistics import fmean

from benchmarks.rounds import interval, mean_and_interval, played_round
from casino_desktop.coach.luck import measure_luck

TABLES = (
    ("classic", "casual casual"),
    ("classic", "strong beginner"),
    ("norwegian", "strong beginner"),
    ("draw", "strong beginner"),
    ("danish", "strong beginner"),
    ("laisto", "strong beginner beginner"),
    ("classic teams:on", "strong beginner strong beginner"),
    ("diloti", "strong beginner"),
    ("khasino", "strong beginner"),
    ("khasino teams:on", "strong beginner strong beginner"),
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help="at each table")
    parser.add_argument("--effort", type=float, default=0.03)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    everyone: list[float] = []
    print("For the first seat, in points of lead a round, with 95% intervals")
    for number, (rules, levels) in enumerate(TABLES):
        first = given.seed + number * given.rounds  # so that no two tables share a deck
        rounds = (played_round(rules, levels.split(), seed) for seed in range(first, first + given.rounds))
        found = [(each[-1].margin(0), measure_luck(each, given.effort)[0].points) for each in rounds]
        results, lucks = zip(*found, strict=True)
        print(
            f"{rules}, {levels}: result {mean_and_interval(results)}, luck {mean_and_interval(lucks)}",
            flush=True,
        )
        everyone += lucks
    print(f"All {len(everyone)} rounds: luck {mean_and_interval(everyone)}")
    return int(abs(fmean(everyone)) > interval(everyone))


if __name__ == "__main__":
    sys.exit(main())

"""Reviews whole rounds between the four levels: their accuracy, and the time taken.

Run as `python -m benchmarks.accuracy [--rounds N] [--rules TEXT] [--players N]`. It fails unless accuracy
ranks the levels in order.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from itertools import cycle, pairwise, permutations
from statistics import fmean, median

from benchmarks.rounds import mean_and_interval, played_round
from casino_desktop import players
from casino_desktop.coach.judged_round import JudgedRound
from casino_desktop.coach.luck import measure_luck
from casino_desktop.coach.review import accuracy, judge
from casino_desktop.engine import Position
from casino_desktop.engine.seats import LEVELS, Seat


def reviewed(positions: Sequence[Position], levels: Sequence[str]) -> JudgedRound:
    round_ = JudgedRound("", 0, tuple(map(Seat.of, levels)), tuple(positions), luck=measure_luck(positions))
    for index in round_.to_judge(range(len(levels))):
        step = positions[-1].steps[index]
        round_.verdicts[index] = judge(positions[index].view(step.seat), step.move)
    return round_


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=360, help="every seating of different levels takes its turn"
    )
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    accuracies: dict[str, list[float]] = {level: [] for level in LEVELS}
    seconds = []
    seatings = cycle(permutations(LEVELS, given.players))
    for seed, levels in zip(range(given.seed, given.seed + given.rounds), seatings, strict=False):
        positions, start = played_round(given.rules, levels, seed), time.process_time()
        round_ = reviewed(positions, levels)
        seconds.append(time.process_time() - start)
        for seat, level in enumerate(levels):
            accuracies[level].append(accuracy(round_.marked(seat)) or 0.0)

    print("Compiled" if players.is_compiled() else "Plain Python")
    print(f"A round's review, of every seat: {median(seconds):.1f} s median, {max(seconds):.1f} s at most")
    print(
        "Accuracy:", ", ".join(f"{level} {mean_and_interval(accuracies[level], '.1f')}" for level in LEVELS)
    )
    return int(any(fmean(accuracies[low]) >= fmean(accuracies[high]) for low, high in pairwise(LEVELS)))


if __name__ == "__main__":
    sys.exit(main())

"""Times loading a saved game of the usual length, and games ten and a hundred times as long.

Run as `python -m benchmarks.loading`. It fails if ten times the moves take over fifteen times as long.
"""

import random
import sys
import tempfile
import time
import timeit
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

from casino_desktop.engine import Game

ROUNDS = (4, 40, 400)
MOST_GROWTH = 15
# One point a round, so that nobody wins before the longest game is played.
RULES = "classic target:500 most-cards:1 most-spades:0 ace:0 big-casino:0 little-casino:0"


def play_until(game: Game, rounds: int, chance: random.Random) -> None:
    while game.move_count < 48 * rounds:
        moves = list(islice(game.position.legal_moves(), 40))
        game.play(chance.choice([move for move in moves if not move.is_trail] or moves))


def seconds_to_load(path: Path) -> float:
    load = partial(Game.load, path)
    return min(timeit.repeat(load, setup="gc.enable()", timer=time.process_time, repeat=5, number=1))


def main() -> int:
    game, chance = Game.new(RULES, seed=1), random.Random(1)
    times = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.casino")
        for rounds in ROUNDS:
            play_until(game, rounds, chance)
            game.save(path)
            times.append(seconds_to_load(path))
            print(f"{rounds:4} rounds {path.stat().st_size / 1000:6.0f} kB {times[-1] * 1000:8.1f} ms")
    growth = [longer / shorter for shorter, longer in pairwise(times)]
    print("Ten times the length takes", " and ".join(f"{ratio:.1f}" for ratio in growth), "times as long.")
    return int(max(growth) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())

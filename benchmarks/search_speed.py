"""Times greedy playouts and each level's moves, in CPU time, on ordinary tables and on the fullest."""

import argparse
import resource
import statistics
import sys
import time
from collections.abc import Iterator

from casino_desktop import players
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.candidates import Candidates
from casino_desktop.players.greedy import play_out

FULL_TABLES = (
    ("classic", 2),
    ("classic", 4),
    ("royal build-sums:on", 2),
    ("norwegian", 2),
    ("draw", 2),
    ("norwegian goal:fewest", 3),
    ("hand:24", 2),
    ("khasino", 2),
    ("khasino", 3),
)
OTHER_GAMES = (
    ("diloti", 2),
    ("khasino", 2),
    ("khasino", 3),
    ("khasino teams:on", 4),
    ("hand:24", 2),
    ("royal hand:16", 3),
)


def playout_microseconds(repeats: int) -> float:
    deals = [Game.new(seed=seed).position.state() for seed in range(200)]
    state, found = deals[0].copy(), Candidates(deals[0])
    start = time.process_time()
    for deal in deals * repeats:
        state.assign(deal)
        play_out(state, found)
    return 1e6 * (time.process_time() - start) / (len(deals) * repeats)


def ordinary_tables(rounds: int, rules: str = "classic", seats: int = 2) -> Iterator[Position]:
    for seed in range(rounds):
        position, bot = Game.new(rules, seats, seed).position, players.create("casual", seed)
        while not position.is_over:
            yield position
            position = position.play(bot.choose(position.view(position.turn)))


def full_tables() -> Iterator[Position]:
    """Rounds in which everyone only trails, as they fill up."""
    for rules, seats in FULL_TABLES:
        position = Game.new(rules, seats, seed=1).position
        for ply in range(len(position.stock) + sum(map(len, position.hands)) - 1):
            if ply in (16, 20, 25, 32, 37, 40, 43, 45):
                yield position
            position = position.play(Move(next(iter(position.hands[position.turn]))))


def milliseconds(level: str, position: Position) -> float:
    bot, view = players.create(level, seed=1), position.view(position.turn)
    start = time.process_time()
    bot.choose(view)
    return 1000 * (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10 if players.is_compiled() else 1)
    rounds = max(parser.parse_args().rounds, 1)
    print("compiled" if players.is_compiled() else "plain Python")
    print(
        f"greedy playout: {playout_microseconds(rounds * 10 if players.is_compiled() else 1):.1f} µs a round"
    )
    ordinary, full = list(ordinary_tables(rounds)), list(full_tables())
    for level in players.LEVELS:
        times = [milliseconds(level, position) for position in ordinary]
        crowded = max(milliseconds(level, position) for position in full)
        mean = statistics.mean(times)
        print(f"{level}: mean {mean:.1f} ms, worst {max(times):.0f}, on a full table {crowded:.0f}")
    for rules, seats in OTHER_GAMES:
        times = [milliseconds("expert", each) for each in ordinary_tables(-(-rounds // 3), rules, seats)]
        print(f"expert, {rules} for {seats}: mean {statistics.mean(times):.1f} ms, worst {max(times):.0f}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak memory: {peak >> (20 if sys.platform == 'darwin' else 10)} MB")


if __name__ == "__main__":
    main()

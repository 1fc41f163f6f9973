"""Counts the habits behind the mistakes that `beginner` and `casual` make, and the mistakes that have none.

Run as `python -m benchmarks.habits [--rounds N]`. It fails if too many go unnamed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, product

from casino_desktop import players
from casino_desktop.coach.ideas.idea import Idea
from casino_desktop.coach.review import judge
from casino_desktop.engine import Game
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.features.practice.habits import missed_idea

MOST_UNNAMED = 0.1
TABLES = [
    (seats, level, preset)
    for seats, level, preset in product((2, 3, 2, 4), ("beginner", "casual"), PRESETS)
    if seats in Rules.parse(preset).player_counts
]


def habits_in_a_round(seats: int, level: str, rules: str, seed: int) -> Iterator[Idea | None]:
    """Of the first seat, among players like itself."""
    game, bot = Game.new(rules, seats, seed), players.create(level, seed)
    while not game.rounds:
        view = game.position.view(game.position.turn)
        game.play(move := bot.choose(view))
        if (
            view.seat == 0
            and not move.is_call
            and (comparison := judge(view, move).comparison)
            and not comparison.is_close
        ):
            yield missed_idea(comparison)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2 * len(TABLES))
    rounds = parser.parse_args().rounds
    tables = zip(range(1000, 1000 + rounds), cycle(TABLES), strict=False)
    found = Counter(habit for seed, table in tables for habit in habits_in_a_round(*table, seed))
    for habit, count in found.most_common():
        print(f"{habit.value if habit else 'unnamed':26} {count:4} {count / found.total():6.1%}")
    print(f"{found[None]} of {found.total()} mistakes in {rounds} rounds have no habit")
    return int(found[None] > MOST_UNNAMED * found.total())


if __name__ == "__main__":
    sys.exit(main())

"""Measures the review: how seldom it blames `expert`, how surely it finds blunders, and how long it takes.

Run as `python -m benchmarks.review [--rounds N]`. It fails if either rate misses its goal.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import count, islice

from casino_desktop import players
from casino_desktop.coach.review import judge, round_costs
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.cards import Card

MOST_FLAGGED, LEAST_FOUND = 0.02, 0.95
BLUNDERS_A_ROUND = 10
BIG_CASINO = Card.parse("TD")


def self_play(level: str, seed: int) -> Game:
    game, bot = Game.new(seed=seed), players.create(level, seed)
    while not game.rounds:
        game.play(bot.choose(game.position.view(game.position.turn)))
    return game


def blunder(position: Position) -> Move | None:
    """Lays down the hand's only ten, which could have brought big casino home, while another ten is out."""
    if all(card.rank != BIG_CASINO.rank for card in position.view(position.turn).unseen):
        return None
    tens = [card for card in position.hands[position.turn] if card.rank == BIG_CASINO.rank]
    if len(tens) != 1 or not position.is_legal(Move(tens[0])):
        return None
    saving = (move for move in position.legal_moves() if move.is_capture and BIG_CASINO in move.cards)
    return Move(tens[0]) if any(saving) else None


def planted(first_seed: int) -> Iterator[tuple[Position, Move]]:
    """At most one from a round."""
    for seed in count(first_seed):
        positions = self_play("casual", seed).timeline[0][:-1]
        yield from islice(((position, move) for position in positions if (move := blunder(position))), 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="of expert play; ten blunders go with each")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.rounds)
    print("Compiled" if players.is_compiled() else "Plain Python")

    seconds = []
    for seed in seeds:
        record, start = self_play("beginner", seed).record, time.process_time()
        round_costs(record, 0, [seed % 2])
        seconds.append(time.process_time() - start)
    print(f"One seat's round: {statistics.median(seconds):.1f} s median, {max(seconds):.1f} s at most")

    blunders = list(islice(planted(arguments.seed), BLUNDERS_A_ROUND * arguments.rounds))
    found = sum(judge(position.view(position.turn), move).is_mistake for position, move in blunders)
    print(f"Planted blunders found: {found} of {len(blunders)} ({found / len(blunders):.1%})")

    flagged = choices = 0
    for seed in seeds:
        game = self_play("expert", seed)
        for position, move in zip(game.timeline[0], game.record.moves[0], strict=False):
            verdict = judge(position.view(position.turn), move)
            flagged += verdict.is_mistake
            choices += not verdict.forced
    print(f"Expert's choices flagged: {flagged} of {choices} ({flagged / choices:.1%})")
    return int(flagged / choices >= MOST_FLAGGED or found / len(blunders) <= LEAST_FOUND)


if __name__ == "__main__":
    sys.exit(main())

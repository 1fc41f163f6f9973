"""Mines the puzzles from seeded self-play. Run as `python -m scripts.mine_puzzles`."""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from pathlib import Path

from casino_desktop.assets import asset
from casino_desktop.engine import Game, Move, Position
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.cards import Cards
from casino_desktop.features.practice import puzzles
from casino_desktop.features.practice.puzzles import GRADES, Puzzle
from casino_desktop.players.analysis import solve
from casino_desktop.players.greedy import greed, greediest
from casino_desktop.players.search.thought import as_candidate, as_move

CHOICES = range(3, 21)  # legal moves
MOST_CARDS = 8  # in both hands
LEAST_GAP = 2  # points between the best move and the next
MOST_ROUNDS = 20_000
# For each grade: the cards left in both hands, and the moves that look better than the answer.
BANDS = {
    "easy": (range(3, 5), range(CHOICES.stop)),
    "medium": (range(5, 7), range(1, CHOICES.stop)),
    "hard": (range(7, MOST_CARDS + 1), range(2, CHOICES.stop)),
}


def last_deal(preset: str, seed: int) -> Iterator[Position]:
    """The last positions of a round between greedy players, whose play no tuning changes."""
    position = Game.new(preset, seed=seed).position
    while not position.is_over:
        if not position.stock:
            yield replace(position, steps=())
        state = position.state()
        position = position.play(as_move(greediest(state, Candidates(state))))


def glance(position: Position, move: Move) -> int:
    return greed(position.rules.core, as_candidate(move))


def temptations(position: Position, answer: Move) -> int:
    return sum(glance(position, move) > glance(position, answer) for move in position.legal_moves())


def kind_of(move: Move) -> str:
    return "capture" if move.is_capture else "build" if move.is_build else "trail"


def best_line(position: Position) -> Iterator[Move]:
    """Among equally good moves, the one that looks best."""
    while not position.is_over:
        margins = solve(position)
        if margins is None:
            raise ValueError(f"the solver gave up on {position}")
        move = max((margin, glance(position, move), str(move), move) for move, margin in margins.items())[-1]
        yield move
        position = position.play(move)


def teaches_stealing(position: Position, answer: Move, at_once: bool) -> bool:
    """Whether the answer steals, prepares a steal, or prevents the one that meets the most tempting move.

    With `at_once` it must steal. No move may lead to a steal from deeper in a pile than a puzzle tells of.
    """
    afters = {move: position.play(move) for move in position.legal_moves()}
    lines = {move: reduce(Position.play, best_line(after), after).steps for move, after in afters.items()}
    buried = Cards.of(card for pile in position.open_piles for card in pile[: -puzzles.TOLD_OF_A_PILE])
    if any(step.stolen & buried for line in lines.values() for step in line):
        return False
    own, reply, following, *_ = lines.pop(answer)
    tempting = max(lines, key=lambda move: (glance(position, move), str(move)))
    later = following.stolen or (lines[tempting][1].stolen and not reply.stolen)
    return bool(own.stolen or (later and not at_once))


def puzzle_from(position: Position) -> Puzzle | None:
    if sum(map(len, position.hands)) > MOST_CARDS:
        return None
    if len(list(position.legal_moves())) not in CHOICES or not (margins := solve(position)):
        return None
    ranked = dict(sorted(margins.items(), key=lambda item: (-item[1], str(item[0]))))
    answer, runner_up, *_ = ranked
    if ranked[answer] - ranked[runner_up] < LEAST_GAP:
        return None
    for grade, (cards, tempting) in BANDS.items():
        if sum(map(len, position.hands)) in cards and temptations(position, answer) in tempting:
            if position.open_piles and not (
                ranked[answer] > 0 and teaches_stealing(position, answer, at_once=grade == "easy")
            ):
                return None
            return Puzzle(position, grade, ranked, tuple(best_line(position)))
    return None


def mine(preset: str, first_seed: int, each: int) -> list[Puzzle]:
    """`each` puzzles of every grade. A round gives at most one, and a kind of answer at most half a grade."""
    found: list[Puzzle] = []
    for seed in range(first_seed, first_seed + MOST_ROUNDS):
        for puzzle in filter(None, map(puzzle_from, last_deal(preset, seed))):
            kinds = Counter(kind_of(other.answer) for other in found if other.grade == puzzle.grade)
            if kinds.total() < each and kinds[kind_of(puzzle.answer)] < each / 2:
                found.append(puzzle)
                break
        if len(found) == each * len(GRADES):
            return sorted(found, key=difficulty)
    raise SystemExit(f"{MOST_ROUNDS} rounds gave only {len(found)} puzzles")


def difficulty(puzzle: Puzzle) -> tuple[int, int, int]:
    # A long steal is harder to see than a short one, however few the moves to choose from.
    size = len(puzzle.answer.used) if puzzle.position.open_piles else len(puzzle.margins)
    return GRADES.index(puzzle.grade), temptations(puzzle.position, puzzle.answer), size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", choices=puzzles.FILES, default="classic", help="the collection's preset")
    parser.add_argument("--seed", type=int, default=1, help="the seed of the first round")
    parser.add_argument("--each", type=int, help="the number of puzzles of each grade: 24, or 4 of Khasino")
    parser.add_argument("--output", type=Path, help="another file than the collection's own")
    arguments = parser.parse_args()
    output = arguments.output or asset("puzzles", puzzles.FILES[arguments.rules])
    each = arguments.each or (4 if arguments.rules == "khasino" else 24)
    found = mine(arguments.rules, arguments.seed, each)
    output.write_text(puzzles.write(found), encoding="utf-8", newline="\n")
    print(f"Wrote {len(found)} puzzles to {output}")


if __name__ == "__main__":
    main()

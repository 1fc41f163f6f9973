"""Checks the reasons of hints and warnings, in positions from every preset and 2 to 4 seats.

    python -m benchmarks.reasons --positions 2000

The positions come from rounds between `beginner` and `casual`, and all have a choice. A warning is what the
tutor says to the move that was really played, or to one picked at random. Each reason is checked by a
longer search on other deals. It fails if a goal is missed.
"""

import argparse
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle, islice

from casino_desktop import players
from casino_desktop.coach import advice
from casino_desktop.coach.differences import DifferenceFinder, Role
from casino_desktop.coach.reasons import CLOSE, MoveComparison
from casino_desktop.coach.score_items import COUNTED_CARDS, RACES, ScoreItem, shares
from casino_desktop.coach.words.chances import how_often_each
from casino_desktop.engine import Game, Move
from casino_desktop.engine.rules import PRESETS
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import Contrast, contrast

TABLES = [(preset, seats) for preset in PRESETS for seats in (2, 3, 4)]
TABLES += [("classic teams:on", 4), ("norwegian teams:on", 4)]
MOST_VAGUE, LEAST_CONFIRMED = 0.02, 0.95
FROM_A_ROUND = 5  # positions
FRESH_SEED, FRESH_EFFORT = 991, 2.8  # four times the reason's own


def positions(seed: int) -> Iterator[tuple[View, set[Move]]]:
    """Views with a choice, each with the move that was made and a random one."""
    chance = random.Random(seed)
    for number, (rules, seats) in zip(count(seed), cycle(TABLES)):
        game, turns = Game.new(rules, seats, number), []
        bots = [players.create(chance.choice(["beginner", "casual"]), number) for _ in range(seats)]
        while not game.finished_rounds:
            view = game.position.view(game.position.turn)
            game.play(move := bots[view.seat].choose(view))
            if len(moves := list(islice(view.legal_moves(), 50))) > 1:
                turns.append((view, {move, chance.choice(moves)}))
        yield from chance.sample(turns, FROM_A_ROUND)


def is_decided(view: View, race: ScoreItem) -> bool:
    among = COUNTED_CARDS[race]
    *_, second, most = sorted(len(pile & among) for pile in view.piles)
    return most - second > len((view.hand | view.unseen | view.table.cards) & among)


def is_a_choice(view: View, comparison: MoveComparison, worse: Move) -> bool:
    """Whether both moves can be made, and the engine leaves the cards where the reason says."""
    told = (
        [(worse, comparison.difference.after_worse), (comparison.better, comparison.difference.after_better)]
        if comparison.difference
        else []
    )
    return (
        comparison.better != worse
        and view.is_legal(comparison.better)
        and view.is_legal(worse)
        and all(each.cards.mask & ~places_after(view, move)[each.role] == 0 for move, each in told)
    )


def places_after(view: View, move: Move) -> dict[Role, int]:
    state = view.state()
    state.place(move.card, move.used.mask, move.value)
    return {
        Role.TAKEN: state.pile(view.side(view.seat)),
        Role.LAID: state.loose & view.hand.mask,
        Role.BUILT: state.table() & ~state.loose,
        Role.KEPT: state.hand(view.seat),
        Role.LEFT: state.table() & view.table.cards.mask,
        Role.HIDDEN: view.unseen.mask,
    }


def is_true_of_both(view: View, comparison: MoveComparison, fresh: Contrast) -> bool:
    """Whether the odds told sound alike, or their score item fares no differently on other deals."""
    assert comparison.worse is not None
    share = shares(view, fresh)[comparison.score_items[0]]
    if share == 0 or sounds_alike(comparison):
        return True
    if share > 0:
        again = DifferenceFinder(view, comparison.better, comparison.worse, fresh)
    else:
        again = DifferenceFinder(view, comparison.worse, comparison.better, fresh.reversed())
    return again.of(comparison.score_items[0]).size == 0


def sounds_alike(comparison: MoveComparison) -> bool:
    """Whether the odds after the two moves would be worded the same."""
    assert comparison.difference is not None
    worse, better = comparison.difference.after_worse, comparison.difference.after_better
    if Role.TAKEN in (worse.role, better.role):
        return worse.won == better.won
    return all(
        len(set(how_often_each(*pair))) == 1 for pair in [(worse.won, better.won), (worse.lost, better.lost)]
    )


def findings(view: View, comparison: MoveComparison) -> Iterator[str]:
    assert comparison.worse is not None
    fresh = contrast(view, comparison.better, comparison.worse, seed=FRESH_SEED, effort=FRESH_EFFORT)
    yield "all"
    if not is_a_choice(view, comparison, comparison.worse):
        yield "no such choice"
    if not comparison.score_items:
        yield "about equal" if comparison.is_close and abs(fresh.gap) <= CLOSE else "no concrete reason"
        return
    yield "stakes named"
    if any(is_decided(view, item) for item in comparison.score_items if item in RACES):
        yield "decided race"
    if is_true_of_both(view, comparison, fresh):
        yield "equally true of both"
    fresh_shares = shares(view, fresh)
    if fresh.gap > 0 and sum(fresh_shares[item] for item in comparison.score_items) >= fresh.gap / 2:
        yield "stakes confirmed"


def check(turn: tuple[View, set[Move]]) -> tuple[Counter[str], Counter[str], float]:
    view, moves = turn
    start = time.process_time()
    hint = advice.hint(view)
    seconds = time.process_time() - start
    warnings = filter(None, (advice.objection(view, move) for move in moves))
    of_warnings = Counter(finding for warning in warnings for finding in findings(view, warning))
    return Counter(findings(view, hint)), of_warnings, seconds


def report(title: str, found: Counter[str]) -> bool:
    """Returns whether the goals are met."""
    print(f"{found['all']} {title}")
    for name in "no concrete reason", "about equal", "decided race", "no such choice", "equally true of both":
        print(f"  {name}: {found[name]} ({found[name] / max(found['all'], 1):.1%})")
    confirmed, named = found["stakes confirmed"], found["stakes named"]
    print(f"  the stakes make half of a fresh gap: {confirmed} of {named} ({confirmed / max(named, 1):.1%})")
    is_sound = not (found["decided race"] or found["no such choice"] or found["equally true of both"])
    return (
        is_sound
        and found["no concrete reason"] <= MOST_VAGUE * found["all"]
        and confirmed >= LEAST_CONFIRMED * named
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        checked = pool.map(check, islice(positions(args.seed), args.positions))
        hints, warnings, seconds = zip(*checked, strict=True)
    met = [report("hints", sum(hints, Counter[str]())), report("warnings", sum(warnings, Counter[str]()))]
    late = statistics.quantiles(seconds, n=100)[-1]
    print(f"CPU s a hint: median {statistics.median(seconds):.2f}, 99% {late:.2f}, worst {max(seconds):.2f}")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

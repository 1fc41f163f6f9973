"""Measures the levels' ratings, and shows that a person's rating settles near their strength.

python benchmarks/rating.py levels                  the anchors, from whole games between the levels
python benchmarks/rating.py levels --rules royal --expert-games 0
python benchmarks/rating.py known                   simulated players whose true rating is given
python benchmarks/rating.py bot                     a real bot, measured first and then rated
"""

import argparse
import math
import random
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import combinations

from casino_desktop import players
from casino_desktop.engine import Game, Move
from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.engine.view import View
from casino_desktop.household.person import Person
from casino_desktop.household.rating import ANCHORS, SLOPE, Rating, chance
from casino_desktop.household.results_format import Result
from casino_desktop.household.statistics import PlayedGame

Tallies = Mapping[tuple[str, str], tuple[int, int]]  # for two players: the first one's wins, and the games
_PERSON = Person()
_CHECKPOINTS = (5, 10, 20, 50, 100)


@dataclass(frozen=True)
class Mixture:
    """Leaves each move to one of two levels, by the toss of a coin."""

    bots: Sequence[players.Bot]
    coin: random.Random

    def choose(self, view: View) -> Move:
        return self.coin.choice(self.bots).choose(view)


def make_bot(name: str, seed: int) -> players.Bot:
    return Mixture([players.create(level, seed) for level in name.split("+")], random.Random(seed))


def play(name: str, level: str, rules: str, seed: int) -> Game:
    """A whole game on a deal of its own, with `name` in the person's seat. The first deal alternates."""
    game = Game.new(rules, seed=seed, seats=(_PERSON.seat, Seat.of(level)), dealer=seed % 2)
    bots = make_bot(name, 2 * seed), make_bot(level, 2 * seed + 1)
    while game.winner is None:
        turn = game.position.turn
        game.play(bots[turn].choose(game.position.view(turn)))
    return game


def tally(name: str, level: str, rules: str, seeds: range) -> tuple[int, int]:
    won = sum(play(name, level, rules, seed).winner == 0 for seed in seeds)
    print(f"{name} v {level}: {won} of {len(seeds)}, {won / len(seeds):.1%}", flush=True)
    return won, len(seeds)


def likeliest(tallies: Tallies, fixed: Mapping[str, float]) -> dict[str, float]:
    """The ratings that make the results most likely, by Newton's method on one player at a time."""
    ratings = {name: statistics.mean(fixed.values()) for pair in tallies for name in pair} | dict(fixed)
    both_ways = dict(tallies) | {(b, a): (games - won, games) for (a, b), (won, games) in tallies.items()}
    for _ in range(100):
        for name in sorted(ratings.keys() - fixed.keys()):
            own = [(chance(ratings[a], ratings[b]), *t) for (a, b), t in both_ways.items() if a == name]
            surprise = sum(won - games * expected for expected, won, games in own)
            weight = sum(games * expected * (1 - expected) for expected, _, games in own)
            ratings[name] += max(-100, min(100, surprise / (SLOPE * weight)))
    return ratings


def fitted(tallies: Tallies, fixed: Mapping[str, float]) -> dict[str, float]:
    """Prints each rating with its 95% interval, from results drawn anew."""
    dice, ratings = random.Random(0), likeliest(tallies, fixed)

    def redrawn(won: int, games: int) -> tuple[int, int]:
        return sum(dice.random() < won / games for _ in range(games)), games

    again = [likeliest({pair: redrawn(*t) for pair, t in tallies.items()}, fixed) for _ in range(200)]
    for name in sorted(ratings.keys() - fixed.keys(), key=ratings.__getitem__):
        print(f"{name}: {ratings[name]:.0f} ± {1.96 * statistics.stdev(fit[name] for fit in again):.0f}")
    return ratings


def measure_levels(rules: str, games: int, expert_games: int) -> None:
    pairs = {(upper, lower): games for lower, upper in combinations(LEVELS[:-1], 2)}
    pairs[LEVELS[-1], LEVELS[-2]] = expert_games
    tallies = {
        pair: tally(*pair, rules, range(number * games, number * games + count))
        for number, (pair, count) in enumerate(pairs.items())
        if count
    }
    fitted(tallies, {"casual": ANCHORS["casual"]})


def simulated(strength: float, games: int, dice: random.Random, level: str = "") -> Sequence[int]:
    """The course of a player who keeps to one level, or else takes the opponent that is offered."""
    standing = Rating()
    for _ in range(games):
        opponent = level or standing.opponent
        standing = standing.after(opponent, dice.random() < chance(strength, ANCHORS[opponent]))
    return standing.course


def rated(name: str, seeds: range) -> Sequence[int]:
    """The course of a bot that takes the opponent that is offered, up to `strong`."""
    standing = Rating()
    for seed in seeds:
        level = min(standing.opponent, "strong", key=LEVELS.index)
        result = Result.of(play(name, level, "classic", seed), datetime.now(UTC))
        standing = standing.after(level, PlayedGame.of(result, _PERSON.id).won)
    return standing.course


def errors(courses: Sequence[Sequence[int]], strength: float) -> Iterator[str]:
    for games in (games for games in _CHECKPOINTS if games <= len(courses[0])):
        misses = [course[games - 1] - strength for course in courses]
        typical = math.sqrt(statistics.mean(miss**2 for miss in misses))
        yield f"after {games}: {statistics.mean(misses):+.0f}, {typical:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=("levels", "known", "bot"))
    parser.add_argument("--rules", default="classic", help="for `levels`")
    parser.add_argument("--games", type=int, default=1000, help="for each pair that is measured")
    parser.add_argument("--expert-games", type=int, default=240)
    parser.add_argument("--bot", default="beginner+strong", help="levels that share the moves")
    parser.add_argument("--careers", type=int, default=20, help="how often the bot is rated from the start")
    args = parser.parse_args()
    if args.what == "levels":
        measure_levels(args.rules, args.games, args.expert_games)
        return
    print("The rating's mean error, and its root mean square error")
    if args.what == "known":
        dice = random.Random(0)
        for strength, level in [*((rating, "") for rating in range(600, 1700, 200)), (1400, "casual")]:
            courses = [simulated(strength, 100, dice, level) for _ in range(1000)]
            print(f"{strength} v {level or 'the offered'}:", "; ".join(errors(courses, strength)))
        return
    seeds = {level: range(n * args.games, (n + 1) * args.games) for n, level in enumerate(LEVELS[:-1], 10)}
    tallies = {(args.bot, level): tally(args.bot, level, "classic", seeds[level]) for level in seeds}
    strength = fitted(tallies, ANCHORS)[args.bot]
    starts = range(10**6, 10**6 + 100 * args.careers, 100)
    print("; ".join(errors([rated(args.bot, range(start, start + 100)) for start in starts], strength)))


if __name__ == "__main__":
    main()

"""Plays one bot against another on paired deals, and gives the result with its 95% interval.

    python benchmarks/arena.py expert casual 200                the margin a round, over 200 deals
    python benchmarks/arena.py strong casual 100 --games        the share of whole games won
    python benchmarks/arena.py expert expert@3ae06be 200        against the expert of an earlier commit
    python benchmarks/arena.py my_bot:MyBot expert 50 --rules royal --players 3

A bot is a level, `LEVEL@COMMIT`, `greedy`, or `module:Class`: a class made from a seed, with `choose(view)`.
Each deal is played once for every side, with the first bot on that side and the second in all other seats.
"""

import argparse
import importlib
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, stdev

import earlier

from casino_desktop import players
from casino_desktop.engine import Game, Move
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.tally import final_margin
from casino_desktop.engine.view import View
from casino_desktop.players.greedy import greediest
from casino_desktop.players.search.thought import as_move

BAR_WIDTH = 30

Player = Callable[[Game], tuple[Move, float]]  # its move, and the CPU seconds that it took


class Greedy:
    def choose(self, view: View) -> Move:
        state = view.state()
        return as_move(greediest(state, Candidates(state)))


def make_bot(name: str, seed: int) -> players.Bot:
    if name == "greedy":
        return Greedy()
    if ":" not in name:
        return players.create(name, seed)
    module, _, maker = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    bot: players.Bot = getattr(importlib.import_module(module), maker)(seed)
    return bot


def make_player(name: str, seed: int) -> Player:
    if "@" in name:
        level, _, commit = name.partition("@")
        site = earlier.installed(commit)
        return lambda game: earlier.move_of(site, level, seed, game.timeline[-1][0], game.record.moves[-1])
    bot = make_bot(name, seed)

    def move_of(game: Game) -> tuple[Move, float]:
        view, start = game.position.view(game.position.turn), time.process_time()
        return bot.choose(view), time.process_time() - start

    return move_of


def build_of(name: str) -> str:
    commit = name.partition("@")[2]
    is_compiled = earlier.is_compiled(earlier.installed(commit)) if commit else players.is_compiled()
    return "compiled" if is_compiled else "plain Python"


@dataclass
class Outcome:
    """Of one seed, for the first bot, as the mean over every side that it took."""

    margins: list[float]  # of each round that was played from every side
    won: float
    seconds: tuple[list[float], list[float]]  # of CPU for each move, by each bot


@dataclass(frozen=True)
class Match:
    names: tuple[str, str]
    rules: str
    seats: int
    games: bool

    def play(self, seed: int) -> Outcome:
        """Both bots get one seed, so that where they think alike they also play alike."""
        both = [make_player(name, seed) for name in self.names]
        margins, wins, seconds = [], [], ([], [])
        for side in range(len(Game.new(self.rules, self.seats, seed).scores)):
            game = Game.new(self.rules, self.seats, seed)
            while game.winner is None and (self.games or not game.finished_rounds):
                which = game.position.side(game.position.turn) != side
                move, taken = both[which](game)
                seconds[which].append(taken)
                game.play(move)
            margins.append([final_margin(end.state(), side) for end in game.finished_rounds])
            wins.append(game.winner == side)
        return Outcome([fmean(paired) for paired in zip(*margins, strict=False)], fmean(wins), seconds)


def interval(values: list[float]) -> float:
    return 1.96 * stdev(values) / len(values) ** 0.5


def report(match: Match, outcomes: list[Outcome], sides: int) -> None:
    print(f"{' v '.join(match.names)}, {match.rules} for {match.seats}:")
    if match.games:
        won = [100 * outcome.won for outcome in outcomes]
        print(f"  wins {fmean(won):.1f}% ± {interval(won):.1f} of {len(won) * sides} games")
    margins = [margin for outcome in outcomes for margin in outcome.margins]
    print(
        f"  {fmean(margins):+.2f} ± {interval(margins):.2f} points a round over {len(margins) * sides} rounds"
    )
    for which, name in enumerate(match.names):
        ms = [1000 * taken for outcome in outcomes for taken in outcome.seconds[which]]
        print(f"CPU ms a move for {name}, {build_of(name)}: mean {fmean(ms):.1f}, worst {max(ms):.0f}")


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        bar = "#" * (BAR_WIDTH * done // total)
        print(
            f"\r[{bar:{BAR_WIDTH}}] {done}/{total}",
            end="\r\033[K" * (done == total),
            file=sys.stderr,
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bot")
    parser.add_argument("rival")
    parser.add_argument("deals", type=int)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", action="store_true", help="play whole games, not rounds")
    parser.add_argument("--seed", type=int, default=0, help="the first deal's seed")
    parser.add_argument("--jobs", type=int, help="processes; one for each core if left out")
    args = parser.parse_args()
    if args.deals < 2 or (args.jobs is not None and args.jobs < 1):
        parser.error("a match needs two deals or more, and one job or more")
    match = Match((args.bot, args.rival), args.rules, args.players, args.games)
    try:
        game = Game.new(args.rules, args.players, args.seed)
        for name in match.names:  # an earlier commit may lack the level or the rules
            make_player(name, args.seed)(game)
    except (ValueError, ImportError, AttributeError) as error:
        parser.error(str(error))

    outcomes: list[Outcome] = []
    with ProcessPoolExecutor(args.jobs) as pool:
        for outcome in pool.map(match.play, range(args.seed, args.seed + args.deals)):
            outcomes.append(outcome)
            show_progress(len(outcomes), args.deals)
    report(match, outcomes, len(game.scores))


if __name__ == "__main__":
    main()

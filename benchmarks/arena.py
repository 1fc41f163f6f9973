"""Plays one bot against another on paired deals, and gives the result with its 95% interval.

    python benchmarks/arena.py expert casual 200                the margin a round, over 200 deals
    python benchmarks/arena.py strong casual 100 --games        the share of whole games won
    python benchmarks/arena.py my_bot:MyBot expert 50 --rules royal --players 3

A bot is a level, `greedy`, or `module:Class`: a class made from a seed, with `choose(view)`. Each deal is
played once for every side, with the first bot on that side and the second in all other seats.
"""

import argparse
import importlib
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from casino_desktop import players
from casino_desktop.engine import Game, Move
from casino_desktop.engine.candidates import Candidates
from casino_desktop.engine.tally import final_margin
from casino_desktop.engine.view import View
from casino_desktop.players.greedy import greediest
from casino_desktop.players.search.thought import as_move

BAR_WIDTH = 30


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


@dataclass(frozen=True)
class Match:
    bot: str
    rival: str
    rules: str
    seats: int
    games: bool

    def play(self, seed: int) -> tuple[float, list[float]]:
        """The first bot's mean result from every side of one deal, and its CPU seconds for each move."""
        bot, rival = make_bot(self.bot, seed), make_bot(self.rival, seed + 1)
        results, seconds = [], []
        for side in range(len(Game.new(self.rules, self.seats, seed).scores)):
            game = Game.new(self.rules, self.seats, seed)
            while game.winner is None and (self.games or not game.finished_rounds):
                view, start = game.position.view(game.position.turn), time.process_time()
                ours = view.side(view.seat) == side
                move = (bot if ours else rival).choose(view)
                if ours:
                    seconds.append(time.process_time() - start)
                game.play(move)
            won = 100.0 * (game.winner == side)
            results.append(won if self.games else final_margin(game.finished_rounds[0].state(), side))
        return statistics.mean(results), seconds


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
    try:
        sides = len(Game.new(args.rules, args.players, args.seed).scores)
        for name in args.bot, args.rival:
            make_bot(name, args.seed)
    except (ValueError, ImportError, AttributeError) as error:
        parser.error(str(error))

    client = Match(args.bot, args.rival, args.rules, args.players, args.games)
    results: list[float] = []
    seconds: list[float] = []
    with ProcessPoolExecutor(args.jobs) as pool:
        for result, times in pool.map(client.play, range(args.seed, args.seed + args.deals)):
            results.append(result)
            seconds += times
            show_progress(len(results), args.deals)
    mean, interval = statistics.mean(results), 1.96 * statistics.stdev(results) / args.deals**0.5
    if args.games:
        outcome = f"wins {mean:.1f}% ± {interval:.1f} of {args.deals * sides} games"
    else:
        outcome = f"{mean:+.2f} ± {interval:.2f} points a round over {args.deals * sides} rounds"
    print(f"{args.bot} v {args.rival}, {args.rules} for {args.players}: {outcome}")
    build = "compiled" if players.is_compiled() else "plain Python"
    print(
        f"CPU ms a move, {build}: mean {1000 * statistics.mean(seconds):.1f}, worst {1000 * max(seconds):.0f}"
    )


if __name__ == "__main__":
    main()

"""Plays one bot against another on paired deals, and gives the result with its 95% interval.

    python benchmarks/arena.py expert casual 200                the margin a round, over 200 deals
    python benchmarks/arena.py strong casual 100 --games        the share of whole games won
    python benchmarks/arena.py expert ismcts 500 --log FILE     a long run, which goes on from FILE
    python benchmarks/arena.py my_bot:MyBot expert 50 --rules royal --players 3

A bot is a level, `greedy`, `ismcts` (the baseline, at 1,000 iterations), or `module:Class`: a class made from
a seed, with `choose(view)`.
Each deal is played once for every side, with the first bot on that side and the second in all other seats.
"""

import argparse
import importlib
import json
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean, stdev

from tree_search import TreeSearch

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
    if name == "ismcts":
        return TreeSearch(seed)
    if ":" not in name:
        return players.create(name, seed)
    module, _, maker = name.partition(":")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    bot: players.Bot = getattr(importlib.import_module(module), maker)(seed)
    return bot


@dataclass
class Outcome:
    """Of one seed, for the first bot, as the mean over every side that it took."""

    seed: int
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
        both = [make_bot(name, seed) for name in self.names]
        margins, wins, seconds = [], [], ([], [])
        for side in range(len(Game.new(self.rules, self.seats, seed).scores)):
            game = Game.new(self.rules, self.seats, seed)
            while game.winner is None and (self.games or not game.finished_rounds):
                which = game.position.side(game.position.turn) != side
                view, start = game.position.view(game.position.turn), time.process_time()
                move = both[which].choose(view)
                seconds[which].append(round(time.process_time() - start, 5))
                game.play(move)
            margins.append([final_margin(end.state(), side) for end in game.finished_rounds])
            wins.append(game.winner == side)
        return Outcome(seed, [fmean(paired) for paired in zip(*margins, strict=False)], fmean(wins), seconds)

    def __str__(self) -> str:
        return f"{' v '.join(self.names)}, {self.rules} for {self.seats}{', whole games' * self.games}"


def logged(log: Path, match: Match) -> list[Outcome]:
    """The outcomes in a log, whose first line names its match. A log that is missing is begun."""
    if not log.exists():
        log.write_text(f"{match}\n", encoding="utf-8")
    title, *lines = log.read_text(encoding="utf-8").splitlines() or [""]
    if title != str(match):
        raise ValueError(f"{log} is not a log of {match}")
    return [Outcome(**json.loads(line)) for line in lines]


def interval(values: list[float]) -> float:
    return 1.96 * stdev(values) / len(values) ** 0.5


def report(match: Match, outcomes: list[Outcome], sides: int) -> None:
    print(f"{match}:")
    if match.games:
        won = [100 * outcome.won for outcome in outcomes]
        print(f"  wins {fmean(won):.1f}% ± {interval(won):.1f} of {len(won) * sides} games")
    margins = [margin for outcome in outcomes for margin in outcome.margins]
    print(
        f"  {fmean(margins):+.2f} ± {interval(margins):.2f} points a round over {len(margins) * sides} rounds"
    )
    build = "compiled" if players.is_compiled() else "plain Python"
    for which, name in enumerate(match.names):
        ms = [1000 * taken for outcome in outcomes for taken in outcome.seconds[which]]
        print(f"CPU ms a move for {name}, {build}: mean {fmean(ms):.1f}, worst {max(ms):.0f}")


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
    parser.add_argument("--log", type=Path, help="keeps each deal's result, so that a stopped run can go on")
    args = parser.parse_args()
    if args.deals < 2 or (args.jobs is not None and args.jobs < 1):
        parser.error("a match needs two deals or more, and one job or more")
    match = Match((args.bot, args.rival), args.rules, args.players, args.games)
    try:
        game = Game.new(args.rules, args.players, args.seed)
        for name in match.names:
            make_bot(name, args.seed)
        earlier = logged(args.log, match) if args.log else []
    except (ValueError, ImportError, AttributeError, OSError) as error:
        parser.error(str(error))

    seeds = range(args.seed, args.seed + args.deals)
    outcomes = [outcome for outcome in earlier if outcome.seed in seeds]
    with ProcessPoolExecutor(args.jobs) as pool:
        for outcome in pool.map(match.play, sorted({*seeds} - {outcome.seed for outcome in outcomes})):
            outcomes.append(outcome)
            if args.log:
                with args.log.open("a", encoding="utf-8") as log:
                    print(json.dumps(asdict(outcome)), file=log)
            show_progress(len(outcomes), args.deals)
    report(match, outcomes, len(game.scores))


if __name__ == "__main__":
    main()

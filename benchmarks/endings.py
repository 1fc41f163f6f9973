"""Lets computers play whole games under random rules, and holds the result against the window's warning.

    python -m benchmarks.endings          600 sets of rules
    python -m benchmarks.endings 50 7     50 sets, from seed 7

It exits with 1 if a game fails to end under rules that draw no warning.
"""

import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from casino_desktop import players
from casino_desktop.engine import Game
from casino_desktop.engine.endless import Endless, endless_cause, rounds_needed
from casino_desktop.engine.families import AFRICAN
from casino_desktop.engine.options import OPTIONS, RulesClash
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.seats import LEVELS
from casino_desktop.players.levels import PLAIN_EXPERT_WORK, Expert

GIVEN_UP_AFTER = 1000  # rounds
STALLED_AFTER = 100  # rounds in a row without a point
STRONG_IN_EVERY, EXPERT_IN_EVERY = 5, 10  # sets of rules
SHORT_GAME = 12  # rounds. The expert's sample keeps to such games.
# The options of Classic's family. A game of Khasino is one round, whatever its rules.
OFFERED = [option for option in OPTIONS.values() if option.name != "family" and option.family is not AFRICAN]
CHOICES = {
    option.name: option.offered(Rules().__getitem__) for option in OFFERED if isinstance(option.values, tuple)
}
POINTS = [option.name for option in OFFERED if option.is_points and option.name != "sweep-points"]


@dataclass(frozen=True)
class Table:
    rules: Rules
    players: int
    head_start: tuple[int, ...]
    seed: int

    @property
    def warning(self) -> Endless | None:
        return endless_cause(self.rules, self.players)

    def rounds_to_end(self, levels: list[str]) -> int | None:
        game = Game.new(str(self.rules), self.players, self.seed, head_start=self.head_start)
        bots = [_bot(level, self.seed + seat) for seat, level in enumerate(levels)]
        while game.winner is None:
            if not game.position.steps and _is_hopeless(game):
                return None
            turn = game.position.turn
            game.play(bots[turn].choose(game.position.view(turn)))
        return len(game.timeline)


def _bot(level: str, seed: int) -> players.Bot:
    """The expert thinks as long as it does in a copy that is not compiled."""
    return Expert(seed, PLAIN_EXPERT_WORK) if level == "expert" else players.create(level, seed)


def _is_hopeless(game: Game) -> bool:
    earlier = game.timeline[-STALLED_AFTER - 1 : -STALLED_AFTER]
    return len(game.timeline) > GIVEN_UP_AFTER or bool(earlier and earlier[0][0].score == game.scores)


def random_table(chance: random.Random) -> Table:
    """Far more of these have few things that score, or a far target, than any family's rules would."""
    while True:
        count = chance.choice([2, 3, 4])
        options = {option: chance.choice(values) for option, values in CHOICES.items()}
        scoring = chance.sample(list(POINTS), chance.choice([0, 1, 1, 2, 3, 5, 8, 8]))
        options |= {item: str(chance.choice([1, 1, 2, 3, 20]) * (item in scoring)) for item in POINTS}
        target = chance.randint(1, chance.choice([5, 30, 30, 30, 30, 30, 60, 500]))
        options |= {"target": str(target), "sweep-limit": str(chance.choice([0, chance.randint(1, 30)]))}
        options["hand"] = str(chance.choice([4, 4, *Rules().hand_sizes(count)]))
        options["sweep-points"] = str(chance.choice([1, 1, 10]))
        if chance.random() < 0.5:  # or the options that clash with others would crowd out the rest
            options |= {"picture-take": "one", "partner-builds": "off", "finish": "highest"}
        try:
            rules = Rules().changed(options)
            sides = rules.sides(count)
        except RulesClash:
            continue
        head_start = tuple(chance.randrange(target) for _ in range(sides)) if chance.random() < 0.2 else ()
        return Table(rules, count, head_start, chance.getrandbits(32))


def line_ups(table: Table, number: int, chance: random.Random) -> Iterator[list[str]]:
    yield ["beginner"] * table.players
    yield ["casual"] * table.players
    yield chance.sample(["beginner", "beginner", "casual", "strong"], table.players)
    if number % STRONG_IN_EVERY == 0:
        yield ["strong"] * table.players
    if number % EXPERT_IN_EVERY < 2 and not table.warning and _is_short(table):
        yield (
            ["expert"] * table.players
            if number % 2
            else ["expert", *chance.sample(LEVELS[:3], table.players - 1)]
        )


def _is_short(table: Table) -> bool:
    return rounds_needed(table.rules, table.players) <= SHORT_GAME


def main(count: int = 600, seed: int = 1) -> int:
    chance, start = random.Random(seed), time.process_time()
    drawn: Counter[Endless | None] = Counter()
    ended: Counter[Endless | None] = Counter()
    games: Counter[str] = Counter()
    longest = 0
    for number in range(count):
        table = random_table(chance)
        drawn[table.warning] += 1
        for levels in list(line_ups(table, number, chance)):
            if (rounds := table.rounds_to_end(levels)) is None:
                if not table.warning:
                    print(f"No end: {table.rules}; {levels}, {table.head_start}, seed {table.seed}")
                break
            if not table.warning:
                games.update({"all", *levels})
                longest = max(longest, rounds)
        else:
            ended[table.warning] += 1
    print(f"{count} sets of rules in {time.process_time() - start:.0f} s of CPU")
    print(f"{'Warning':14}{'Sets':>6}{'Every game ended':>18}")
    for warning in None, *Endless:
        print(f"{warning.name if warning else 'none':14}{drawn[warning]:6}{ended[warning]:18}")
    print(f"Games without a warning: {dict(games)}; the longest took {longest} rounds")
    return int(ended[None] < drawn[None])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

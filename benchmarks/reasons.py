"""Checks the reasons of hints and warnings, in positions from every preset and 2 to 4 seats.

    python -m benchmarks.reasons --jobs 2
    python -m benchmarks.reasons --positions 300 --presets khasino diloti
    python -m benchmarks.reasons --positions 100 --seed 7000 --write hints.txt

The positions come from rounds between `beginner` and `casual`, and all have a choice. A warning is what the
tutor says to the move that was really played. `fact_check.py` reads every sentence, and a longer search on
other deals checks each idea. It fails if a goal is missed.

With --write it checks nothing, and writes hints for a cold reading: half clear, and half level.
"""

import argparse
import random
import re
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from pathlib import Path

from benchmarks import cold_reading
from benchmarks.fact_check import falsehoods, with_a_lie
from benchmarks.table_facts import SIGN, Scene
from casino_desktop import players
from casino_desktop.coach import advice
from casino_desktop.coach.ideas.evidence import Evidence
from casino_desktop.coach.ideas.finding import MOST
from casino_desktop.coach.reasons import MoveComparison
from casino_desktop.coach.words.advice import advice_sentence, reason_sentence, warning_sentence
from casino_desktop.engine import Game, Move
from casino_desktop.engine.presets import PRESETS
from casino_desktop.engine.rules import Rules
from casino_desktop.engine.view import View
from casino_desktop.players.analysis import contrast
from casino_desktop.text.catalogue import speaking

TABLES = [(preset, seats) for preset in PRESETS for seats in Rules.parse(preset).player_counts]
TABLES += [
    (f"{preset} teams:on", 4) for preset in ("classic", "norwegian", "diloti", "khasino", "south-african")
]
TABLES += [("classic hand:12 point-cards:2C=1,KH=2", 2)]
NAMES = ("Rabbit", "Otter", "Fox", "Owl")
DIFFERENT = 0.25  # points
LEAST_CONFIRMED, MOST_WORDS, MOST_SECONDS = 0.9, 20, 0.5
FROM_A_ROUND = 5  # positions
FRESH_SEED, FRESH_EFFORT = 991, 1.4  # twice the reason's own
_SURELY = 4  # standard errors
_ODDS = re.compile(r"%|\btimes? in\b|\bthe time\b(?! to)|\bevery time\b|\brarely\b")


@dataclass
class Findings:
    counts: Counter[str] = field(default_factory=Counter)
    ideas: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        self.counts += other.counts
        self.ideas += other.ideas
        self.faults += other.faults
        self.lengths += other.lengths


def positions(
    seed: int, only: Sequence[str] = (), from_a_round: int = FROM_A_ROUND
) -> Iterator[tuple[View, Move]]:
    """Views with a choice, each with the move that was made. `only` limits them to some presets."""
    chance = random.Random(seed)
    tables = [table for table in TABLES if not only or table[0].split()[0] in only]
    for number, (rules, seats) in zip(count(seed), cycle(tables)):
        game, turns = Game.new(rules, seats, number), []
        bots = [players.create(chance.choice(["beginner", "casual"]), number) for _ in range(seats)]
        while not game.finished_rounds:
            view = game.position.view(game.position.turn)
            game.play(move := bots[view.seat].choose(view))
            if len(list(islice(view.legal_moves(), 2))) > 1:
                turns.append((view, move))
        yield from chance.sample(turns, from_a_round)


def read(view: View, comparison: MoveComparison, *, is_warning: bool) -> Findings:
    """Checks a reason or a warning for its facts and its wording, and tries a lie on the check."""
    assert comparison.worse is not None
    found, sentence = Findings(), warning_sentence if is_warning else reason_sentence
    scene = Scene(view, comparison.better, comparison.worse, NAMES, comparison.open_hands)
    english = sentence(view, comparison, NAMES)
    with speaking("nb"):
        norwegian = sentence(view, comparison, NAMES)
    found.lengths = [len(english.split()), len(norwegian.split())]
    particulars = [
        sorted(re.findall("|".join([SIGN, r"\d+", *NAMES]), text)) for text in (english, norwegian)
    ]
    faults = {
        "false": falsehoods(scene, english, is_warning=is_warning),
        "too long": max(found.lengths) > MOST_WORDS,
        "gives odds": _ODDS.search(english),
        "compares level moves": not (comparison.is_explained or is_warning) and "If you" in english,
        "differs in Norwegian": norwegian == english or particulars[0] != particulars[1],
    }
    where = f"{view.rules}; seat {view.seat}; {view.hand}; {view.table}; {scene.better} over {scene.worse}"
    found.faults = [f"{name}: {english} / {norwegian} ({where})" for name, fault in faults.items() if fault]
    if lie := with_a_lie(english, random.Random(where)):
        found.counts.update(lies=1, caught=bool(falsehoods(scene, lie, is_warning=is_warning)))
    return found


def examine(view: View, comparison: MoveComparison, *, is_warning: bool) -> Findings:
    """Reads a reason, and has a longer search say whether its idea makes most of the gap."""
    better, worse = comparison.better, comparison.worse
    assert worse is not None
    found = read(view, comparison, is_warning=is_warning)
    found.counts.update(all=1, clear=comparison.is_clear)
    if abs(comparison.gap) + _SURELY * comparison.error < DIFFERENT:
        return found
    fresh = contrast(view, better, worse, seed=FRESH_SEED, effort=FRESH_EFFORT)
    if abs(fresh.gap) > DIFFERENT:
        found.counts.update(different=1, named=comparison.is_explained)
        share = Evidence(view, better, worse, fresh).share(comparison.explanation.claim)
        if comparison.is_explained and fresh.gap > 0 and share > MOST:
            found.counts["confirmed"] += 1
            found.ideas[comparison.explanation.idea] += 1
    return found


def check(turn: tuple[View, Move]) -> tuple[Findings, Findings, float]:
    view, played = turn
    start = time.process_time()
    hint = advice.hint(view)
    advice_sentence(view, hint, NAMES)
    seconds = time.process_time() - start
    warning = advice.objection(view, played)
    of_warning = examine(view, warning, is_warning=True) if warning else Findings()
    return examine(view, hint, is_warning=False), of_warning, seconds


def report(title: str, each: list[Findings]) -> bool:
    """Returns whether the goals are met."""
    found = Findings()
    for one in each:
        found.add(one)
    counts, lengths = found.counts, found.lengths or [0]

    def share(part: str, whole: str) -> str:
        return f"{counts[part]} of {counts[whole]} ({counts[part] / max(counts[whole], 1):.1%})"

    print(f"{counts['all']} {title}, of which {counts['clear']} call one move clearly better")
    print(f"  false, too long or otherwise at fault: {len(found.faults)}", *found.faults, sep="\n    ")
    print(f"  changed at random, and then found false: {share('caught', 'lies')}")
    print(f"  words, in both languages: median {statistics.median(lengths):.0f}, most {max(lengths)}")
    print(f"  where a longer search has the moves over {DIFFERENT} points apart:")
    print(f"    an idea is named: {share('named', 'different')}")
    print(f"    and that search confirms it: {share('confirmed', 'different')}")
    print("    " + ", ".join(f"{idea} {times}" for idea, times in found.ideas.most_common()))
    return not found.faults and counts["confirmed"] >= LEAST_CONFIRMED * counts["different"]


def for_a_cold_reading(total: int, seed: int, only: Sequence[str]) -> str:
    """Takes positions as they come, explained or not, until each half is full."""
    halves: dict[str, list[tuple[View, str]]] = {"CLEAR": [], "LEVEL": []}
    sizes = {"CLEAR": total - total // 2, "LEVEL": total // 2}
    turns = positions(seed, only, from_a_round=2)
    while any(len(halves[half]) < size for half, size in sizes.items()):
        view, _ = next(turns)
        hint = advice.hint(view)
        half = "CLEAR" if hint.is_clear else "LEVEL"
        if len(halves[half]) < sizes[half]:
            halves[half].append((view, advice_sentence(view, hint, NAMES)))
    entries = enumerate(((half, *each) for half in halves for each in halves[half]), 1)
    texts = (cold_reading.written(f"{n}. {half}", view, NAMES, said) for n, (half, view, said) in entries)
    return "\n".join([cold_reading.INTRODUCTION, *texts])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--presets", nargs="+", choices=PRESETS, default=(), metavar="PRESET", help="only these"
    )
    parser.add_argument("--jobs", type=int, default=2, help="processes")
    parser.add_argument("--write", type=Path, metavar="FILE", help="write hints for a cold reading")
    args = parser.parse_args()
    if args.write:
        args.write.write_text(for_a_cold_reading(args.positions, args.seed, args.presets), "utf-8")
        return 0
    with ProcessPoolExecutor(args.jobs) as pool:
        checked = pool.map(check, islice(positions(args.seed, args.presets), args.positions))
        hints, warnings, seconds = zip(*checked, strict=True)
    met = [report("hints", list(hints)), report("warnings", list(warnings))]
    late = statistics.quantiles(seconds, n=100, method="inclusive")[-1]
    print(f"CPU s a hint: median {statistics.median(seconds):.2f}, 99% {late:.2f}, worst {max(seconds):.2f}")
    return int(not all(met) or max(seconds) > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())

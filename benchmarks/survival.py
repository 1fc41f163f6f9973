"""Long runs that the tests only sample: `python -m benchmarks.survival kills|monkey|memory [COUNT]`."""

import argparse
import gc
import os
import random
import sys
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

from benchmarks.app_window import opened
from casino_desktop import players
from casino_desktop.features.play.controllers.game_client import Awaiting
from tests.support.driver import flush
from tests.support.kills import kill_and_resume
from tests.support.monkey import Monkey


def kills(count: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        lost = kill_and_resume(Path(home), count, random.Random(seed))
    print(f"{count} kills: all resumed, {sum(lost)} moves lost, at most {max(lost)} at a time")


def monkey(count: int, seed: int) -> None:
    errors: list[BaseException] = []
    sys.excepthook = lambda *error: (errors.append(error[1]), sys.__excepthook__(*error))
    with opened(800, 600, hurried=True) as (player, home):
        ape = Monkey(player, seed, home)
        ape.run(count)
    print(
        f"{count} gestures, {ape.moves_seen} of which led to a move, {len(errors)} errors: {dict(ape.done)}"
    )
    sys.exit(bool(errors))


def memory(count: int, seed: int) -> None:
    """Whole games to 21 through the window, with the resident size after each tenth of them."""
    bot = players.create("casual")
    with opened(800, 600, hurried=True) as (player, _):
        for number in range(1, count + 1):
            player.start("person", "beginner", seed=seed + number)
            client = player.client
            while player.game.winner is None:
                if client.awaiting is Awaiting.MOVE:
                    client.play(bot.choose(client.snapshot.view))
                elif player.page.overlay:
                    player.press("Next round")
                flush()
            QTest.qWait(5)
            if number % max(1, count // 10) == 0:
                gc.collect()
                pages = int(Path("/proc/self/statm").read_text().split()[1])
                print(f"{number} games: {pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f} MB", flush=True)


def main() -> None:
    runs = {"kills": (kills, 200), "monkey": (monkey, 100_000), "memory": (memory, 200)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", choices=runs)
    parser.add_argument("count", type=int, nargs="?")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    run, usual = runs[arguments.run]
    run(arguments.count or usual, arguments.seed)


if __name__ == "__main__":
    main()

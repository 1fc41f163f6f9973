"""A drag frame while hosting a guest, against the same drag alone: `python -m benchmarks.net_drag`."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile

from benchmarks.app_window import opened
from benchmarks.table import ORDINARY, drag_frames, report, wait
from casino_desktop.engine import Game, Position
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable

_SIZE = 1280, 860
_NOISE = 1.1  # what two runs of the same drag may differ by


def alone() -> list[float]:
    with opened(*_SIZE) as (player, _):
        player.sit(ORDINARY)
        return drag_frames(player)


def hosting() -> list[float]:
    """The guest is the app's own, encrypted, in a process of its own."""
    with opened(*_SIZE) as (player, _), tempfile.TemporaryDirectory() as home:
        game, table = (
            Game.from_position(Position.parse(ORDINARY), seed=1),
            player.window.navigator.together.table,
        )
        table.saved_tables.save(game.record.id, SavedTable([GuestSeat(1)]))
        table.host_again(game)
        while not (link := table.hosting.link):
            wait(20)
        arguments = "guest", "dial", json.dumps({"address": link.address}), link.key
        with subprocess.Popen(
            [sys.executable, "-m", "benchmarks.net_ends", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            env=os.environ | {"CASINO_DESKTOP_HOME": home},
        ):
            while player.felt is None:
                wait(20)
            wait(1000)
            times = drag_frames(player)
            assert table.hosting.is_everyone_here
            table.close()
        return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("turns", type=int, nargs="?", default=3, help="of each, one after the other")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["CASINO_DESKTOP_LISTEN"] = "127.0.0.1"
    times: dict[str, list[float]] = {"alone": [], "hosting": []}
    for _ in range(parser.parse_args().turns):
        times["alone"] += alone()
        times["hosting"] += hosting()
    for name, taken in times.items():
        report(f"Drag frame, {name}", taken)
    return int(statistics.median(times["hosting"]) > _NOISE * statistics.median(times["alone"]))


if __name__ == "__main__":
    sys.exit(main())

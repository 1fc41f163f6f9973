"""The longest stall of the window at each thing it does, with no games, with 50 and with 20,000.

Run as `python -m benchmarks.any_size [--processor]`. The large folder also has 12 people, five years of days
and a game of 500 rounds. It fails if the window stalls for over 100 ms or, above one frame, for twice its
time with 50 games, or if memory grows by over 20 MB. The folders are made once, and kept among the system's
temporary files.
"""

import argparse
import contextlib
import json
import os
import random
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

from benchmarks.loading import RULES, play_until
from casino_desktop import players
from casino_desktop.engine import Game, Move, Position, savefile
from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.features.daily.days import Days
from casino_desktop.features.daily.diary import DealResult, Diary
from casino_desktop.household.results_format import GAMES, FinishedGame, Result
from casino_desktop.household.services import Services
from casino_desktop.kit.routes import Destination
from casino_desktop.shell.preloading import preload
from casino_desktop.shell.qt_clock import QtClock
from casino_desktop.shell.window import Window
from tests.engine.generate import play_on
from tests.support.clocks import ManualClock
from tests.support.driver import Driver

# By the number of finished games: the people, the days, and the rounds of the game in progress.
SIZES = {0: (1, 0, 0), 50: (2, 30, 2), 20_000: (12, 5 * 365, 500)}
MOST_MS, FRAME_MS, MOST_RATIO, MOST_MB = 100, 1000 / 60, 2, 20
KEPT = Path(tempfile.gettempdir(), "casino-desktop-any-size")
# These need a table with guests.
NEEDS_A_TABLE = {"table", "close-table", "alone", "rejoin", "invitation"}
DEALS = Destination.PLAY, Destination.QUICK
CONTINUES = Destination.RESUME, Destination.GO_ON
MEMORY, PYTHON = "memory, MB", "Python: "
_WATCHED_SECONDS = 0.3


def make_folder(games: int) -> None:
    people, days, rounds = SIZES[games]
    clock, chance = ManualClock(datetime.now(UTC)), random.Random(1)
    app = Services(clock)
    app.preferences.update(muted=True, speed="off", language="en", lessons_offered=True)
    seats = [app.preferences.now.person.seat, *(app.people.add(f"Person {n}").seat for n in range(1, people))]
    played = [play_on(Game.new("classic target:11", seed=seed)) for seed in range(min(games, 10))]
    app.library.folders.finished_folder.mkdir(parents=True)
    for number in range(games):
        own = chance.choice([seats[0], chance.choice(seats)])  # one person plays half of them
        other = chance.choice([*map(Seat.of, LEVELS), *[seat for seat in seats if seat != own][:1]])
        game, when = played[number % len(played)], clock.now() - timedelta(days * (1 - number / games))
        game.record.id, game.record.seats = f"{chance.getrandbits(128):032x}", (own, other)
        stored = FinishedGame(
            Result.of(game, when), savefile.write(game.record), round(when.timestamp() * 1000)
        )
        app.library.folders.paths(stored.id)[0].write_text(GAMES.write(stored), "utf-8")
    app.library.catch_up()
    clock.advance(0)
    dates = [date.today() - timedelta(day) for day in range(1, days + 1)]
    done = [(seat.person, day) for seat in seats for day in dates]
    Days(app.store).note(
        Diary(dict.fromkeys(done, DealResult((6, 5))), frozenset(done), dict.fromkeys(dates, (7, 4)))
    )
    for number in range(games // 200):
        app.saver.save(play_on(Game.new(seed=number, seats=[chance.choice(seats), Seat.of("casual")]), 10))
    if rounds:
        game = Game.new(RULES, seed=1, seats=[seats[0], Seat.of("beginner")])
        play_until(game, rounds - 1, chance)
        app.saver.save(play_on(game, 2 + game.position.turn))
    app.store.flush()
    app.close()


def window_steps(player: Driver) -> Iterator[tuple[str, Callable[[], object]]]:
    """Yields each thing to time. What lies between them is not timed."""
    navigator, library = player.window.navigator, player.window.services.library

    def go_home() -> None:
        for dialog in player.window.findChildren(QDialog):
            dialog.reject()
        navigator.home()

    def move() -> None:
        player.client.play(players.create("beginner").choose(player.client.snapshot.view))

    for place in Destination:
        if place.value not in NEEDS_A_TABLE and place not in (*DEALS, *CONTINUES):
            yield place.value, partial(navigator.follow, place)
            yield "", go_home
    yield "continue", partial(navigator.follow, Destination.GO_ON)
    yield "a move", move
    yield "review", navigator.review.show_latest
    yield "home", go_home
    for place in DEALS:
        yield place.value, partial(navigator.follow, place)
        yield "", go_home
    seats = [player.window.services.preferences.now.person.seat, Seat.of("beginner")]
    game = play_on(Game.new("classic target:11", seed=1, seats=seats))
    last = game.undo()
    yield "", lambda: (player.play(game), player.client.set_paused(True))
    yield "end a game", partial(player.play_for_the_computer, str(last))
    yield "", go_home
    yield "index anew", lambda: (library.index.query("DELETE FROM files"), library.catch_up())


def python_steps(path: Path) -> Iterator[tuple[str, Callable[[], object]]]:
    """Yields the calls of `docs/scripting.md`, on the game in progress."""
    yield "Game.new", Game.new
    yield "Game.load", partial(Game.load, path)
    game, bot = Game.load(path), players.create("casual", seed=1)
    position, view = game.position, game.position.view(game.position.turn)
    move = bot.choose(view)
    yield "game.save", partial(game.save, path)
    yield "game's figures", lambda: (game.position, game.rounds, game.scores, game.winner)
    yield "parse", lambda: (Position.parse(str(position)), Move.parse(str(move)))
    yield "legal moves", lambda: (list(islice(position.legal_moves(), 100)), position.is_legal(move))
    yield "position.play", partial(position.play, move)
    yield "position.points", Position.parse("hands=5D/; table=5C").play(Move.parse("5Dx5C")).points
    yield "view", lambda: (position.view(0).history, list(islice(view.legal_moves(), 100)))
    yield "bot.choose", lambda: players.create("casual", seed=1).choose(view)
    yield "game.play", partial(game.play, move)


def measure(home: Path, now: Callable[[], float]) -> dict[str, float]:
    def timed(action: Callable[[], object]) -> float:
        start = now()
        action()
        return (now() - start) * 1000

    def longest_stall(action: Callable[[], object], seconds: float = _WATCHED_SECONDS) -> float:
        stalls, end = [timed(action)], time.monotonic() + seconds
        while time.monotonic() < end or len(stalls) < 5 or is_working():
            stalls.append(timed(app.processEvents))
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            time.sleep(0 if is_working() else 0.002)
        return max(stalls)

    def is_working() -> bool:
        return windows[0].services.slicer.is_busy or not windows[0].services.library.is_complete

    def launch() -> None:
        windows.append(Window(Services(QtClock())))
        windows[0].resize(1366, 768)
        windows[0].show()

    app, windows, script = QApplication([]), list[Window](), home / "script.casino"
    Game.new().save(script)
    with contextlib.suppress(FileNotFoundError):
        shutil.copy(home / "autosave.casino", script)
    figures = {"launch": longest_stall(launch)}
    figures["check the folders"] = longest_stall(lambda: None)  # a copied folder counts as changed
    figures["preload"] = longest_stall(partial(preload, windows[0].navigator.game.MODULES), 1)
    for name, action in window_steps(Driver(windows[0])):
        figures[name] = longest_stall(action, _WATCHED_SECONDS if name else 0)
    if (status := Path("/proc/self/statm")).exists():
        figures[MEMORY] = int(status.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    windows[0].close()
    del figures[""]
    return figures | {PYTHON + name: timed(action) for name, action in python_steps(script)}


def run_with(games: int, flags: list[str], environment: dict[str, str]) -> dict[str, float]:
    """Measures in a process of its own, on a copy of the kept folder."""

    def run(job: str, home: Path) -> str:
        command = [sys.executable, "-m", "benchmarks.any_size", job, str(games), *flags]
        return subprocess.check_output(
            command, env=environment | {"CASINO_DESKTOP_HOME": str(home)}, text=True
        )

    def copy(source: str, target: str) -> None:
        # The app replaces a game's file and never writes into it, so a link will do.
        (shutil.copy2 if source.endswith(".sqlite") else os.link)(source, target)

    KEPT.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=KEPT) as scratch:
        if not (kept := KEPT / str(games)).exists():
            run("--make", made := Path(scratch, "made"))
            made.rename(kept)
        home = shutil.copytree(kept, Path(scratch, "home"), copy_function=copy)
        figures: dict[str, float] = json.loads(run("--measure", home))
    return figures


def is_too_much(name: str, small: float, large: float) -> bool:
    if name == MEMORY:
        return large > small + MOST_MB
    if name in (f"{PYTHON}Game.load", f"{PYTHON}game.save"):
        return False  # they read or write the whole game, which `benchmarks.loading` holds to its length
    is_before_the_window = name == "launch"
    return (large > MOST_MS and not is_before_the_window) or large > max(FRAME_MS, MOST_RATIO * small)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--processor", action="store_true", help="count processor time, on a busy machine")
    for job in "--make", "--measure":
        parser.add_argument(job, type=int, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.make is not None:
        make_folder(given.make)
        return 0
    if given.measure is not None:
        now = time.thread_time if given.processor else time.perf_counter
        print(json.dumps(measure(Path(os.environ["CASINO_DESKTOP_HOME"]), now)))
        return 0
    with socket.socket() as held:  # it answers nobody, and stands in for the public servers
        held.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{held.getsockname()[1]}"
        environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "CASINO_DESKTOP_LISTEN": "127.0.0.1"}
        environment |= {"CASINO_DESKTOP_MAILBOX": f"ws://{nowhere}/v1", "CASINO_DESKTOP_RELAY": nowhere}
        empty, small, large = (run_with(games, sys.argv[1:], environment) for games in SIZES)
    failed = [name for name in large if is_too_much(name, small[name], large[name])]
    print(f"{'longest stall, ms':26} {'empty':>7} {'50':>7} {'20,000':>7} {'ratio':>6}")
    for name in large:
        figures = " ".join(f"{each[name]:7.1f}" for each in (empty, small, large))
        print(
            f"{name:26} {figures} {large[name] / max(small[name], 0.01):6.1f}", "too much" * (name in failed)
        )
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())

"""From a move in one window to its paint in another: `python -m benchmarks.net_delay [MOVES] [--speed …]`."""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from itertools import islice
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from PySide6.QtCore import QEvent, QEventLoop, QMetaObject, QObject, QTimer
from PySide6.QtWidgets import QDialog

from benchmarks.app_window import opened
from benchmarks.net_proxy import Proxy
from casino_desktop.engine.seats import Seat
from casino_desktop.features.play.controllers.game_client import Awaiting
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.host.snapshot import Phase
from casino_desktop.household.settings import GUEST, HERE
from tests.support.driver import Driver, flush

_TARGET_MS = 50
_PATIENCE = 120  # seconds


class Screen(QObject):
    """Plays a window's seat, and prints when each move is made and when it has been painted."""

    def __init__(self, player: Driver, pause_ms: int) -> None:
        super().__init__()
        self._player, self._painted, self._answered = player, "", ""
        self._timer = QTimer(self, interval=pause_ms, timeout=self._act)
        self._timer.start()
        player.window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest or self._place() in ("", self._painted):
            return False
        self._painted = self._place()
        window.event(event)
        _say(painted=self._painted, at=time.monotonic())
        self._timer.start()
        return True

    def _place(self, ahead: int = 0) -> str:
        if self._player.felt is None:
            return ""
        snapshot = self._player.client.snapshot
        return f"{snapshot.round_index}/{len(snapshot.view.steps) + ahead}"

    def _act(self) -> None:
        if self._place() in ("", self._answered):
            return
        client, place = self._player.client, self._place()
        if client.awaiting is Awaiting.MOVE:
            self._answered, move = place, random.choice(list(islice(client.snapshot.view.legal_moves(), 20)))
            _say(made=self._place(ahead=1), at=time.monotonic())
            client.play(move)
        elif client.snapshot.phase is Phase.SCORE:
            client.proceed()


def _window(link: str, speed: str) -> None:
    """It hosts, if it is given no link."""
    with opened(1366, 768) as (player, _):
        player.set(speed=speed, hosted_seats=(HERE, GUEST))
        player.command("together")
        player.press("join" if link else "room")
        flush()
        together = player.window.navigator.together
        if link:
            player.page.join_wanted.emit(TableLink.parse(link), Seat.of("person", "Guest"))
        else:
            for dialog in player.window.findChildren(QDialog):
                dialog.accept()
            while not (together.hosting and together.hosting.link):
                flush()
            _say(link=str(together.hosting.link))
        _screen = Screen(player, 150 if speed == "off" else 1500)
        loop = QEventLoop()
        Thread(target=lambda: (sys.stdin.read(), QMetaObject.invokeMethod(loop, "quit")), daemon=True).start()
        loop.exec()


def _say(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


def _measure(moves: int, speed: str, round_trip_ms: int) -> dict[str, list[float]]:
    """By the window that moved: the milliseconds beyond the round trip."""
    news: SimpleQueue[tuple[str, Any]] = SimpleQueue()
    windows = []

    def start(name: str, link: str = "") -> None:
        def read(output: IO[str]) -> None:
            for line in output:
                news.put((name, json.loads(line)))

        command = [sys.executable, "-m", __spec__.name, "--speed", speed, "--window", link]
        windows.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        Thread(target=read, args=[windows[-1].stdout], daemon=True).start()

    made: dict[str, tuple[str, float]] = {}
    delays: dict[str, list[float]] = {"host": [], "guest": []}
    try:
        start("host")
        link = TableLink.parse(news.get(timeout=_PATIENCE)[1]["link"])
        port = Proxy(link.port, round_trip_ms / 2000).port if round_trip_ms else link.port
        start("guest", str(link._replace(port=port)))
        while sum(map(len, delays.values())) < moves:
            name, told = news.get(timeout=_PATIENCE)
            if "made" in told:
                made[told["made"]] = name, told["at"]
            elif (move := made.get(told["painted"])) and move[0] != name:
                delays[move[0]].append(1000 * (told["at"] - move[1]) - round_trip_ms)
    finally:
        for window in windows:
            window.stdin.close()
        for window in windows:
            window.wait()
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "moves", type=int, nargs="?", default=96, help="two rounds, which cannot end the game"
    )
    parser.add_argument("--speed", default="normal", choices=["off", "normal"], help="of the animations")
    parser.add_argument("--round-trips", type=int, nargs="+", default=[0, 80], metavar="MS")
    parser.add_argument("--window", help=argparse.SUPPRESS)
    arguments, worst = parser.parse_args(), -1e9
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["CASINO_DESKTOP_LISTEN"] = "127.0.0.1"
    if arguments.window is not None:
        return _window(arguments.window, arguments.speed)
    for round_trip in arguments.round_trips:
        for mover, delays in _measure(arguments.moves, arguments.speed, round_trip).items():
            high = statistics.quantiles(delays, n=20, method="inclusive")[-1]
            figures = (
                f"median {statistics.median(delays):.0f} ms, 95% {high:.0f} ms, most {max(delays):.0f} ms"
            )
            print(
                f"Round trip {round_trip} ms, {len(delays)} moves of the {mover}, beyond it: {figures}",
                flush=True,
            )
            worst = max(worst, high)
    sys.exit(worst > _TARGET_MS)


if __name__ == "__main__":
    main()

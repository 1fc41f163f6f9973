"""A game between real processes that play by themselves, and the audit of what became of their moves."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from benchmarks.net_lab import SERVER, Lab
from casino_desktop.engine import Game, savefile
from casino_desktop.features.together.network.addresses import TableLink

_PATIENCE = 90  # seconds
_TWIST = "from twisted.application.twist._twist import Twist; Twist.main()"
_RELAY_PORT = 4001

Place = tuple[int, ...]  # a game, a round, and the number of moves made in it


class Program:
    def __init__(self, command: Sequence[str], home: Path, heard: Callable[[str], None]) -> None:
        self._command, self._home, self._heard = command, home, heard
        self._start()

    def restart(self) -> None:
        self.kill()
        self._start()

    def repeat(self) -> None:
        assert self._process.stdin
        os.write(self._process.stdin.fileno(), b"\n")

    def kill(self) -> None:
        self._process.kill()
        self._reading.join()
        self._process.communicate()

    def _start(self) -> None:
        def read(output: IO[str]) -> None:
            for line in output:
                if line.endswith("\n"):
                    self._heard(line)

        environment = os.environ | {"CASINO_DESKTOP_HOME": str(self._home)}
        self._process = subprocess.Popen(
            self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
        )
        self._reading = threading.Thread(target=read, args=[self._process.stdout], daemon=True)
        self._reading.start()


class Table:
    def __init__(self, folder: Path) -> None:
        self.programs: dict[str, Program] = {}
        self.players: list[Program] = []
        self._folder, self._file = folder, folder / "game.casino"
        self._news = threading.Condition()
        self._link: TableLink | None = None
        self._sent: defaultdict[Place, list[str]] = defaultdict(list)
        self._shown: set[tuple[Place, str]] = set()
        self._places: set[Place] = set()
        Game.new().save(self._file)

    def serve(self, address: str, inside: Sequence[str] = ()) -> TableLink:
        """The real `--serve`."""
        self._start("host", inside, "-m", "casino_desktop", "--serve", str(self._file), "--listen", address)
        self._wait(lambda: self._link)
        assert self._link
        return self._link

    def dial(self, name: str, link: TableLink, inside: Sequence[str] = ()) -> None:
        self._play(name, inside, "guest", "dial", {"address": link.address}, link.key)

    def meet(self, lab: Lab) -> None:
        """A host in one home and a guest in the other, through the real relay."""
        listen = f"--port=tcp:{_RELAY_PORT}:interface={SERVER}"
        self._start("relay", lab.inside("server"), "-c", _TWIST, "--log-level=error", "transitrelay", listen)
        pairing = {"relays": [f"{SERVER}:{_RELAY_PORT}"], "pairing": "1", "key": secrets.token_hex(32)}
        self._play(
            "host",
            lab.inside("home1"),
            "host",
            "meet",
            pairing | {"end": 0, "hosting": True},
            str(self._file),
        )
        self._play("guest", lab.inside("home2"), "guest", "meet", pairing | {"end": 1, "hosting": False}, "")

    def wait_for_play(self, moves: int = 3) -> None:
        """Three new positions take a move from each side, and the news of it."""
        wanted = len(self._places) + moves
        self._wait(lambda: len(self._places) >= wanted)

    def stop(self) -> None:
        while self.programs:
            self.programs.popitem()[1].kill()

    def audit(self) -> tuple[int, int, int]:
        """The moves on the host's disk, those lost after being shown or sent, and those that nobody sent."""
        self.stop()
        home = self._folder / "host"
        texts = [json.loads(path.read_text())["game"] for path in home.glob("statistics/games/*.json")]
        records = [savefile.read(home / "autosave.casino"), *map(savefile.parse, texts)]
        kept = {
            (len(record.series.winners), index, number): str(move)
            for record in records
            for index, moves in enumerate(record.moves)
            for number, move in enumerate(moves)
        }
        lost = {place for place, move in self._shown if kept.get(place) != move}
        lost |= set(sorted(self._sent)[:-1]) - set(kept)  # the very last may have been on its way
        return len(kept), len(lost), sum(move not in self._sent[place] for place, move in kept.items())

    def _play(
        self, name: str, inside: Sequence[str], role: str, service: str, arguments: Any, last: str
    ) -> None:
        self._start(name, inside, "-m", "benchmarks.net_ends", role, service, json.dumps(arguments), last)
        self.players.append(self.programs[name])

    def _start(self, name: str, inside: Sequence[str], *arguments: str) -> None:
        self.programs[name] = Program([*inside, sys.executable, *arguments], self._folder / name, self._hear)

    def _hear(self, line: str) -> None:
        with self._news:
            if line.startswith("http"):
                if self._link not in (None, link := TableLink.parse(line)):
                    print(f"The link has changed to {link}", file=sys.stderr)
                self._link = link
            elif "sent" in (news := json.loads(line) if line.startswith("{") else {}):
                self._sent[tuple(news["sent"])].append(news["move"])
            elif "saw" in news:
                self._places.add(tuple(news["saw"]))
                self._shown |= {((*news["saw"][:2], at), move) for at, move in enumerate(news["moves"])}
            self._news.notify_all()

    def _wait(self, done: Callable[[], object]) -> None:
        with self._news:
            if not self._news.wait_for(done, _PATIENCE):
                raise TimeoutError(
                    f"play stands still, at {max(self._places, default='the start')}, on {self._link}"
                )


@contextmanager
def table() -> Iterator[Table]:
    with tempfile.TemporaryDirectory() as folder:
        made = Table(Path(folder))
        try:
            yield made
        finally:
            made.stop()

"""The computer players of an earlier commit, each in a process of its own.

That process runs this same file on the commit's package, so `answer` may use only what is public in every
release.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from functools import cache, lru_cache
from pathlib import Path

from casino_desktop import players
from casino_desktop.engine import Move, Position

ROOT = Path(__file__).resolve().parents[1]


@cache
def installed(commit: str) -> Path:
    """A folder with the commit's package, compiled if there is a compiler. It is kept for the next match."""
    full = (
        _git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{commit}^{{commit}}").decode().strip()
    )
    if not full:
        raise ValueError(f"this clone has no commit {commit!r}")
    site = ROOT / "build" / "arena" / f"{full}-{sys.implementation.cache_tag}"
    if site.exists():
        return site
    print(f"Building {commit}, which takes a minute.", file=sys.stderr)
    site.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=site.parent) as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        with tarfile.open(fileobj=io.BytesIO(_git("archive", full))) as archive:
            archive.extractall(source)
        pip = [sys.executable, "-I", "-m", "pip", "install", "--quiet", "--no-deps"]
        if subprocess.run([*pip, "--target", built, source], stdout=sys.stderr).returncode:
            raise ValueError(f"pip could not build {commit}")
        built.rename(site)
    return site


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", "-C", ROOT, *arguments], stdout=subprocess.PIPE).stdout


def move_of(site: Path, level: str, seed: int, start: Position, history: list[Move]) -> tuple[Move, float]:
    """With its CPU seconds. The round is replayed there, and the player is given only its seat's view."""
    move, seconds = _ask(site, "move", level, seed, str(start), [str(move) for move in history])
    return Move.parse(move), seconds


def is_compiled(site: Path) -> bool:
    return _ask(site, "compiled")


def _ask(site: Path, *question):
    process = _process(site, os.getpid())
    print(json.dumps(question), file=process.stdin, flush=True)
    if not (line := process.stdout.readline()):
        raise ValueError("the earlier commit has none of today's scripting interface")
    reply = json.loads(line)
    if "refused" in reply:
        raise ValueError(f"the earlier commit says: {reply['refused']}")
    return reply["answer"]


@cache
def _process(site: Path, owner: int) -> subprocess.Popen[str]:
    """One for each `owner`, since a forked worker must not share its parent's. It ends with its input."""
    return subprocess.Popen(
        [sys.executable, "-P", __file__],
        env=os.environ | {"PYTHONPATH": str(site)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def answer(kind: str, *arguments):
    if kind == "compiled":
        return players.is_compiled()
    level, seed, start, history = arguments
    position = _replayed(start, tuple(history))
    bot, view = players.create(level, seed), position.view(position.turn)
    began = time.process_time()
    return str(bot.choose(view)), time.process_time() - began


@lru_cache
def _replayed(start: str, history: tuple[str, ...]) -> Position:
    return _replayed(start, history[:-1]).play(Move.parse(history[-1])) if history else Position.parse(start)


if __name__ == "__main__":
    for line in sys.stdin:
        try:
            print(json.dumps({"answer": answer(*json.loads(line))}), flush=True)
        except ValueError as error:
            print(json.dumps({"refused": str(error)}), flush=True)

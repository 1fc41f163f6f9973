"""The command line. Qt is imported only when a window is wanted."""

from __future__ import annotations

import argparse
import gc
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from casino_desktop import __version__, engine, players
from casino_desktop.engine.seats import Seat

PROGRAM = "casino-desktop"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{PROGRAM}: {' '.join(message.split())}\n")


def _parser() -> _Parser:
    parser = _Parser(prog=PROGRAM, description="Play the card game Casino.")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    start.add_argument("--position", metavar="TEXT", help="play on from a position")
    start.add_argument("--print", type=Path, metavar="FILE", help="print a saved game's position and exit")
    parser.add_argument("--seed", type=int, metavar="N", help="start a new game with repeatable deals")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.version:
        print(f"{PROGRAM} {__version__} ({'compiled' if players.is_compiled() else 'plain Python'})")
        return 0
    if arguments.seed is not None and (arguments.file or arguments.print):
        parser.error("--seed starts a new game, so it cannot go with a saved one")
    if arguments.print:
        try:
            print(engine.Game.load(arguments.print).position)
        except (OSError, ValueError) as error:
            parser.error(f"{arguments.print}: {getattr(error, 'strerror', None) or error}")
        return 0
    game = None
    if arguments.position is not None:
        try:
            game = game_from(engine.Position.parse(arguments.position), arguments.seed)
        except ValueError as error:
            parser.error(f"--position: {error}")

    return _open_window(game, arguments.file, arguments.seed)


def _open_window(game: engine.Game | None, file: Path | None, seed: int | None) -> int:
    gc.disable()  # Loading makes many objects and no garbage. `run` turns collection on again.
    from casino_desktop.ui.app.crashes import tell_failed_start

    try:
        from casino_desktop.ui.app.application import run

        return run(sys.argv[:1], game=game, file=file, seed=seed)
    except Exception as error:
        tell_failed_start(error)
        return 1


def game_from(position: engine.Position, seed: int | None = None) -> engine.Game:
    seats = [Seat() if seat == position.turn else Seat.of("casual") for seat in range(len(position.hands))]
    return engine.Game.from_position(position, seats, seed)

"""The command line. Qt is imported only when a window is wanted."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from casino_desktop import __version__, engine, players
from casino_desktop.engine.seats import LEVELS, Seat
from casino_desktop.shell.loading import prepare_to_load_qt

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

PROGRAM = "casino-desktop"


def _parser() -> ArgumentParser:
    import argparse

    class Parser(argparse.ArgumentParser):
        def error(self, message: str) -> NoReturn:
            self.exit(2, f"{PROGRAM}: {' '.join(message.split())}\n")

    parser = Parser(prog=PROGRAM, description="Play the card game Casino.")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game to open")
    start.add_argument("--position", metavar="TEXT", help="play on from a position")
    start.add_argument("--print", type=Path, metavar="FILE", help="print a saved game's position and exit")
    start.add_argument(
        "--check-servers",
        nargs=2,
        metavar=("MAILBOX", "RELAY"),
        help="try servers for playing far away, and exit",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="start a new game with repeatable deals")
    guests = parser.add_argument_group("a table with guests")
    guests.add_argument("--serve", action="store_true", help="host a game with no window, and print its link")
    guests.add_argument("--seats", metavar="guest,guest,expert", help="who sits where: a guest, or a level")
    guests.add_argument("--rules", metavar="TEXT", help="a preset, then option:value words")
    guests.add_argument(
        "--listen", metavar="ADDRESS:PORT", help="by default every address, and the last port"
    )
    guests.add_argument(
        "--public-url", metavar="https://HOST", help="an HTTPS address that leads to the table"
    )
    guests.add_argument(
        "--new", action="store_true", default=None, help="start afresh, even if the last game is unfinished"
    )
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if not (sys.argv[1:] if argv is None else argv):  # the usual launch need not wait for a parser
        return _open_window(None, None, None)
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.version:
        print(f"{PROGRAM} {__version__} ({'compiled' if players.is_compiled() else 'plain Python'})")
        return 0
    if arguments.check_servers:
        return _check_servers(parser, arguments)
    if arguments.seed is not None and (arguments.file or arguments.print):
        parser.error("--seed starts a new game, so it cannot go with a saved one")
    if arguments.serve:
        return _serve(parser, arguments)
    for flag in "seats", "rules", "listen", "public-url", "new":
        if getattr(arguments, flag.replace("-", "_")) is not None:
            parser.error(f"--{flag} goes only with --serve")
    if arguments.print:
        print(_load(parser, arguments.print).position)
        return 0
    game = None
    if arguments.position is not None:
        try:
            game = game_from(engine.Position.parse(arguments.position), arguments.seed)
        except ValueError as error:
            parser.error(f"--position: {error}")

    return _open_window(game, arguments.file, arguments.seed)


def _load(parser: ArgumentParser, path: Path) -> engine.Game:
    try:
        return engine.Game.load(path)
    except (OSError, ValueError) as error:
        parser.error(f"{path}: {getattr(error, 'strerror', None) or error}")


def _check_servers(parser: ArgumentParser, arguments: Namespace) -> int:
    from casino_desktop.features.together.network.server_check import check_servers

    if arguments.serve:
        parser.error("--check-servers cannot go with --serve")
    mailbox, relay = arguments.check_servers
    return 0 if check_servers(mailbox, relay, print) else 1


def _serve(parser: ArgumentParser, arguments: Namespace) -> int:
    from casino_desktop.features.together.network.public_url import parse_public_url
    from casino_desktop.features.together.server.serve import CannotListen, ServeOptions, serve

    if arguments.print or arguments.position is not None:
        parser.error("--serve cannot go with --print or --position")
    if arguments.file and (arguments.seats is not None or arguments.rules is not None):
        parser.error("a saved game has its own seats and rules")
    if arguments.file and arguments.new:
        parser.error("--new starts a new game, so it cannot go with a saved one")
    try:
        public_url = "" if arguments.public_url is None else parse_public_url(arguments.public_url)
    except ValueError as error:
        parser.error(f"--public-url: {error}")
    listen = re.fullmatch(r"([A-Za-z0-9.-]*)(?::([0-9]{1,5}))?", arguments.listen or "")
    if not listen or int(listen[2] or 0) >= 2**16:
        parser.error(f"--listen: {arguments.listen!r} is not an IPv4 address and a port, as in 0.0.0.0:8021")
    game = _load(parser, arguments.file) if arguments.file else _game_to_serve(parser, arguments)
    if not any(seat.is_person for seat in game.record.seats):
        parser.error("--serve needs at least one guest's seat")
    port, afresh = int(listen[2]) if listen[2] else None, arguments.new or arguments.seed is not None
    try:
        serve(game, ServeOptions(arguments.file, listen[1], port, public_url, afresh))
    except CannotListen as error:
        parser.error(f"cannot listen on {arguments.listen or 'this computer'}: {error}")
    return 0


def _game_to_serve(parser: ArgumentParser, arguments: Namespace) -> engine.Game:
    kinds = [
        kind.strip().lower()
        for kind in ("guest,guest" if arguments.seats is None else arguments.seats).split(",")
    ]
    for kind in set(kinds) - {"guest", *LEVELS}:
        parser.error(f"--seats: {kind!r} is not one of guest, {', '.join(LEVELS)}")
    seats = [Seat() if kind == "guest" else Seat.of(kind) for kind in kinds]
    try:
        return engine.Game.new(arguments.rules or "classic", seed=arguments.seed, seats=seats)
    except ValueError as error:
        parser.error(str(error))


def _open_window(game: engine.Game | None, file: Path | None, seed: int | None) -> int:
    prepare_to_load_qt()
    from casino_desktop.shell.crashes import tell_failed_start

    try:
        from casino_desktop.shell.application import run

        return run(game=game, file=file, seed=seed)
    except Exception as error:
        tell_failed_start(error)
        return 1


def game_from(position: engine.Position, seed: int | None = None) -> engine.Game:
    """Starts a game from a position, with a person to move and casual computers in the other seats."""
    seats = [Seat() if seat == position.turn else Seat.of("casual") for seat in range(len(position.hands))]
    return engine.Game.from_position(position, seats, seed)

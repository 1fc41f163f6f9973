"""`--serve`: hosts a table with no window, until it is stopped."""

import asyncio
import contextlib
import signal
import sys
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import people_among
from casino_desktop.features.together.network.links import Network
from casino_desktop.features.together.network.services import LoopClock, ServiceRunner
from casino_desktop.features.together.phone.page_files import has_libraries
from casino_desktop.features.together.server import served_file
from casino_desktop.features.together.server.last_served import LastServed
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable
from casino_desktop.features.together.server.stay_awake import StayAwake
from casino_desktop.features.together.server.table_server import TableServer
from casino_desktop.host.computers import ThinkingComputers
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.game_files import SUFFIX
from casino_desktop.household.game_saver import GameSaver
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.settings import load_settings
from casino_desktop.storage.folders import data_folder
from casino_desktop.storage.store import Busy, Store, Trouble


class CannotListen(Exception):
    pass


@dataclass(frozen=True)
class ServeOptions:
    file: Path | None = None  # that the game was read from
    address: str = ""
    port: int | None = None  # None or 0: the last one used, if that is free
    public_url: str = ""
    afresh: bool = False  # even if the same command has left a game unfinished


def serve(game: Game, options: ServeOptions) -> None:
    """Hosts a game, or the one that it stands for, until Ctrl+C or SIGTERM. Raises `CannotListen`.

    If another running copy is hosting a file's game, it says so and exits with 2.
    """
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(game, options))


async def _serve(game: Game, options: ServeOptions) -> None:
    file, clock = options.file, LoopClock()
    store, stopped, answered = Store(clock), asyncio.Event(), asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    runner = ServiceRunner(lambda event: network.deliver(event))
    network: Network = Network(runner.handle_order)
    server = TableServer(network, store, clock, options.address, public_url=options.public_url)
    tables, last_served = server.saved_tables, LastServed(store, game, options.port)
    async with contextlib.AsyncExitStack() as stack:
        library = stack.enter_context(
            closing(GameLibrary(store, clock, lambda: load_settings(store).everyone))
        )
        is_autosave = file is not None and file.resolve() == (data_folder() / f"autosave{SUFFIX}").resolve()
        saver = stack.enter_context(closing(GameSaver(library, store, clock, None if is_autosave else file)))
        saver.take_in_loose_files()
        game = served_file.latest_state(game, file, library, tables) if file else game
        left = None if file or options.afresh else last_served.unfinished_game(library, tables)
        # A game that another copy has just now is not this command's to go on with.
        for choice in filter(None, (left, game)):
            saved_table = saved_table_for(choice, tables.of(choice.record.id))
            with contextlib.suppress(Busy):
                stack.enter_context(tables.claim(saved_table))
                game = choice
                break
        else:
            _warn("another running copy is hosting this game; close its table first")
            raise SystemExit(2)
        # The port comes after the claim, since it is remembered, and the other copy's guests need theirs.
        # It comes before the game is saved, so that a start which fails has put no game aside.
        if game is left:
            tables.save_port(last_served.port)
        server.on_status = answered.set
        server.listen(options.port)
        await answered.wait()
        if not server.port:
            raise CannotListen(server.failure)
        stack.callback(store.close)
        stack.callback(store.flush)
        opponents, coach = (stack.enter_context(closing(Thinker(clock))) for _ in range(2))
        stack.push_async_callback(runner.close)
        game_server = server.open(
            game,
            saved_table,
            computers=ThinkingComputers(opponents, lambda: _warn("a computer had to make a simpler move")),
            coach=coach,
            store=saver,
            library=library,
            resumed=file is not None or game is left,
            has_window=False,
        )
        awake = stack.enter_context(closing(StayAwake(clock, screen=False)))
        stack.callback(game_server.close)
        game_server.subscribe(lambda: awake.follow(bool(game_server.seated)))
        if not file:
            last_served.save(game.record.id, server.port)
        print(server.public_link or server.link, flush=True)
        # All else comes only now, since the link is the first line.
        if game is left:
            print("This goes on with the unfinished game. To start another, add --new.", flush=True)
        if options.public_url:
            print(f"The proxy must forward to http://{server.addresses[0]}:{server.port}", flush=True)
        if not has_libraries():
            _warn(
                "phones cannot join, since the libraries of their page were not fetched; install again online"
            )
        store.report_to(_tell_trouble)
        await stopped.wait()


def saved_table_for(game: Game, saved: SavedTable | None) -> SavedTable:
    """Makes every person's seat a guest's. One that was played at a window or through the relay is free."""
    saved = saved or SavedTable([])
    local = {each.seat: each for each in saved.guest_seats if not each.pairing}
    saved.guest_seats = [local.get(seat) or GuestSeat(seat) for seat in people_among(game.record.seats)]
    return saved


def _tell_trouble(trouble: Trouble) -> None:
    _warn(f"{trouble.path}: {getattr(trouble.error, 'strerror', None) or trouble.error}")


def _warn(text: str) -> None:
    print(f"casino-desktop: {text}", file=sys.stderr, flush=True)

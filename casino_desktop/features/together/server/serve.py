"""`--serve`: hosts a table with no window, until it is stopped."""

import asyncio
import contextlib
import signal
import sys
from pathlib import Path

from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import people_among
from casino_desktop.features.together.network.links import Network
from casino_desktop.features.together.network.services import LoopClock, ServiceRunner
from casino_desktop.features.together.server import served_file
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable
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


def serve(game: Game, file: Path | None, address: str, port: int | None) -> None:
    """Hosts `game`, which may have been read from `file`, until Ctrl+C or SIGTERM. Raises `CannotListen`.

    With no port, or 0, it takes the last one used if that is free. If another running copy is hosting the
    game, it says so and exits with 2.
    """
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(game, file, address, port))


async def _serve(game: Game, file: Path | None, address: str, port: int | None) -> None:
    loop, clock = asyncio.get_running_loop(), LoopClock()
    store, stopped, answered = Store(clock), asyncio.Event(), asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C
        loop.add_signal_handler(signal.SIGTERM, stopped.set)
    runner = ServiceRunner(lambda event: network.deliver(event))
    network: Network = Network(runner.handle_order)
    server = TableServer(network, store, clock, address)
    opponents, coach = Thinker(clock), Thinker(clock)
    library = GameLibrary(store, clock, lambda: load_settings(store).everyone)
    is_autosave = file is not None and file.resolve() == (data_folder() / f"autosave{SUFFIX}").resolve()
    saver = GameSaver(library, store, clock, spared=None if is_autosave else file)
    saver.take_in_loose_files()
    game = served_file.latest_state(game, file, library, server.saved_tables) if file else game
    saved_table = saved_table_for(game, server.saved_tables.of(game.record.id))
    try:
        claim = server.saved_tables.claim(saved_table)
    except Busy:
        _warn("another running copy is hosting this game; close its table first")
        raise SystemExit(2) from None
    # The port comes after the claim, since it is remembered, and the other copy's guests need theirs.
    # It comes before the game is saved, so that a start which fails has put no game aside.
    server.on_status = answered.set
    server.listen(port)
    await answered.wait()
    if not server.port:
        claim.close()
        saver.close()
        library.close()
        raise CannotListen(server.failure)
    game_server = server.open(
        game,
        saved_table,
        computers=ThinkingComputers(opponents, lambda: _warn("a computer had to make a simpler move")),
        coach=coach,
        store=saver,
        library=library,
        resumed=file is not None,
        has_window=False,
    )
    print(server.link, flush=True)
    store.report_to(_tell_trouble)  # only now, since the link is the first line
    try:
        await stopped.wait()
    finally:
        game_server.close()
        await runner.close()
        opponents.close()
        coach.close()
        store.flush()
        store.close()
        saver.close()
        library.close()
        claim.close()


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

"""`--serve`: hosts a table with no window, until it is stopped."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import people_among
from casino_desktop.features.together.network.addresses import (
    EVERYWHERE,
    TableLink,
    own_addresses,
    ports_to_try,
)
from casino_desktop.features.together.network.links import Network, Note
from casino_desktop.features.together.network.loop_clock import LoopClock
from casino_desktop.features.together.network.switchboard import Switchboard
from casino_desktop.features.together.server.admission import pairing_of
from casino_desktop.features.together.server.game_server import BEAT_SECONDS, GameServer
from casino_desktop.features.together.server.message_handler import MessageHandler
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
from casino_desktop.features.together.server.served_file import UnfinishedBut, UnlessStillWon, latest_state
from casino_desktop.host.computers import ThinkingComputers
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.autosave import Autosave
from casino_desktop.household.results import Results
from casino_desktop.household.revisions import fresh_revision
from casino_desktop.storage.store import Store, Trouble


class CannotListen(Exception):
    pass


def serve(game: Game, file: Path | None, address: str, port: int | None) -> None:
    """`file` is where `game` was read. No port, or 0, is the last if it is free. Raises `CannotListen`."""
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(game, file, address or EVERYWHERE, port))


async def _serve(game: Game, file: Path | None, address: str, port: int | None) -> None:
    loop, clock = asyncio.get_running_loop(), LoopClock()
    store, stopped = Store(clock), asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C
        loop.add_signal_handler(signal.SIGTERM, stopped.set)
    switchboard = Switchboard(lambda event: network.deliver(event))
    network: Network = Network(switchboard.obey)
    saved_tables, results = SavedTables(store), Results(store)
    opponents, coach = Thinker(clock), Thinker(clock)
    bound: asyncio.Future[Note] = loop.create_future()
    ports = ports_to_try(saved_tables.last_port, port)
    # The port comes first, so that a start which fails has put no game aside.
    network.start(
        "listen", {"address": address, "ports": ports}, bound.set_result, lambda link: handler.greet(link)
    )
    if (status := await bound)["status"] != "listening":
        raise CannotListen(status["cause"])
    saved_tables.keep_port(status["port"])
    autosave = Autosave(store, results, UnfinishedBut(file))
    game = latest_state(game, file, results, saved_tables) if file else game
    game_server = GameServer(
        game,
        saved_table_for(game, saved_tables.of(game.record.id)),
        clock=clock,
        computers=ThinkingComputers(opponents, lambda: _warn("a computer had to make a simpler move")),
        store=UnlessStillWon(autosave),
        saved_tables=saved_tables,
        revision=fresh_revision(store, clock) if file else 0,
        beat_seconds=BEAT_SECONDS,
        waits_for_disk=True,
    )
    handler = MessageHandler(game_server, coach)
    shown = own_addresses()[0] if address == EVERYWHERE else address
    print(TableLink(shown, status["port"], game_server.saved_table.key), flush=True)
    store.report_to(_tell_trouble)  # only now, since the link is the first line
    try:
        await stopped.wait()
    finally:
        game_server.close()
        await switchboard.close()
        closers: list[Callable[[], None]] = [
            opponents.close,
            coach.close,
            store.flush,
            store.close,
            autosave.close,
        ]
        for close in closers:
            close()


def saved_table_for(game: Game, kept: SavedTable | None) -> SavedTable:
    """Every person's seat is a guest's. One that was played at a window or through the relay is free."""
    guest_seats = (
        {guest_seat.seat: guest_seat for guest_seat in kept.guest_seats if not pairing_of(guest_seat)}
        if kept
        else {}
    )
    saved_table = kept or SavedTable([])
    saved_table.guest_seats = [
        guest_seats.get(seat) or GuestSeat(seat) for seat in people_among(game.record.seats)
    ]
    return saved_table


def _tell_trouble(trouble: Trouble) -> None:
    _warn(f"{trouble.path}: {getattr(trouble.error, 'strerror', None) or trouble.error}")


def _warn(text: str) -> None:
    print(f"casino-desktop: {text}", file=sys.stderr, flush=True)

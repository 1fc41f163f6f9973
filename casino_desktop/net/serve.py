"""`--serve`: hosts a table with no window, until it is stopped."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Callable

from casino_desktop.engine.files import BadFile
from casino_desktop.engine.game import Game
from casino_desktop.engine.seats import people_among
from casino_desktop.host.computers import ThinkingComputers
from casino_desktop.host.thinker import Thinker
from casino_desktop.net.addresses import EVERYWHERE, USUAL_PORT, TableLink, own_addresses
from casino_desktop.net.links import Network, Note
from casino_desktop.net.loop_clock import LoopClock
from casino_desktop.net.party import Party
from casino_desktop.net.reception import Reception
from casino_desktop.net.switchboard import Switchboard
from casino_desktop.storage.autosave import Autosave
from casino_desktop.storage.folders import data_folder, newest_first
from casino_desktop.storage.game_files import SUFFIX, game_file
from casino_desktop.storage.results import Results
from casino_desktop.storage.revisions import fresh_revision
from casino_desktop.storage.sittings import Chair, Sitting, Sittings
from casino_desktop.storage.store import Store, Trouble
from casino_desktop.storage.unfinished import Unfinished

BEAT_SECONDS = 1.4


class CannotListen(Exception):
    pass


def serve(game: Game, resumed: bool, address: str, port: int | None) -> None:
    """With no port it takes the last one, or else any that is free. Raises `CannotListen`."""
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(game, resumed, address or EVERYWHERE, port))


async def _serve(game: Game, resumed: bool, address: str, port: int | None) -> None:
    loop, clock = asyncio.get_running_loop(), LoopClock()
    store, stopped = Store(clock), asyncio.Event()
    store.report_to(_tell_trouble)
    with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl+C
        loop.add_signal_handler(signal.SIGTERM, stopped.set)
    switchboard = Switchboard(lambda event: network.deliver(event))
    network: Network = Network(switchboard.obey)
    sittings, results = Sittings(store), Results(store)
    opponents, coach = Thinker(clock), Thinker(clock)
    bound: asyncio.Future[Note] = loop.create_future()
    ports = [port] if port is not None else [sittings.last_port or USUAL_PORT, 0]
    # The port comes first, so that a start which fails has put no game aside.
    network.start(
        "listen", {"address": address, "ports": ports}, bound.set_result, lambda link: reception.greet(link)
    )
    if (status := await bound)["status"] != "listening":
        raise CannotListen(status["cause"])
    sittings.keep_port(status["port"])
    autosave = Autosave(store, results, Unfinished())
    game = latest_state(game, results) if resumed else game
    party = Party(
        game,
        sitting_for(game, sittings.of(game.record.id)),
        clock=clock,
        computers=ThinkingComputers(opponents, lambda: _warn("a computer had to make a simpler move")),
        store=autosave,
        sittings=sittings,
        revision=fresh_revision(store, clock) if resumed else 0,
        beat_seconds=BEAT_SECONDS,
    )
    reception = Reception(party, coach)
    shown = own_addresses()[0] if address == EVERYWHERE else address
    print(TableLink(shown, status["port"], party.sitting.key), flush=True)
    try:
        await stopped.wait()
    finally:
        party.close()
        await switchboard.close()
        closers: list[Callable[[], None]] = [opponents.close, coach.close, store.close, autosave.close]
        for close in closers:
            close()


def sitting_for(game: Game, kept: Sitting | None) -> Sitting:
    """Every person's seat is a guest's. Those that were played at a window are free."""
    chairs = {chair.seat: chair for chair in kept.chairs} if kept else {}
    sitting = kept or Sitting([])
    sitting.chairs = [chairs.get(seat) or Chair(seat) for seat in people_among(game.record.seats)]
    return sitting


def latest_state(game: Game, results: Results) -> Game:
    """The data folder's state of the same game, unless this one has gone on from there."""
    folder, game_id = data_folder(), game.record.id
    paths = [*folder.glob(f"autosave*{SUFFIX}"), *folder.glob(f"unfinished/*{SUFFIX}")]
    stored = []
    for path in newest_first(paths):
        with contextlib.suppress(OSError, BadFile):
            stored += [other for other in [game_file(path).read()] if other and other.record.id == game_id]
    if not stored and results.has(game_id):
        with contextlib.suppress(OSError, BadFile):
            stored.append(results.game(game_id))
    if not stored or (stored[0].record.leads_to(game.record) and game.move_count > stored[0].move_count):
        return game
    return stored[0]


def _tell_trouble(trouble: Trouble) -> None:
    _warn(f"{trouble.path}: {getattr(trouble.error, 'strerror', None) or trouble.error}")


def _warn(text: str) -> None:
    print(f"casino-desktop: {text}", file=sys.stderr, flush=True)

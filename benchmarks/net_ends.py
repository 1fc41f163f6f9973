"""The app's own guest, and its host for far away, as programs that play by themselves.

`net_table.py` starts them. Each line that they print is JSON, and they end with their standard input.
"""

import asyncio
import json
import os
import random
import sys
import threading
from collections import deque
from itertools import islice
from pathlib import Path

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.joined_table import JoinedTable
from casino_desktop.features.together.client.rejoin_info import RejoinFile, RejoinInfo
from casino_desktop.features.together.network.links import Link, Network
from casino_desktop.features.together.network.services import LoopClock, ServiceRunner
from casino_desktop.features.together.protocol.messages import Message
from casino_desktop.features.together.protocol.shared_table import SharedTable
from casino_desktop.features.together.server.game_server import GameServer
from casino_desktop.features.together.server.message_handler import MessageHandler
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
from casino_desktop.features.together.server.served_file import latest_state
from casino_desktop.features.together.server.table_server import HostedTable
from casino_desktop.host.commands import Play, Ready, Rematch
from casino_desktop.host.computers import ThinkingComputers
from casino_desktop.host.snapshot import Phase
from casino_desktop.host.thinker import Thinker
from casino_desktop.household.game_saver import GameSaver
from casino_desktop.household.library import GameLibrary
from casino_desktop.household.revisions import fresh_revision
from casino_desktop.storage.store import Store

_THINKING_SECONDS = 0.03


class Player:
    """Answers each position once, at random. So a move that is lost stops the game."""

    def __init__(self, table: SharedTable, clock: LoopClock) -> None:
        self._table, self._clock = table, clock
        self._seen: object = None
        self._answered: object = None
        table.subscribe(self.look)

    def look(self) -> None:
        if not self._table.lobby_state.started:
            return
        snapshot = self._table.snapshot(self._table.attended[0])
        game = len(snapshot.series.winners) - (snapshot.phase is Phase.OVER)
        place = game, snapshot.round_index, len(snapshot.view.steps)
        if place != self._seen:
            self._seen = place
            _say(saw=place, moves=list(map(str, snapshot.view.history)))
        self._clock.call_later(random.uniform(0, _THINKING_SECONDS), lambda: self._answer(place))

    def _answer(self, place: object) -> None:
        seat = self._table.attended[0]
        snapshot = self._table.snapshot(seat)
        if place != self._seen or place == self._answered:
            return
        self._answered = place
        if snapshot.can_move:
            move = random.choice(list(islice(snapshot.view.legal_moves(), 20)))
            _say(sent=place, move=str(move))
            self._table.submit(Play(seat, snapshot.revision, move))
        elif snapshot.phase is not Phase.PLAY:
            self._table.submit((Ready if snapshot.phase is Phase.SCORE else Rematch)(seat, snapshot.revision))


class Echo:
    """Sends some of a link's latest messages over again, late and out of order."""

    def __init__(self) -> None:
        self._sent: deque[Message] = deque(maxlen=6)

    def tap(self, link: Link) -> Link:
        sent = self._sent = deque(maxlen=6)
        send = self._send = link.send

        def send_and_note(message: Message) -> None:
            sent.append(message)
            send(message)

        link.send = send_and_note
        return link

    def repeat(self) -> None:
        for message in random.choices(self._sent, k=3) if self._sent else ():
            self._send(message)


def _guest(network: Network, echo: Echo, service: str, arguments: Message, key: str) -> None:
    clock = LoopClock()
    rejoin_file = RejoinFile(Store(clock))
    rejoin_info = rejoin_file.last or RejoinInfo("benchmark", key=key)
    rejoin_file.save(rejoin_info)
    table = JoinedTable(Seat(), rejoin_info, clock)
    table.on_rejoin_info = lambda: rejoin_file.save(rejoin_info)
    table.subscribe(lambda: table.refusal and print(f"Refused: {table.refusal}", file=sys.stderr))
    Player(table, clock)
    network.start(service, arguments, lambda _: None, lambda link: table.attach(echo.tap(link)))


def _host(network: Network, echo: Echo, service: str, arguments: Message, file: str) -> None:
    clock = LoopClock()
    store, thinker = Store(clock), Thinker(clock)
    saved_tables = SavedTables(store)
    autosave = GameSaver(library := GameLibrary(store, clock), store, clock)
    game = latest_state(Game.load(file), Path(file), library, saved_tables)
    game_server = GameServer(
        game,
        saved_tables.of(game.record.id) or SavedTable([GuestSeat(1)], invited=[arguments["pairing"]]),
        clock=clock,
        computers=ThinkingComputers(thinker, lambda: None),
        store=autosave,
        saved_tables=saved_tables,
        revision=fresh_revision(store, clock),
    )
    handler = MessageHandler(game_server, thinker)
    Player(HostedTable(game_server), clock).look()
    network.start(service, arguments, lambda _: None, lambda link: handler.greet(echo.tap(link)))


def _say(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


async def _run(role: str, service: str, arguments: str, key_or_file: str) -> None:
    loop, echo = asyncio.get_running_loop(), Echo()
    runner = ServiceRunner(lambda event: network.deliver(event))
    network: Network = Network(runner.handle_order)
    {"guest": _guest, "host": _host}[role](network, echo, service, json.loads(arguments), key_or_file)

    def handle_order() -> None:
        for _ in sys.stdin:
            loop.call_soon_threadsafe(echo.repeat)
        os._exit(0)

    threading.Thread(target=handle_order, daemon=True).start()
    await asyncio.Future()


if __name__ == "__main__":
    asyncio.run(_run(*sys.argv[1:]))

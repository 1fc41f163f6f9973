"""A table and copies of the app on real sockets, all in the test's own loop."""

import asyncio
import json
from collections import Counter

from casino_desktop.engine import Game
from casino_desktop.engine.seats import Seat
from casino_desktop.features.together.client.joined_table import JoinedTable
from casino_desktop.features.together.client.rejoin_info import RejoinInfo
from casino_desktop.features.together.network.links import Network
from casino_desktop.features.together.network.services import ServiceRunner
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable
from casino_desktop.features.together.server.table_server import TableServer
from casino_desktop.household.library import GameLibrary
from casino_desktop.storage.store import Store
from tests.features.together.server.linked import SlowCoach
from tests.features.together.server.serving import Bot
from tests.host.tables import Notebook, SlowComputers
from tests.support.clocks import ManualClock


class Looped:
    """Use it with `async with`, in a test that is `in_loop`."""

    def __init__(self):
        self.clock, self.statuses, self._bots = ManualClock(), Counter(), []
        self._runner = ServiceRunner(lambda event: self.network.deliver(json.loads(json.dumps(event))))
        self.network = Network(self._runner.handle_order)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for bot in self._bots:
            bot.socket.close_socket()
        await self._runner.close()

    async def host(self, public_url=""):
        """A window's table for two guests."""
        store = Store(self.clock)
        server = TableServer(self.network, store, self.clock, "127.0.0.1", public_url)
        server.open(
            Game.new(seed=1),
            SavedTable([GuestSeat(0), GuestSeat(1)]),
            computers=SlowComputers(),
            coach=SlowCoach(),
            store=Notebook(),
            library=GameLibrary(store, self.clock),
            resumed=False,
            has_window=True,
        )
        server.listen(0)
        await until(lambda: server.port)
        return server

    def app(self, link, name="Ingeborg", token=""):
        """Its `dialing` can be cancelled."""
        info = RejoinInfo(link.address, key=link.key, token=token)
        table = JoinedTable(Seat.of("person", name), info, self.clock)
        table.dialing = self.network.start("dial", {"address": link.address}, self._note, table.attach)
        return table

    async def bot(self, link, **options):
        self._bots.append(bot := await asyncio.to_thread(Bot, link, **options))
        return bot

    def _note(self, status):
        self.statuses[status.get("cause") or status["status"]] += 1


async def until(condition):
    while not condition():
        await asyncio.sleep(0.005)

"""A game server and its guests in one process, on links in memory and a clock that the test winds.

Nothing arrives before `Room.settle`, so a test can cut a line while a message is on it.
"""

import json
from collections import deque

import pytest

from casino_desktop.engine import savefile
from casino_desktop.engine.seats import Seat, people_among
from casino_desktop.features.together.client.joined_table import JoinedTable
from casino_desktop.features.together.client.rejoin_info import RejoinInfo
from casino_desktop.features.together.network.links import Link
from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES, decode, encode
from casino_desktop.features.together.server.game_server import GameServer
from casino_desktop.features.together.server.message_handler import MessageHandler
from casino_desktop.features.together.server.saved_tables import GuestSeat, SavedTable, SavedTables
from casino_desktop.host.worker import run_job
from casino_desktop.storage.store import Store
from tests.host.tables import Notebook, SlowComputers, some_move
from tests.support.clocks import ManualClock

_CLOSE = None


class Line:
    """One connection, with a link at each end and the texts that are on their way."""

    def __init__(self, peer="192.0.2.7", is_paired=False):
        self.to_host, self.to_guest, self.is_open = deque(), deque(), True
        self.host_end = self._end(peer, is_paired, self.to_guest)
        self.guest_end = self._end("host", is_paired, self.to_host)
        self.heard = []  # every text that has reached the guest

    def _end(self, peer, is_paired, queue):
        return Link(peer, is_paired, lambda sent: queue.append(encode(sent)), lambda: queue.append(_CLOSE))

    def deliver(self, queue):
        """The first text of `to_host` or `to_guest`."""
        text = queue.popleft()
        if text is _CLOSE:
            self.cut()
        elif queue is self.to_host:
            self.host_end.on_message(decode(text, MAX_GUEST_BYTES))
        else:
            self.heard.append(text)
            self.guest_end.on_message(json.loads(text))

    def cut(self):
        """What is on its way is lost."""
        if self.is_open:
            self.is_open = False
            self.host_end.on_closed()
            self.guest_end.on_closed()


class Guest:
    """It speaks the protocol itself, as a bot or a phone does. Each call waits for what follows from it."""

    def __init__(self, room, line):
        self.room, self.line, self.messages = room, line, []
        line.guest_end.on_message = self.messages.append

    def send(self, type, **fields):
        """Returns the messages that came to this guest because of it."""
        before = len(self.messages)
        self.line.guest_end.send({"type": type, **fields})
        self.room.settle()
        return self.messages[before:]

    def join(self, name="", **fields):
        return self.send(
            "join", **{"protocol": 1, "key": self.room.game_server.saved_table.key, "name": name, **fields}
        )

    def command(self, type, **fields):
        return self.send(type, **{"revision": self.state["revision"], **fields})

    def move(self):
        return self.command("move", move=str(some_move(self.room.game_server.snapshot(self.seat).view)))

    def leave(self):
        self.line.cut()
        self.room.settle()

    def last(self, type):
        self.room.settle()
        return next((message for message in reversed(self.messages) if message["type"] == type), None)

    state = property(lambda self: self.last("state"))
    seat = property(lambda self: self.last("welcome")["seat"])
    token = property(lambda self: self.last("welcome")["token"])


class Room:
    """`guests` are the guests' seats: by default every person's. `options` are `GameServer`'s."""

    def __init__(
        self, game, guests=None, *, clock=None, saved_table=None, store=None, saved_tables=None, **options
    ):
        self.game, self.clock, self.lines = game, clock or ManualClock(), []
        self.computers, self.store = SlowComputers(), store or Notebook()
        self.saved_tables = saved_tables or SavedTables(Store(self.clock))
        seats = people_among(game.record.seats) if guests is None else guests
        self.game_server = GameServer(
            game,
            saved_table or SavedTable([GuestSeat(seat) for seat in seats]),
            clock=self.clock,
            computers=self.computers,
            store=self.store,
            saved_tables=self.saved_tables,
            **options,
        )
        self.coach = SlowCoach()
        self.handler = MessageHandler(self.game_server, self.coach)

    def connect(self, peer="192.0.2.7", is_paired=False):
        self.lines.append(Line(peer, is_paired))
        self.handler.greet(self.lines[-1].host_end)
        return self.lines[-1]

    def secrets(self):
        return self.game_server.admission.secrets()

    def stranger(self, peer="192.0.2.7", is_paired=False):
        """Connected, and yet to join."""
        return Guest(self, self.connect(peer, is_paired))

    def guest(self, name="", **fields):
        guest = self.stranger()
        if fields.get("client") == "app":
            fields.setdefault("format", savefile.FORMAT)
        guest.join(name, **fields)
        return guest

    def app(self, name="Åse", rejoin_info=None):
        """Another copy of the app, seated. Its `line` is the one that it was last given."""
        rejoin_info = rejoin_info or RejoinInfo("192.0.2.1:8021", key=self.game_server.saved_table.key)
        table = JoinedTable(Seat.of("person", name), rejoin_info, self.clock)
        self.reconnect(table)
        return table

    def reconnect(self, table):
        table.line = self.connect()
        table.attach(table.line.guest_end)
        self.settle()

    def settle(self):
        """Delivers all that is on its way, and all that follows from it."""
        while busy := self._busy():
            for line, queue in busy:
                if line.is_open:
                    line.deliver(queue)

    def _busy(self):
        self.clock.advance(0)
        queues = ((line, queue) for line in self.lines for queue in (line.to_host, line.to_guest))
        return [(line, queue) for line, queue in queues if line.is_open and queue]

    def wait(self, seconds):
        self.clock.advance(seconds)
        self.settle()


class SlowCoach:
    """It answers in this process, when the test lets it."""

    def __init__(self):
        self.asked = []

    def ask(self, work, *arguments, done, failed=None):
        self.asked[:] = [(work, arguments, done)]

    def answer(self):
        work, arguments, done = self.asked.pop()
        done(list(run_job(work, arguments))[-1][1])


def reasons(messages):
    return [message["reason"] for message in messages if message["type"] == "refused"]


def types(messages):
    return [message["type"] for message in messages]


def all_but_first_slow(cases):
    """Leaves one of a test's cases in the everyday tier."""
    first, *others = cases
    whole = (case if isinstance(case, tuple) else (case,) for case in others)
    return [first, *(pytest.param(*case, marks=pytest.mark.slow) for case in whole)]

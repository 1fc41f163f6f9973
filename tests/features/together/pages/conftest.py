import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Thread

import pytest
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel

from casino_desktop.features.together.controllers import hosting, joining, messenger
from casino_desktop.features.together.network import addresses
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.network.links import Network
from casino_desktop.features.together.network.network_process import NetworkProcess
from casino_desktop.features.together.network.services import ServiceRunner
from casino_desktop.shell.qt_clock import QtClock
from tests.features.together.server.serving import PATIENCE, Bot, Server
from tests.support.driver import flush
from tests.support.hurried import HurriedClock


class NetworkThread:
    """Stands in for `NetworkProcess` with the same switchboard and sockets, but starts no process."""

    def __init__(self, clock):
        self.network, self._clock, self._loop = Network(self._order), clock, None

    def close(self):
        if loop := self._loop:
            self._loop = None
            loop.call_soon_threadsafe(self._closed.set)
            self._thread.join()

    def _order(self, order):
        if self._loop is None and order["order"] == "start":
            self._loop, self._closed = asyncio.new_event_loop(), asyncio.Event()
            self._switchboard = ServiceRunner(partial(self._hear, self._loop))
            self._thread = Thread(target=self._run, args=[self._loop], daemon=True)
            self._thread.start()
        if self._loop:
            self._loop.call_soon_threadsafe(self._switchboard.handle_order, json.loads(json.dumps(order)))

    def _run(self, loop):
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(self._closed.wait())
            runner.run(self._switchboard.close())

    def _hear(self, loop, event):
        event = json.loads(json.dumps(event))
        self._clock.call_soon_threadsafe(lambda: loop is self._loop and self.network.deliver(event))


@pytest.fixture(autouse=True)
def on_loopback(qapp, monkeypatch):
    """Uses real sockets on a port that nobody else has, with their events in the window's thread."""
    for controller in hosting, joining, messenger:
        monkeypatch.setattr(controller, "NetworkProcess", NetworkThread)
    monkeypatch.setenv("CASINO_DESKTOP_LISTEN", "127.0.0.1")
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    monkeypatch.setattr(HurriedClock, "call_soon_threadsafe", QtClock().call_soon_threadsafe)


@pytest.fixture
def network_process(on_loopback, monkeypatch):
    """Runs the network in a process of its own, as the app does."""
    for controller in hosting, joining:
        monkeypatch.setattr(controller, "NetworkProcess", NetworkProcess)


class Room:
    """Drives windows and guests. The window must go on running while a guest waits for it."""

    def __init__(self, qtbot):
        self._qtbot, self._pool, self.bots = qtbot, ThreadPoolExecutor(1), []

    def wait(self, until):
        self._qtbot.waitUntil(lambda: bool(until()), timeout=PATIENCE * 1000)
        flush()
        flush()

    def do(self, action, *arguments, **options):
        job = self._pool.submit(action, *arguments, **options)
        self.wait(job.done)
        return job.result()

    def host(self, player, *pressed):
        player.command("together")
        player.press("room")
        if self.dialog(player):
            self.accept(player)
        self.wait(lambda: self.hosting(player).link)
        for name in pressed:
            player.press(name)
            flush()
        return self.hosting(player).link

    def hosting(self, player):
        return player.window.navigator.together.hosting

    def joining(self, player):
        return player.window.navigator.together.table.joining

    def connect(self, link, encrypted=False):
        self.bots.append(self.do(Bot, link, encrypted))
        return self.bots[-1]

    def guest(self, link, name="Åse", **fields):
        bot = self.connect(link)
        assert self.do(bot.join, name, **fields)["type"] == "welcome"
        return bot

    def phone(self, link, name="Åse"):
        bot = self.connect(link, encrypted=True)
        assert self.do(bot.join, name, client="phone")["type"] == "welcome"
        return bot

    def ask_for_seat(self, link, name):
        """Joins a full table from another browser, under the name of a seat."""
        bot = self.connect(link, encrypted=True)
        self.do(bot.send, "join", protocol=1, key=link.key, name=name, client="phone")
        self.do(bot.until, "knocked")
        return bot

    def knock(self, link, name):
        bot = self.connect(TableLink(link.host, link.port))
        bot.send("join", protocol=1, name=name)
        self.do(bot.until, "knocked")
        return bot

    def join(self, player, text, name=""):
        player.command("together")
        player.press("join")
        player.page.findChild(object, "link").selectAll()
        player.page.findChild(object, "link").insert(str(text))
        if name:
            player.page.findChild(object, "name").insert(name)
        player.press("join")

    def dialog(self, player):
        return next((each for each in player.window.findChildren(QDialog) if each.isVisible()), None)

    def accept(self, player):
        self.dialog(player).accept()
        flush()
        flush()

    def text(self, player):
        flush()
        return "\n".join(each.text() for each in player.page.findChildren(QLabel) if each.isVisible())

    def sees(self, player, text):
        self.wait(lambda: text in self.text(player))

    def buttons(self, player):
        flush()
        return [each.objectName() for each in player.page.findChildren(QAbstractButton) if each.isVisible()]

    def shows(self, player):
        return type(player.page).__name__

    def at_the_cards(self, player):
        self.wait(lambda: self.shows(player) == "SharedGamePage")

    def quit(self, player):
        if not player.window.close() and self.dialog(player):
            self.dialog(player).accept()

    def stop(self, player):
        """Stops for tonight, or as a guest leaves and keeps the seat."""
        player.page.stop_wanted.emit()
        self.accept(player)


@pytest.fixture
def room(qtbot):
    room = Room(qtbot)
    yield room
    for bot in room.bots:
        bot.socket.close_socket()


@pytest.fixture
def served(tmp_path, monkeypatch):
    """Starts `--serve` with a data folder of its own, as if on another computer."""
    servers = []

    def serve(*arguments):
        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("CASINO_DESKTOP_HOME", str(tmp_path / "elsewhere"))
            servers.append(Server(*arguments))
        return servers[-1]

    yield serve
    for server in servers:
        server.kill()

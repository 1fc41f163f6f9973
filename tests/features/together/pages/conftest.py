from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel

from casino_desktop.features.together.network import addresses
from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.shell.qt_clock import QtClock
from tests.features.together.server.serving import PATIENCE, Bot, Server
from tests.support.driver import flush
from tests.support.hurried import HurriedClock


@pytest.fixture(autouse=True)
def on_loopback(qapp, monkeypatch):
    """The real network process, on a port that nobody else has, with its events in the window's thread."""
    monkeypatch.setenv("CASINO_DESKTOP_LISTEN", "127.0.0.1")
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    monkeypatch.setattr(HurriedClock, "call_soon_threadsafe", QtClock().call_soon_threadsafe)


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

    def connect(self, link):
        self.bots.append(self.do(Bot, link))
        return self.bots[-1]

    def guest(self, link, name="Åse", **fields):
        bot = self.connect(link)
        assert self.do(bot.join, name, **fields)["type"] == "welcome"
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
        player.window.close()


@pytest.fixture
def room(qtbot):
    room = Room(qtbot)
    yield room
    for bot in room.bots:
        bot.socket.close_socket()


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A table on what might be another computer: it has a data folder of its own."""
    servers = []

    def serve(*arguments):
        with monkeypatch.context() as elsewhere:
            elsewhere.setenv("CASINO_DESKTOP_HOME", str(tmp_path / "elsewhere"))
            servers.append(Server(*arguments))
        return servers[-1]

    yield serve
    for server in servers:
        server.kill()

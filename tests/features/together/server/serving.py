"""A real `--serve` on loopback, and a guest that knows only the least of the protocol."""

import json
import subprocess
import sys

from websockets.sync.client import connect

from casino_desktop.features.together.network.addresses import TableLink
from tests.support.paths import ROOT

PATIENCE = 60  # seconds, and only so that a failing test ends
_QUICKLY = """
from casino_desktop.shell.command_line import main
from casino_desktop.features.together.network.websocket import SETTINGS
SETTINGS.update(ping_interval=0.1, ping_timeout=1.5, open_timeout=1.5, close_timeout=0.1)
main()
"""


class Server:
    def __init__(self, *arguments, port=0, quickly=False):
        """`quickly` shortens the waits for a connection that has gone quiet."""
        listen = [] if "--listen" in arguments else ["--listen", f"127.0.0.1:{port}"]
        command = [
            sys.executable,
            *(["-c", _QUICKLY] if quickly else ["-m", "casino_desktop"]),
            "--serve",
            *map(str, arguments),
            *listen,
        ]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT)
        self.link = TableLink.parse(self.process.stdout.readline())

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


class Bot:
    def __init__(self, link, **options):
        self.link, self.state = link, None
        self.socket = connect(f"ws://{link.address}/table", proxy=None, max_queue=None, **options).__enter__()

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def until(self, *types, **wanted):
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            if message["type"] == "state":
                self.state = message
            if message["type"] in types and wanted.items() <= message.items():
                return message

    def join(self, name="Åse", **fields):
        self.send("join", **{"protocol": 1, "key": self.link.key, "name": name, **fields})
        answer = self.until("welcome", "refused")
        if answer["type"] == "welcome":
            self.seat, self.token = answer["seat"], answer["token"]
            self.until("state")
        return answer

    def trail(self):
        self.send("move", revision=self.state["revision"], move=self.state["hand"][0])

    def close(self):
        self.socket.close()

"""A real `--serve` on loopback, and a guest that knows only the least of the protocol."""

import json
import subprocess
import sys

from websockets.sync.client import connect

from casino_desktop.features.together.network.addresses import TableLink
from casino_desktop.features.together.protocol import handshake
from casino_desktop.features.together.protocol.messages import MAX_HOST_BYTES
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
    """It speaks plain, unless it is `encrypted`, as a phone is, under the secret in its first message."""

    def __init__(self, link, encrypted=False, **options):
        self.link, self.state, self.session = link, None, None
        options["subprotocols"] = [handshake.SUBPROTOCOL] if encrypted else None
        self.socket = connect(f"ws://{link.address}/table", proxy=None, max_queue=None, **options).__enter__()

    def send(self, type, **fields):
        text = json.dumps({"type": type, **fields})
        if self.socket.subprotocol and not self.session:
            self.session = self.shake_hands(handshake.secret_in(fields)) or self.shake_hands("")
        for frame in self.session.seal(text) if self.session else [text]:
            self.socket.send(frame)

    def shake_hands(self, secret):
        session, offer = handshake.offer(secret)
        self.socket.send(offer)
        if (answer := self.socket.recv(PATIENCE)) == handshake.UNKNOWN:
            return None
        session.read_handshake(answer)
        self.secret = secret  # that the host has shown it knows
        return session

    def receive(self):
        text = None
        while text is None:
            frame = self.socket.recv(PATIENCE)
            text = self.session.unseal(frame, MAX_HOST_BYTES) if self.session else frame
        return json.loads(text)

    def until(self, *types, **wanted):
        while True:
            message = self.receive()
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

"""Carries a phone's WebSocket to a `Room`, so that a test can lose, repeat and delay its messages."""

import json

from casino_desktop.features.together.protocol import handshake
from casino_desktop.features.together.protocol.messages import MAX_GUEST_BYTES
from tests.features.together.phone.phones import PATIENCE_MS


def until(phone, condition):
    """Waits for something on this side, which happens only while the browser is being asked."""
    for _ in range(PATIENCE_MS // 30):
        if condition():
            return
        phone.settle()
    raise TimeoutError


class Wiring:
    def __init__(self, phone, room, page_link):
        self.phone, self.room, self._page_link = phone, room, page_link
        self.sent, self.heard = [], []  # by the phone, whether they arrived or not
        self.sockets, self.others = [], []
        self.up = self.down = 1  # how many times a message arrives
        phone.route_sockets(self._connect)

    def join(self, name="Åse", key=None):
        self.phone.join(self._page_link, name, self.room.game_server.saved_table.key if key is None else key)
        return self.phone

    def seat_all(self, *names):
        """The phone has the first seat."""
        self.join().sees("#lobby")
        self.others = [self.room.guest(name) for name in names or ["Ola"]]
        self.phone.sees("#play")
        return self.phone

    def of_type(self, kind):
        return [message for message in self.sent if message["type"] == kind]

    def until(self, condition):
        until(self.phone, condition)

    def deliver(self, message):
        self.sockets[-1].send(message)

    def _connect(self, route):
        line, socket = self.room.connect(), EncryptedRoute(route, self.room.secrets)
        self.sockets.append(socket)

        def to_phone(message):
            self.heard.append(message)
            for _ in range(self.down):
                socket.send(message)

        def to_host(message):
            self.sent.append(message)
            for _ in range(self.up):
                if message["type"] == "ping":
                    to_phone({"type": "pong"})
                else:
                    line.guest_end.send(message)
            self.room.settle()

        def hang_up(code, reason):
            if self.up:
                line.cut()
                self.room.settle()

        route.on_close(hang_up)
        line.guest_end.on_message, socket.on_message = to_phone, to_host


class EncryptedRoute:
    """The host's end of a page's socket, in whole messages. `secrets` gives those that the host knows."""

    def __init__(self, route, secrets):
        self.route, self.close, self.on_message = route, route.close, lambda message: None
        self._secrets, self._session = secrets, None
        route.on_message(self._receive)

    def send(self, message):
        for frame in self._session.seal(json.dumps(message)) if self._session else ():
            self.route.send(frame)

    def _receive(self, frame):
        if self._session:
            self.on_message(json.loads(self._session.unseal(frame, MAX_GUEST_BYTES)))
        else:
            self._session, answer = handshake.answer(frame, self._secrets())
            self.route.send(answer)

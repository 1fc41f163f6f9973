"""A proxy on loopback that records what it carries, as anyone on the Wi-Fi could."""

import contextlib
import socket
import threading

from websockets.frames import Frame
from websockets.streams import StreamReader

GAME_WORDS = '"type"', '"hand"', '"revision"', '"move"'


class RecordingProxy:
    def __init__(self, link):
        self._target, self._listener = (link.host, link.port), socket.create_server(("127.0.0.1", 0))
        self.link = link._replace(port=self._listener.getsockname()[1])
        self._recordings, self._ends = [], []  # of each connection: what went up, and what came down
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _shut(self._listener)
        self._listener.close()
        self.cut()

    def cut(self):
        while self._ends:
            _shut(self._ends.pop())

    @property
    def frames(self):
        """What the WebSockets have carried. A guest's frames are masked, which hides nothing."""
        sockets = [(up, down) for up, down in self._recordings if up.startswith(b"GET /table ")]
        return [data for up, down in sockets for data in (*_frames(up, True), *_frames(down, False))]

    def readable(self, *secrets):
        """Which of these texts can be read anywhere, and which words of the game in the WebSockets."""
        frames, raw = self.frames, [bytes(each) for both in self._recordings for each in both]
        assert frames and all(secrets)
        found = {word for word in GAME_WORDS if any(word.encode() in data for data in frames)}
        return found | {text for text in secrets if any(text.encode() in data for data in frames + raw)}

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                threading.Thread(target=self._carry, args=[near], daemon=True).start()

    def _carry(self, near):
        with contextlib.suppress(OSError), near, socket.create_connection(self._target) as far:
            up, down = bytearray(), bytearray()
            self._recordings.append((up, down))
            self._ends += near, far
            threading.Thread(target=_copy, args=(near, far, up), daemon=True).start()
            _copy(far, near, down)


def _copy(source, target, recording):
    with contextlib.suppress(OSError):
        while data := source.recv(1 << 16):
            recording += data
            target.sendall(data)
    _shut(target)


def _shut(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)


def _frames(recording, masked):
    reader = StreamReader()
    reader.feed_data(bytes(recording).partition(b"\r\n\r\n")[2])
    reader.feed_eof()
    while True:
        try:
            next(Frame.parse(reader.read_exact, mask=masked))
        except StopIteration as parsed:
            yield bytes(parsed.value.data)
        except EOFError:
            return

"""Runs the far-away services as the app does, but in the test's own loop."""

import asyncio
import contextlib
import functools
import json

from casino_desktop.features.together.network.links import Network
from casino_desktop.features.together.network.services import ServiceRunner

_PATIENCE = 60  # only so that a failing test ends
_to_close = []


def in_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        async def whole():
            try:
                await asyncio.wait_for(test(*arguments, **fixtures), _PATIENCE)
            finally:
                while _to_close:
                    await _to_close.pop().close()

        asyncio.run(whole())

    return run


class End:
    """One service, with all that it has reported and every link that it has made."""

    def __init__(self, service, **arguments):
        self.statuses, self._news, self._links = [], asyncio.Queue(), asyncio.Queue()
        self._board = ServiceRunner(lambda event: network.deliver(json.loads(json.dumps(event))))
        network = Network(self._board.handle_order)
        network.start(service, arguments, self._on_status, self._on_link)
        _to_close.append(self)

    async def status(self, *wanted):
        """The next one of these kinds."""
        while (note := await self._news.get())["status"] not in wanted:
            assert note["status"] != "failed", note
        return note

    async def outcome(self):
        return await self.status("paired", "wrong-code", "unknown-code", "no-answer", "expired")

    async def link(self):
        """Its `heard` is a queue of messages, and then of None when it has closed."""
        return await self._links.get()

    async def close(self):
        await self._board.close()

    def _on_status(self, note):
        self.statuses.append(note["status"])
        self._news.put_nowait(note)

    def _on_link(self, link):
        link.heard = asyncio.Queue()
        link.on_message, link.on_closed = link.heard.put_nowait, lambda: link.heard.put_nowait(None)
        self._links.put_nowait(link)


class Stand:
    """A server of the test's own on loopback. `serve` is given each connection."""

    async def open(self, serve):
        async def guarded(reader, writer):
            self.writers.append(writer)
            with contextlib.suppress(OSError, EOFError, asyncio.CancelledError):
                await serve(reader, writer)

        self.writers = []
        self._server = await asyncio.start_server(guarded, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        _to_close.insert(0, self)
        return self

    def hang_up(self):
        while self.writers:
            self.writers.pop().transport.abort()

    async def close(self):
        self._server.close()
        self.hang_up()


class Tap(Stand):
    """Passes bytes on to a port, and keeps them. `cut` silences the connections so far, and closes none."""

    async def open(self, port):
        self.seen, self._silenced = bytearray(), set()

        async def serve(reader, writer):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            self.writers.append(far_writer)
            await asyncio.gather(self._pass_on(reader, far_writer), self._pass_on(far_reader, writer))

        return await super().open(serve)

    def cut(self):
        self._silenced.update(self.writers)

    async def _pass_on(self, reader, writer):
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if writer not in self._silenced:
                    self.seen += data
                    writer.write(data)
        if writer not in self._silenced:
            writer.close()

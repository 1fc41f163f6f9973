"""A proxy on loopback that can delay what it carries, and cut it."""

import asyncio
import contextlib
import threading


class Proxy:
    """It leads to `target`, a port on loopback. `delay` is in seconds, each way."""

    def __init__(self, target: int, delay: float = 0) -> None:
        self._target, self._delay = target, delay
        self.carried = 0  # bytes, both ways
        self._writers: set[asyncio.StreamWriter] = set()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._carry, "127.0.0.1", 0)
        server = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.port: int = server.sockets[0].getsockname()[1]

    def cut(self) -> None:
        """Every connection ends, and what is on its way is lost."""
        self._loop.call_soon_threadsafe(lambda: [writer.transport.abort() for writer in self._writers])

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        ends = {writer}
        with contextlib.suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
            ends.add(far_writer)
            self._writers |= ends
            await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))
        self._writers -= ends
        for end in ends:
            end.close()

    async def _copy(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def write(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        with contextlib.suppress(OSError):
            while data := await reader.read(1 << 16):
                self.carried += len(data)
                self._loop.call_later(self._delay, write, data)
        await asyncio.sleep(self._delay)
        writer.close()

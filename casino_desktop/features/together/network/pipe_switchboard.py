"""The network's process: a switchboard at the end of a pipe. It ends when the pipe does."""

import asyncio
import contextlib
import json
import os
import signal
import threading
from typing import Any

from casino_desktop.features.together.network.links import Note
from casino_desktop.features.together.network.switchboard import Switchboard


def run(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    asyncio.run(_run(pipe))


async def _run(pipe: Any) -> None:
    loop, done = asyncio.get_running_loop(), asyncio.Event()

    def emit(event: Note) -> None:
        with contextlib.suppress(OSError):
            pipe.send_bytes(json.dumps(event).encode())

    def take_orders() -> None:
        try:
            while order := json.loads(pipe.recv_bytes()):
                loop.call_soon_threadsafe(switchboard.obey, order)
        except (EOFError, OSError):
            os._exit(0)  # the app was killed, and its next start needs the port
        loop.call_soon_threadsafe(done.set)

    switchboard = Switchboard(emit)
    threading.Thread(target=take_orders, daemon=True).start()
    await done.wait()
    await switchboard.close()

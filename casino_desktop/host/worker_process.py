"""Starts a thinking process, and talks to it from a thread that ends when the process does."""

import threading
from collections.abc import Callable
from multiprocessing.connection import wait
from queue import SimpleQueue
from typing import Any

from casino_desktop.host import worker
from casino_desktop.host.spawning import spawn
from casino_desktop.host.worker import Report

Call = tuple[Callable[..., Any], tuple[Any, ...]]


class WorkerProcess:
    """Starts a thinking process, or raises `OSError`. A thread of its own passes each report to `heard`."""

    def __init__(self, heard: Callable[[Report, Any], None]) -> None:
        self._heard = heard
        self._calls: SimpleQueue[Call | None] = SimpleQueue()
        self.process, self._pipe = spawn(worker.serve)
        self.thread = threading.Thread(target=self._talk, daemon=True)
        self.thread.start()

    def send(self, call: Call) -> None:
        self._calls.put(call)

    def kill(self) -> None:
        self._calls.put(None)
        self.process.kill()
        self.process.join()

    def _talk(self) -> None:
        try:
            self._receive()  # Until the process has its end of the pipe, a send could block for ever.
            while call := self._calls.get():
                self._pipe.send(call)
                while self._receive() not in (Report.DONE, Report.FAILED):
                    pass
        except (EOFError, OSError):
            self._heard(Report.FAILED, "the thinking process ended")
        finally:
            self._pipe.close()

    def _receive(self) -> Report:
        # On Windows the pipe stays open if the process dies before it has taken its end.
        if self._pipe not in wait([self._pipe, self.process.sentinel]):
            raise EOFError
        report, content = self._pipe.recv()
        self._heard(report, content)
        return Report(report)

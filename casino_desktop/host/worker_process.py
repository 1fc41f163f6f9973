"""Starts a thinking process, and talks to it from a thread that ends when the process does."""

import multiprocessing
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import wait
from queue import SimpleQueue
from types import ModuleType
from typing import Any

from casino_desktop.host import worker
from casino_desktop.host.worker import Report

Call = tuple[Callable[..., Any], tuple[Any, ...]]


class WorkerProcess:
    """`heard` is called from that thread. Raises `OSError` if no process can be started."""

    def __init__(self, heard: Callable[[Report, Any], None]) -> None:
        context = multiprocessing.get_context("spawn")
        self._heard = heard
        self._calls: SimpleQueue[Call | None] = SimpleQueue()
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=worker.serve, args=(theirs,), daemon=True)
        # A spawned process reruns its parent's main script, unless there seems to be none.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            self.process.start()
        finally:
            sys.modules["__main__"] = main
            theirs.close()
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

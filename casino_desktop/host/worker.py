"""The loop of a thinking process. It runs one job at a time, and dies with its parent."""

import contextlib
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Generator, Iterator
from enum import Enum, auto
from multiprocessing.connection import Connection
from typing import Any

_HEARTBEAT_SECONDS = 0.5


class Report(Enum):
    ALIVE = auto()  # sent at the start, and then while a job runs
    PROGRESS = auto()
    DONE = auto()
    FAILED = auto()


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if nice := getattr(os, "nice", None):
        nice(5)  # the window comes first when cores are few
    working, sending = threading.Event(), threading.Lock()

    def send(report: Report, content: Any = None) -> None:
        with sending:
            pipe.send((report, content))

    threading.Thread(target=_follow_parent, daemon=True).start()
    threading.Thread(target=_beat, args=(working, send), daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        send(Report.ALIVE)
        while True:
            job, arguments = pipe.recv()
            working.set()
            for report in run_job(job, arguments):
                send(*report)
            working.clear()


def run_job(job: Any, arguments: tuple[Any, ...]) -> Iterator[tuple[Report, Any]]:
    """Runs a job and yields its reports. A generator job yields its progress and returns its answer."""
    try:
        answer = job(*arguments)
        while isinstance(answer, Generator):
            try:
                yield Report.PROGRESS, next(answer)
            except StopIteration as end:
                answer = end.value
        yield Report.DONE, answer
    except Exception:
        yield Report.FAILED, traceback.format_exc()


def _beat(working: threading.Event, send: Callable[[Report], None]) -> None:
    with contextlib.suppress(OSError):
        while working.wait():
            time.sleep(_HEARTBEAT_SECONDS)
            if working.is_set():
                send(Report.ALIVE)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

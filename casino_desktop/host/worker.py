"""The loop of a thinking process. It runs one job at a time, and dies with its parent."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Generator, Iterator
from typing import Any, Protocol

PROGRESS, DONE, FAILED = "progress", "done", "failed"


class Line(Protocol):
    """One end of a pipe, whose class differs between platforms."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def close(self) -> None: ...


def serve(line: Line) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    if nice := getattr(os, "nice", None):
        nice(5)  # the window comes first when cores are few
    try:
        while True:
            for report in run_job(*line.recv()):
                line.send(report)
    except (EOFError, OSError):
        return


def run_job(job: Any, arguments: tuple[Any, ...]) -> Iterator[tuple[str, Any]]:
    """A job that is a generator reports each thing it yields, and answers with what it returns."""
    try:
        answer = job(*arguments)
        while isinstance(answer, Generator):
            try:
                yield PROGRESS, next(answer)
            except StopIteration as end:
                answer = end.value
        yield DONE, answer
    except Exception:
        yield FAILED, traceback.format_exc()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

"""Starts a process of the app's own, at the other end of a pipe."""

import multiprocessing
import sys
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import Any

from casino_desktop.storage.crash_log import trace_hard_crashes


def spawn(run: Callable[[Any], None]) -> tuple[BaseProcess, Any]:
    """Starts `run(pipe)` in a new process, and returns it with our end of the pipe. Raises `OSError`."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_begin, args=(run, theirs), daemon=True)
    # A spawned process reruns its parent's main script, unless there seems to be none.
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        process.start()
    finally:
        sys.modules["__main__"] = main
        theirs.close()
    return process, ours


def _begin(run: Callable[[Any], None], pipe: Any) -> None:
    trace_hard_crashes()
    run(pipe)

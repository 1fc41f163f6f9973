"""The log of errors that nothing caught, and of hard crashes.

A process that crashes can write only to a file that is already open. So all of the app's processes share
a trace file, which is empty until one does, and the next start moves what it holds to the log.
"""

import contextlib
import faulthandler
import os
import platform
import re
import traceback
from datetime import datetime
from pathlib import Path

from casino_desktop import __version__
from casino_desktop.storage.folders import data_folder

_MAX_BYTES = 500_000
# Windows also reports the exceptions that its own libraries handle, whose codes begin with 8.
_FATAL = re.compile("Fatal Python error|Windows fatal exception: (?!code 0x8)")


def log_error(error: BaseException, qt_version: str) -> Path:
    """Appends the error and returns the log's path. Raises `OSError` if it cannot be written."""
    return _append("".join(traceback.format_exception(error)), qt_version, datetime.now())


def watch_for_hard_crashes(qt_version: str) -> None:
    """Logs the hard crashes since the last start, and traces the next. A failure to write is ignored."""
    path = _trace_path()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch()
        elif trace := path.read_text("utf-8", errors="replace"):
            if _FATAL.search(trace):
                when = datetime.fromtimestamp(path.stat().st_mtime)
                _append(f"Traceback of a hard crash, logged at the next start:\n{trace}", qt_version, when)
            os.truncate(path, 0)  # another copy may have it open
    trace_hard_crashes()


def trace_hard_crashes() -> None:
    """Has this process write its stacks to the trace file if it crashes, once a window has made the file.

    Does nothing if `faulthandler` is already on, as under `python -X dev`.
    """
    if not faulthandler.is_enabled():
        with contextlib.suppress(OSError):
            faulthandler.enable(os.open(_trace_path(), os.O_WRONLY | os.O_APPEND))


def _trace_path() -> Path:
    return data_folder() / "casino-desktop.trace"


def _append(text: str, qt_version: str, when: datetime) -> Path:
    path = data_folder() / "casino-desktop.log"
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > _MAX_BYTES:
        path.replace(path.with_suffix(".old.log"))
    versions = f"Casino Desktop {__version__}, Python {platform.python_version()}, Qt {qt_version}"
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{when:%Y-%m-%d %H:%M:%S} {versions}, {platform.platform()}\n{text}\n")
    return path

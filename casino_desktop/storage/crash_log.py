"""The log of errors that nothing caught."""

import platform
import traceback
from datetime import datetime
from pathlib import Path

from casino_desktop import __version__
from casino_desktop.storage.folders import data_folder

_MAX_BYTES = 500_000


def log_error(error: BaseException, qt_version: str) -> Path:
    """Appends the error and returns the log's path. Raises `OSError` if it cannot be written."""
    path = data_folder() / "casino-desktop.log"
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > _MAX_BYTES:
        path.replace(path.with_suffix(".old.log"))
    versions = f"Casino Desktop {__version__}, Python {platform.python_version()}, Qt {qt_version}"
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}, {platform.platform()}\n")
        file.write("".join(traceback.format_exception(error)) + "\n")
    return path

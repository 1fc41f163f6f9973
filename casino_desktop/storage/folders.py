"""Where the app keeps its own files. The folders may not exist yet."""

import contextlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from platformdirs import PlatformDirs

_NAME = "casino-desktop"


def data_folder() -> Path:
    """Returns the folder for autosaves, finished games, statistics and logs."""
    if sys.platform == "darwin":  # There the library follows XDG_DATA_HOME, which the app never has.
        return _home_override() or Path.home() / "Library" / "Application Support" / _NAME
    return _home_override() or PlatformDirs(_NAME, appauthor=False).user_data_path


def settings_folder() -> Path:
    return _home_override() or PlatformDirs(_NAME, appauthor=False).user_preference_path


def together_folder() -> Path:
    """Returns the folder for the keys and tokens of games with guests."""
    return data_folder() / "together"


def make_together_folder() -> None:
    """Creates `together_folder` so that other users cannot look inside. Call it before writing there."""
    with contextlib.suppress(OSError):  # the store reports it when the write fails
        together_folder().mkdir(0o700, parents=True, exist_ok=True)


def unused_path(wanted: Path) -> Path:
    """Returns `wanted`, with a number added if a file has that name."""
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


def newest_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=modified, reverse=True)


def modified(path: Path) -> float:
    """Returns the time that a file was last written, or 0 if it is not there."""
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _home_override() -> Path | None:
    chosen = os.environ.get("CASINO_DESKTOP_HOME")
    return Path(chosen).expanduser().absolute() if chosen else None

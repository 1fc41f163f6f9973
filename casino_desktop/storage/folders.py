"""Where the app keeps its own files."""

import os
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QStandardPaths

_Location = QStandardPaths.StandardLocation


def _folder(location: QStandardPaths.StandardLocation) -> Path:
    if chosen := os.environ.get("CASINO_DESKTOP_HOME"):
        return Path(chosen).expanduser().absolute()
    return Path(QStandardPaths.writableLocation(location)) / "casino-desktop"


def data_folder() -> Path:
    """Autosaves, finished games, statistics and logs. It may not exist yet."""
    return _folder(_Location.GenericDataLocation)


def settings_folder() -> Path:
    return _folder(_Location.GenericConfigLocation)


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """A name with the present time in it that no file has."""
    dated = f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}"
    path, number = folder / f"{dated}{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{dated}-{number}{suffix}"
    return path


def set_aside(path: Path) -> Path:
    """Renames a file that cannot be read, so that nothing overwrites it."""
    return path.rename(unused_path(path.parent, f"{path.stem}-damaged", path.suffix))

"""Finds the files that ship with the app."""

from functools import cache
from pathlib import Path


@cache
def _root() -> Path:
    package = Path(__file__).resolve().parent
    installed = package / "resources"
    # In a checkout the folder lies beside the package; a wheel or a bundle has it inside.
    return installed if installed.is_dir() else package.parent / "resources"


def asset(*parts: str) -> Path:
    """Returns the path of a file or folder under `resources/`."""
    return _root().joinpath(*parts)

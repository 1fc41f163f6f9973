"""Reads the app's own JSON files, each of which carries a format number."""

import json
from typing import Any

from casino_desktop.engine.files import decode


class NewerFormat(ValueError):
    """The file is not damaged, but a later version wrote it."""


def stored_fields(data: bytes, newest_format: int, max_bytes: int) -> dict[str, Any]:
    """Raises `ValueError`, naming the cause."""
    if len(data) > max_bytes:
        raise ValueError("the file is too large")
    try:
        stored = json.loads(decode(data))
    except RecursionError:
        raise ValueError("the file is nested too deeply") from None
    if not isinstance(stored, dict) or type(stored.get("format")) is not int:
        raise ValueError("the file has no format number")
    if stored["format"] > newest_format:
        raise NewerFormat("the file comes from a newer version")
    return stored

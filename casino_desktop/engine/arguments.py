"""Checks the types of a script's arguments at once, before they can fail somewhere deeper."""

import operator
from typing import Any


def require(value: object, kind: type, what: str) -> None:
    if not isinstance(value, kind):
        parses = isinstance(value, str) and hasattr(kind, "parse")
        advice = f"; {kind.__name__}.parse() makes one from text" if parses else ""
        raise TypeError(f"{what} must be a {kind.__name__}, not {type(value).__name__}{advice}")


def integer(value: Any, what: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{what} must be an integer, not {type(value).__name__}") from None

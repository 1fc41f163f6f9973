"""Messages as they travel, and the limits on them. Nothing that arrives is trusted."""

import json
import re
from typing import Any, TypeVar

Message = dict[str, Any]
_Value = TypeVar("_Value")

PROTOCOL = 1
MOST_FROM_GUEST = 4096  # bytes
MOST_FROM_HOST = 1_000_000
DEEPEST = 8
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"?|[][{}]', re.DOTALL)


class BadMessage(ValueError):
    pass


def encode(message: Message) -> str:
    return json.dumps(message, separators=(",", ":"))


def decode(text: str | bytes, most: int) -> Message:
    if not isinstance(text, str):
        raise BadMessage("a message is text, not bytes")
    if len(text.encode(errors="replace")) > most:
        raise BadMessage(f"a message is at most {most} bytes long")
    depth = 0
    for sign in _STRING_OR_BRACKET.findall(text):
        depth += (sign in "[{") - (sign in "]}")
        if depth > DEEPEST:
            raise BadMessage(f"a message is nested at most {DEEPEST} deep")
    try:
        message = json.loads(text)
    except ValueError as error:
        raise BadMessage(f"a message is JSON: {error}") from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise BadMessage("a message is an object with a type")
    return message


def field(message: Any, name: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    """Without a default, the field must be there. A null counts as left out."""
    value = message.get(name) if isinstance(message, dict) else None
    if value is None and default is not None:
        return default
    if type(value) is not kind:
        raise BadMessage(f"{name} must be {_KINDS[kind]}")
    checked: _Value = value
    return checked


def listed(message: Any, name: str, kind: type[_Value], most: int) -> list[_Value]:
    values = field(message, name, list)
    if len(values) > most or any(type(value) is not kind for value in values):
        raise BadMessage(f"{name} holds at most {most}, and each must be {_KINDS[kind]}")
    return values


def within(number: int, count: int, name: str) -> int:
    if number not in range(count):
        raise BadMessage(f"{name} must be from 0 to {count - 1}")
    return number


_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "an object"}

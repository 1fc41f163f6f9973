"""How a value becomes the text of a file, and comes back. Every format carries a number."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from casino_desktop.engine.files import BadFile, Damage, Fault

Fields = dict[str, Any]
Migration = Callable[[Fields], Fields]
Value = TypeVar("Value")


@dataclass(frozen=True)
class Format(Generic[Value]):
    parse: Callable[[str], Value]  # raises `BadFile`
    write: Callable[[Value], str]
    max_bytes: int


def json_format(
    from_fields: Callable[[Fields], Value],
    to_fields: Callable[[Value], Fields],
    migrations: Sequence[Migration] = (),
    max_bytes: int = 200_000,
    number_of: Callable[[Value], int] | None = None,
) -> Format[Value]:
    """The first migration takes format 1 to format 2, and so on.

    The last one's number is written, unless `number_of` gives a lower one that can hold the value.
    """
    newest = len(migrations) + 1

    def parse(text: str) -> Value:
        fields = _fields(text)
        if fields["format"] > newest:
            raise BadFile(Fault.NEWER)
        try:
            for migrate in migrations[fields["format"] - 1 :]:
                fields = migrate(fields)
            return from_fields(fields)
        except BadFile:
            raise
        except ValueError as error:
            raise BadFile(Fault.DAMAGED, str(error)) from None

    def write(value: Value) -> str:
        number = number_of(value) if number_of else newest
        text = json.dumps({"format": number, **to_fields(value)}, indent=1, ensure_ascii=False) + "\n"
        data = text.encode(errors="backslashreplace")  # a path that is not Unicode survives as an escape
        # A file that would be set aside at the next start must not replace a good one.
        if len(data) > max_bytes:
            raise BadFile(Fault.TOO_LARGE)
        parse(data.decode())
        return data.decode()

    return Format(parse, write, max_bytes)


def only_adds(stored: Fields) -> Fields:
    """The migration to a format that changes nothing of the one before."""
    return stored


def require(holds: object, key: str) -> None:
    if not holds:
        raise BadFile(Fault.DAMAGED, f"the value of {key} is not allowed", Damage(key))


def typed(value: Any, kind: type[Value], key: str) -> Value:
    """Whole numbers are counts, so they are never negative."""
    require(not isinstance(value, int) or 0 <= value < 2**63, key)
    require(type(value) is kind, key)
    checked: Value = value
    return checked


def items(value: Any, kind: type[Value], key: str, length: int | None = None) -> tuple[Value, ...]:
    require(type(value) is list and length in (None, len(value)), key)
    return tuple([typed(item, kind, key) for item in value])


def rows(value: Any, kind: type[Value], key: str, length: int) -> tuple[tuple[Value, ...], ...]:
    return tuple(items(row, kind, key, length) for row in items(value, list, key))


def parsed(parse: Callable[..., Value], key: str, *arguments: Any) -> Value:
    """Blames the key if `parse` refuses its value."""
    try:
        return parse(*arguments)
    except ValueError as error:
        raise BadFile(Fault.DAMAGED, f"{key}: {error}", Damage(key)) from None


def _fields(text: str) -> Fields:
    if not text.strip():
        raise BadFile(Fault.EMPTY)
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        if text.lstrip().startswith("{") and not text.rstrip().endswith("}"):
            raise BadFile(Fault.CUT_OFF) from None
        raise BadFile(Fault.DAMAGED, str(error), Damage(line=error.lineno)) from None
    except (RecursionError, ValueError) as error:  # nested too deeply, or a number of thousands of digits
        raise BadFile(Fault.DAMAGED, str(error)) from None
    require(isinstance(fields, dict) and typed(fields.get("format"), int, "format"), "format")
    return dict(fields)

"""Turns values into the text of files and back. Every format carries a number."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta

from casino_desktop.engine.files import BadFile, Damage, Fault

Fields = dict[str, Any]
Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]
NonEmpty = Annotated[str, Meta(min_length=1)]
Timestamp = Annotated[datetime, Meta(tz=True)]
Value = TypeVar("Value")
_Stored = TypeVar("_Stored")


@dataclass(frozen=True)
class Format(Generic[Value]):
    parse: Callable[[bytes], Value]  # raises `BadFile`
    write: Callable[[Value], str]
    max_bytes: int


def json_format(
    stored_type: type[_Stored],
    load: Callable[[_Stored], Value],
    dump: Callable[[Value], _Stored],
    migrations: Sequence[Callable[[Fields], Fields]] = (),
    max_bytes: int = 200_000,
) -> Format[Value]:
    """Declares a JSON file, whose shape msgspec checks against `stored_type`.

    `load` and `dump` convert between that shape and the app's own value. The first migration takes the
    plain fields of format 1 to format 2, and so on. Only the newest format is written.
    """
    newest = len(migrations) + 1

    def parse(data: bytes) -> Value:
        fields = convert(_parse_json(data), Fields, "format")
        number = convert(fields.pop("format", None), Count, "format")
        check(number, "format")
        if number > newest:
            raise BadFile(Fault.NEWER)
        for migrate in migrations[number - 1 :]:
            fields = migrate(fields)
        return load(convert(fields, stored_type))

    def write(value: Value) -> str:
        fields = {"format": newest} | msgspec.to_builtins(dump(value))
        text = json.dumps(fields, indent=1, ensure_ascii=False) + "\n"
        data = text.encode(errors="backslashreplace")  # a path that is not Unicode survives as an escape
        # A file that would be set aside at the next start must not replace a good one.
        if len(data) > max_bytes:
            raise BadFile(Fault.TOO_LARGE)
        parse(data)
        return data.decode()

    return Format(parse, write, max_bytes)


def as_is(value: Value) -> Value:
    """Serves as a `load` or a `dump` with nothing to convert, or as a migration with nothing to change."""
    return value


def convert(value: object, wanted: Any, key: str = "") -> Any:
    """Converts plain JSON values to a type. `BadFile` names the innermost key at fault, or else `key`."""
    try:
        return msgspec.convert(value, wanted)
    except (msgspec.ValidationError, UnicodeError) as error:
        # msgspec gives the place only in its message: "… missing required field `id` - at `$.rounds[0]`".
        missing = re.findall(r"required field `(\w+)`", str(error))
        path = re.findall(r"\.(\w+)", str(error).partition("`$")[2])
        key = [key, *path, *missing][-1]
        raise BadFile(Fault.DAMAGED, f"{key}: {error}", Damage(key) if key else None) from None


def check(holds: object, key: str) -> None:
    """Raises `BadFile` for the key unless a condition holds that no type can state."""
    if not holds:
        raise BadFile(Fault.DAMAGED, f"the value of {key} is not allowed", Damage(key))


def parsed(parse: Callable[..., Value], key: str, *arguments: Any) -> Value:
    """Calls `parse`, and turns its `ValueError` into a `BadFile` that names the key."""
    try:
        return parse(*arguments)
    except ValueError as error:
        raise BadFile(Fault.DAMAGED, f"{key}: {error}", Damage(key)) from None


def _parse_json(data: bytes) -> object:
    # Unlike msgspec's parser, this one gives line numbers, and reads a byte order mark and escaped paths.
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        text, line, detail = error.doc.strip(), error.lineno, str(error)
    except UnicodeDecodeError as error:
        text = data.decode("utf-8-sig", "replace").strip()
        line, detail = data.count(b"\n", 0, error.start) + 1, str(error)
    except (RecursionError, ValueError) as error:  # nested too deeply, or a number of thousands of digits
        raise BadFile(Fault.DAMAGED, str(error)) from None
    if not text:
        raise BadFile(Fault.EMPTY)
    if text.startswith("{") and not text.endswith("}"):
        raise BadFile(Fault.CUT_OFF)
    raise BadFile(Fault.DAMAGED, detail, Damage(line=line))

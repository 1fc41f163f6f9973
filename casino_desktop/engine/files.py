"""Reads text as editors save it, and writes it so that a crash never costs the old file."""

import codecs
import contextlib
import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import TypeVar

if sys.platform == "darwin":
    import fcntl

# On Windows a virus scanner or a backup that has a file open makes it look forbidden, for a moment.
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.15, 0.2) if os.name == "nt" else ()
_Answer = TypeVar("_Answer")


class Fault(Enum):
    EMPTY = "the file is empty"
    FOREIGN = "the file is not a saved Casino game"
    TOO_LARGE = "the file is too large"
    NEWER = "the file comes from a newer version of Casino Desktop"
    CUT_OFF = "the file is cut off before its end"
    DAMAGED = "the file is damaged"


@dataclass(frozen=True)
class Damage:
    """Where a file is wrong, as data that can be worded in any language. Numbers count from 1."""

    text: str = ""  # the line, the move or the key at fault
    line: int = 0
    round: int = 0


class BadFile(ValueError):
    """`detail` is in English, for scripts and logs."""

    def __init__(self, fault: Fault, detail: str = "", damage: Damage | None = None) -> None:
        super().__init__(fault, detail, damage)
        self.fault = fault
        self.detail = detail
        self.damage = damage

    def __str__(self) -> str:
        return f"{self.fault.value}: {self.detail}" if self.detail else self.fault.value


def read_text(path: Path, max_bytes: int) -> str:
    with _patiently(lambda: path.open("rb")) as file:
        # Asking for the most at once would set that much memory aside for every file.
        data = file.read(min(max_bytes + 1, 1 << 16))
        data += file.read(max_bytes + 1 - len(data)) if len(data) == 1 << 16 else b""
    if len(data) > max_bytes:
        raise BadFile(Fault.TOO_LARGE, f"the limit is {max_bytes / 1e6:g} MB")
    return decode(data)


def decode(data: bytes) -> str:
    """Bytes that are no character become U+FFFD, so a file cut off inside a letter still reads as cut off."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")  # Notepad's "ANSI" in western Europe


def write_atomically(path: Path, text: str) -> None:
    """Raises an `OSError` that names `path`, and then the file is as it was."""
    target = Path(os.path.realpath(path))
    # A name has at most 255 bytes, and a character up to four.
    draft = target.parent / f".{target.name[:50]}.{os.getpid()}.tmp"
    try:
        _check_replaceable(target)
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            _write_out(file.fileno())
        with contextlib.suppress(OSError):  # a first save, or a memory stick that keeps no permissions
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        _patiently(lambda: draft.replace(target))
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _write_out(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        with contextlib.suppress(OSError):  # a network folder cannot do more
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _patiently(action: Callable[[], _Answer]) -> _Answer:
    for seconds in _RETRY_SECONDS:
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def _check_replaceable(target: Path) -> None:
    """A rename would go straight over a write-protected file, a pipe or a device."""
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))

"""Reads files, says what is wrong with a bad one, and writes so that a crash never costs the old one."""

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
# Windows-1252 is Notepad's "ANSI" in western Europe. The library settles on clean UTF-8 only once it has
# tried ASCII too: without that, it takes a few odd names in UTF-8 for Windows-1252.
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_Result = TypeVar("_Result")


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
    """A file whose contents cannot be used. `detail` is in English, for scripts and logs."""

    def __init__(self, fault: Fault, detail: str = "", damage: Damage | None = None) -> None:
        super().__init__(fault, detail, damage)
        self.fault = fault
        self.detail = detail
        self.damage = damage

    def __str__(self) -> str:
        return f"{self.fault.value}: {self.detail}" if self.detail else self.fault.value


def read_bytes(path: Path, max_bytes: int) -> bytes:
    """Reads a whole file. Raises `BadFile` if it is over the limit."""
    with _retrying(lambda: path.open("rb")) as file:
        # Asking for the most at once would set that much memory aside for every file.
        data = file.read(min(max_bytes + 1, 1 << 16))
        data += file.read(max_bytes + 1 - len(data)) if len(data) == 1 << 16 else b""
    if len(data) > max_bytes:
        raise BadFile(Fault.TOO_LARGE, f"the limit is {max_bytes / 1e6:g} MB")
    return data


def decode(data: bytes) -> str:
    """Returns the text of a file that an editor or a mail program may have saved in another encoding."""
    from charset_normalizer import from_bytes  # noqa: PLC0415 (slow to load, and the launch does not need it)

    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False).best()
    if text is None:
        raise BadFile(Fault.FOREIGN)
    return str(text)


def write_atomically(path: Path, text: str) -> None:
    """Replaces a file in one step. On failure the file is as it was, and the `OSError` names `path`."""
    target = Path(os.path.realpath(path))
    # A name has at most 255 bytes, and a character up to four.
    temporary = target.parent / f".{target.name[:50]}.{os.getpid()}.tmp"
    try:
        _check_replaceable(target)
        with temporary.open("w", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            _sync(file.fileno())
        with contextlib.suppress(OSError):  # a first save, or a memory stick that keeps no permissions
            temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        _retrying(lambda: temporary.replace(target))
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        with contextlib.suppress(OSError):  # a network folder cannot do more
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _retrying(action: Callable[[], _Result]) -> _Result:
    for seconds in _RETRY_SECONDS:
        with contextlib.suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def _check_replaceable(target: Path) -> None:
    """Refuses a write-protected file, a pipe or a device, which a rename would go straight over."""
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))

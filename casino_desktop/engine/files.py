"""Reads text as editors save it, and writes it so that a crash never costs the old file."""

import codecs
import contextlib
import errno
import os
import shutil
from pathlib import Path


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
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # a first save, or a memory stick that keeps no permissions
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _check_replaceable(target: Path) -> None:
    """A rename would go straight over a write-protected file, a pipe or a device."""
    if target.is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))

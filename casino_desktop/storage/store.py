"""Loads and saves the app's own files. A damaged one is set aside, and a failed write is reported."""

import contextlib
import errno
import os
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Generic

from casino_desktop.clock import Clock, Timer
from casino_desktop.engine.files import BadFile, Fault, read_bytes, write_atomically
from casino_desktop.storage.folders import unused_path
from casino_desktop.storage.formats import Format, Value

_SOON_SECONDS = 0.3
_RETRY_SECONDS = 3
_LOCK_WAIT_SECONDS = 1
# Another program may have the file for a moment, so the first such failure is not worth a message.
_BRIEF_ERRORS = (errno.EACCES, errno.EBUSY)


class FileKind(Enum):
    """What a file holds, as the player thinks of it."""

    GAME = auto()
    SIDE_GAME = auto()
    SETTINGS = auto()
    STATISTICS = auto()
    PUZZLES = auto()
    BOOKKEEPING = auto()  # nothing that a player would miss


@dataclass(frozen=True)
class File(Generic[Value]):
    path: Path
    format: Format[Value]
    subject: FileKind

    def read(self) -> Value | None:
        """Returns the file's value, or None if there is no file. Raises `OSError` or `BadFile`."""
        try:
            return self.format.parse(read_bytes(self.path, self.format.max_bytes))
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, value: Value) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, self.format.write(value))


class TroubleOutcome(Enum):
    SET_ASIDE = auto()  # the file was damaged, and has been renamed
    LEFT_ALONE = auto()  # a newer version wrote it, or it could not be opened
    NOT_SAVED = auto()


@dataclass(frozen=True)
class Trouble:
    """A file that could not be read or written, and what was done about it."""

    subject: FileKind
    outcome: TroubleOutcome
    path: Path  # where the file is now
    error: OSError | BadFile


def is_damage(error: Exception) -> bool:
    return isinstance(error, BadFile) and not _is_newer(error)


def _is_newer(error: Exception) -> bool:
    return isinstance(error, BadFile) and error.fault is Fault.NEWER


class Busy(OSError):
    """Another running copy has the file."""


def lock(path: Path, wait_seconds: float = 0) -> contextlib.ExitStack:
    """Locks a file against other running copies, until the result is closed or the process dies."""
    from filelock import FileLock, Timeout  # noqa: PLC0415 (slow to load, and the launch takes no lock)

    held = contextlib.ExitStack()
    try:
        held.enter_context(FileLock(path.with_suffix(".lock"), wait_seconds, poll_interval=0.005))
    except Timeout:
        raise Busy(errno.EBUSY, os.strerror(errno.EBUSY), str(path)) from None
    except OSError:
        pass  # Where no lock can be made, reading may still work, and writing will name the cause.
    return held


class Store:
    """Reads and writes files, and reports trouble. A write that fails is tried again every few seconds."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pending: dict[Path, list[Callable[[], None]]] = {}
        self._kinds: dict[Path, FileKind] = {}
        self._failing: dict[Path, OSError | BadFile] = {}
        self._reported: set[Path] = set()
        self._unreported: list[Trouble] = []
        self._listener: Callable[[Trouble], None] = self._unreported.append
        self._retry = Timer(clock)

    @property
    def unsaved(self) -> set[FileKind]:
        """The kinds of file whose last write failed, but for those that a newer version wrote."""
        return {self._kinds[path] for path, error in self._failing.items() if not _is_newer(error)}

    def report_to(self, listener: Callable[[Trouble], None]) -> None:
        """Sends all trouble, past and future, to a listener. A file is reported once until it is saved."""
        self._listener = listener
        while self._unreported:
            listener(self._unreported.pop(0))

    def load(self, file: File[Value]) -> Value | None:
        """Returns a file's value, or None if it is missing or unreadable. The latter is reported."""
        with contextlib.suppress(OSError, BadFile):
            return self.load_to_replace(file)
        return None

    def load_to_replace(self, file: File[Value]) -> Value | None:
        """Loads a file, but raises if it is unreadable and still there, and so must not be overwritten."""
        try:
            try:
                return file.read()
            except BadFile as error:
                if not is_damage(error):
                    raise
                new_path = self.set_aside(file.path)
                self._listener(Trouble(file.subject, TroubleOutcome.SET_ASIDE, new_path, error))
                return None
        except (OSError, BadFile) as error:
            if file.path not in self._pending:  # a failed write is reported later
                self._report_once(Trouble(file.subject, TroubleOutcome.LEFT_ALONE, file.path, error))
            raise

    def set_aside(self, path: Path) -> Path:
        """Renames a damaged file, so that nothing overwrites it."""
        stem = f"{path.stem}-damaged-{self._clock.now():%Y-%m-%d-%H%M%S}"
        return path.rename(unused_path(path.with_stem(stem)))

    def change(self, file: File[Value], edit: Callable[[Value | None], Value]) -> bool:
        """Edits the file's present value, under a lock, so that another copy's changes are kept.

        Returns whether it has been written.
        """
        self._queue(file, edit)
        self._write(file.path)
        return file.path not in self._failing

    def change_soon(self, file: File[Value], edit: Callable[[Value | None], Value]) -> None:
        """Makes a `change` a moment later, so that it does not hold up the next paint."""
        self._queue(file, edit)
        if not self._retry.is_running:
            self._retry.start(_SOON_SECONDS, self.flush)

    def replace(self, file: File[Value], write: Callable[[], None], report_again: bool = False) -> None:
        """Writes a file that only this copy uses, in place of any pending write of it."""
        if report_again:
            self._reported.discard(file.path)
        self._pending[file.path] = [write]
        self._kinds[file.path] = file.subject
        self._write(file.path)

    def forget(self, path: Path) -> None:
        """Gives up any pending write of a file that is no longer wanted."""
        self._pending.pop(path, None)
        self._failing.pop(path, None)

    def flush(self) -> None:
        """Tries every pending write now."""
        self.close()
        for path in list(self._pending):
            if path in self._pending:  # one write may make another needless
                self._write(path)

    def close(self) -> None:
        self._retry.cancel()

    def _queue(self, file: File[Value], edit: Callable[[Value | None], Value]) -> None:
        def write() -> None:
            # A lock's file stays behind, so all the files of a folder share one.
            with lock(file.path.with_name("folder"), _LOCK_WAIT_SECONDS):
                file.write(edit(self.load_to_replace(file)))

        self._pending.setdefault(file.path, []).append(write)
        self._kinds[file.path] = file.subject

    def _write(self, path: Path) -> None:
        writes = self._pending[path]
        try:
            while writes:
                writes[0]()
                del writes[0]
        except (OSError, BadFile) as error:
            self._on_failure(path, error)
        else:
            del self._pending[path]
            self._failing.pop(path, None)
            self._reported.discard(path)

    def _on_failure(self, path: Path, error: OSError | BadFile) -> None:
        is_brief = isinstance(error, OSError) and error.errno in _BRIEF_ERRORS and path not in self._failing
        self._failing[path] = error
        if isinstance(error, BadFile):
            del self._pending[path]  # trying again would change nothing
        elif not self._retry.is_running:
            self._retry.start(_RETRY_SECONDS, self.flush)
        if not is_brief:
            self._report_once(Trouble(self._kinds[path], TroubleOutcome.NOT_SAVED, path, error))

    def _report_once(self, trouble: Trouble) -> None:
        if trouble.path not in self._reported:
            self._reported.add(trouble.path)
            self._listener(trouble)

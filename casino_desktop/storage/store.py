"""The one way to the app's own files. It never loses one, and never gives up on a write in silence."""

import contextlib
import errno
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Generic

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.engine.files import BadFile, Fault, read_text, write_atomically
from casino_desktop.storage.folders import unused_path
from casino_desktop.storage.formats import Format, Value
from casino_desktop.storage.locks import lock_folder_of

_SOON_SECONDS = 0.3
_RETRY_SECONDS = 3
_LOCK_WAIT_SECONDS = 1
# Another program may have the file for a moment, so the first such failure is not worth a message.
_PASSING_ERRORS = (errno.EACCES, errno.EBUSY)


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
        """None if there is no such file. Raises `OSError` or `BadFile`, and changes nothing."""
        try:
            return self.format.parse(read_text(self.path, self.format.max_bytes))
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
    subject: FileKind
    outcome: TroubleOutcome
    path: Path  # where the file is now
    error: OSError | BadFile


def is_damage(error: Exception) -> bool:
    return isinstance(error, BadFile) and not _is_newer(error)


def _is_newer(error: Exception) -> bool:
    return isinstance(error, BadFile) and error.fault is Fault.NEWER


class Store:
    """A write that fails waits, and is tried again every few seconds."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: dict[Path, list[Callable[[], None]]] = {}
        self._subjects: dict[Path, FileKind] = {}
        self._failing: dict[Path, OSError | BadFile] = {}
        self._told: set[Path] = set()
        self._untold: list[Trouble] = []
        self._listener: Callable[[Trouble], None] = self._untold.append
        self._retry: Cancellable | None = None

    @property
    def unsaved(self) -> set[FileKind]:
        """What the disk lacks. A newer version's file is never written, so nothing waits for that."""
        return {self._subjects[path] for path, error in self._failing.items() if not _is_newer(error)}

    def report_to(self, listener: Callable[[Trouble], None]) -> None:
        """Each trouble is told once, those from before too, until its file has been written again."""
        self._listener = listener
        while self._untold:
            listener(self._untold.pop(0))

    def load(self, file: File[Value]) -> Value | None:
        """None if there is no file, or if it cannot be read, which is reported."""
        with contextlib.suppress(OSError, BadFile):
            return self.load_to_replace(file)
        return None

    def load_to_replace(self, file: File[Value]) -> Value | None:
        """Like `load`, but raises where a file is still there that must not be written over."""
        try:
            try:
                return file.read()
            except BadFile as error:
                if not is_damage(error):
                    raise
                self._listener(
                    Trouble(file.subject, TroubleOutcome.SET_ASIDE, self.set_aside(file.path), error)
                )
                return None
        except (OSError, BadFile) as error:
            if file.path not in self._waiting:  # a write has its own way of telling
                self._tell_once(Trouble(file.subject, TroubleOutcome.LEFT_ALONE, file.path, error))
            raise

    def set_aside(self, path: Path) -> Path:
        """Renames a damaged file, so that nothing overwrites it."""
        stem = f"{path.stem}-damaged-{self._clock.now():%Y-%m-%d-%H%M%S}"
        return path.rename(unused_path(path.with_stem(stem)))

    def change(self, file: File[Value], edit: Callable[[Value | None], Value]) -> bool:
        """Edits what the file holds by now, under a lock, so that another copy's changes are kept.

        Returns whether it has been written.
        """
        self._queue(file, edit)
        self._write(file.path)
        return file.path not in self._failing

    def change_soon(self, file: File[Value], edit: Callable[[Value | None], Value]) -> None:
        """Like `change`, for what is not worth holding up the next paint."""
        self._queue(file, edit)
        self._retry = self._retry or self._clock.call_later(_SOON_SECONDS, self.flush)

    def replace(self, file: File[Value], write: Callable[[], None], tell_again: bool = False) -> None:
        """Writes a file that only this copy uses, in place of any write of it that still waits."""
        if tell_again:
            self._told.discard(file.path)
        self._waiting[file.path] = [write]
        self._subjects[file.path] = file.subject
        self._write(file.path)

    def flush(self) -> None:
        """Tries all that waits."""
        self.close()
        for path in list(self._waiting):
            self._write(path)

    def close(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None

    def _queue(self, file: File[Value], edit: Callable[[Value | None], Value]) -> None:
        def write() -> None:
            with lock_folder_of(file.path, _LOCK_WAIT_SECONDS):
                file.write(edit(self.load_to_replace(file)))

        self._waiting.setdefault(file.path, []).append(write)
        self._subjects[file.path] = file.subject

    def _write(self, path: Path) -> None:
        writes = self._waiting[path]
        try:
            while writes:
                writes[0]()
                del writes[0]
        except (OSError, BadFile) as error:
            self._on_failure(path, error)
        else:
            del self._waiting[path]
            self._failing.pop(path, None)
            self._told.discard(path)

    def _on_failure(self, path: Path, error: OSError | BadFile) -> None:
        may_pass = isinstance(error, OSError) and error.errno in _PASSING_ERRORS and path not in self._failing
        self._failing[path] = error
        if isinstance(error, BadFile):
            del self._waiting[path]  # trying again would change nothing
        elif self._retry is None:
            self._retry = self._clock.call_later(_RETRY_SECONDS, self.flush)
        if not may_pass:
            self._tell_once(Trouble(self._subjects[path], TroubleOutcome.NOT_SAVED, path, error))

    def _tell_once(self, trouble: Trouble) -> None:
        if trouble.path not in self._told:
            self._told.add(trouble.path)
            self._listener(trouble)

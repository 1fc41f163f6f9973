"""Locks between running copies. The system holds them, so each dies with its process."""

import errno
import os
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock, SoftFileLock, Timeout


class Busy(OSError):
    """Another running copy has the file."""


def lock_folder_of(path: Path, wait_seconds: float = 0) -> ExitStack:
    """A lock's file stays behind, so files that are locked only for a moment share one."""
    return lock(path.with_name("folder"), wait_seconds)


def lock(path: Path, wait_seconds: float = 0) -> ExitStack:
    """Locks a file until what it returns is closed."""
    held = ExitStack()
    # Some network folders have no system locks. There a file names its process, and is stale without it.
    system = FileLock(path.with_suffix(".lock"), fallback_to_soft=False)
    for file_lock in (system, SoftFileLock(path.with_suffix(".soft-lock"))):
        try:
            held.enter_context(file_lock.acquire(wait_seconds, poll_interval=0.005))
            break
        except Timeout:
            raise Busy(errno.EBUSY, os.strerror(errno.EBUSY), str(path)) from None
        except OSError:
            pass  # Where neither can be made, reading may still work, and writing will name the cause.
    return held

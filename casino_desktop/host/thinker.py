"""The link to a thinking process. A busy thread would make the window stutter; a process does not."""

from __future__ import annotations

import contextlib
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal, qWarning

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

    from casino_desktop.host.worker import Line

_ATTEMPTS = 3
_LONGEST_SILENCE_MS = 90_000
_LOST = "lost"


@dataclass
class _Job:
    call: tuple[Callable[..., Any], tuple[Any, ...]]
    done: Callable[[Any], None]
    progress: Callable[[Any], None] | None
    failed: Callable[[], None] | None
    attempts: int = 0


class Thinker(QObject):
    """Runs one job at a time. A new job cancels the old one, whose answer is never delivered."""

    _heard = Signal(object, str, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.process: BaseProcess | None = None
        self._line: Line | None = None
        self._job: _Job | None = None
        self._watchdog = QTimer(self, singleShot=True, interval=_LONGEST_SILENCE_MS)
        self._watchdog.timeout.connect(lambda: self._on_heard(self._line, _LOST, "no answer came"))
        self._heard.connect(self._on_heard, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def ask(
        self,
        job: Callable[..., Any],
        *arguments: Any,
        done: Callable[[Any], None],
        progress: Callable[[Any], None] | None = None,
        failed: Callable[[], None] | None = None,
    ) -> None:
        """`job` is a module-level function that needs no Qt. See `players.worker`."""
        self.cancel()
        self._job = _Job((job, arguments), done, progress, failed)
        self._send()

    def cancel(self) -> None:
        if self._job:
            self.close()

    def close(self) -> None:
        self._job = None
        self._stop()

    def _send(self) -> None:
        if self._job is None:
            return
        self._job.attempts += 1
        self._watchdog.start()
        try:
            (self._line or self._start()).send(self._job.call)
        except OSError as error:
            self._heard.emit(self._line, _LOST, str(error))

    def _start(self) -> Line:
        # Imported here to keep them out of the time to the first paint.
        import multiprocessing

        from casino_desktop.host import worker

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=worker.serve, args=(theirs,), daemon=True)
        # A spawned process reruns its parent's main script, unless there seems to be none.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            process.start()
        finally:
            sys.modules["__main__"] = main
        theirs.close()
        self.process, self._line = process, ours
        threading.Thread(target=self._listen, args=(ours,), daemon=True).start()
        return ours

    def _stop(self) -> None:
        self._watchdog.stop()
        if self.process:
            self.process.kill()
            self.process.join()
        self.process = self._line = None

    def _listen(self, line: Line) -> None:
        with contextlib.suppress(RuntimeError):  # the thinker was deleted first
            try:
                while True:
                    self._heard.emit(line, *line.recv())
            except (EOFError, OSError):
                self._heard.emit(line, _LOST, "the thinking process ended")

    def _on_heard(self, line: Line | None, kind: str, content: Any) -> None:
        from casino_desktop.host.worker import DONE, PROGRESS

        job = self._job
        if line is not self._line:
            return
        if job and kind == PROGRESS:
            self._watchdog.start()
            if job.progress:
                job.progress(content)
        elif job and kind == DONE:
            self._job = None
            self._watchdog.stop()
            job.done(content)
        else:
            qWarning(f"Replacing the thinker: {content}")
            self._stop()
            if job and job.attempts >= _ATTEMPTS:
                self._job = None
                if job.failed:
                    job.failed()
            self._send()

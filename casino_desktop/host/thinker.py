"""Runs jobs in a thinking process. A busy thread would make the window stutter; a process does not."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from casino_desktop.clock import Cancellable, Clock
from casino_desktop.host.worker import Report
from casino_desktop.host.worker_process import Call, WorkerProcess

# How long a process may give no sign of life, at each attempt. A slow machine gets longer at the next.
_SILENCE_SECONDS = (4, 12, 36)
_LONGEST_STEP_SECONDS = 90  # for one that lives, but gets nowhere


class Worker(Protocol):
    def send(self, call: Call) -> None: ...

    def kill(self) -> None: ...


StartWorker = Callable[[Callable[[Report, Any], None]], Worker]


@dataclass(eq=False)
class Job:
    call: Call
    done: Callable[[Any], None]
    progress: Callable[[Any], None] | None
    failed: Callable[[], None] | None
    on_cancel: Callable[[Job], None]
    attempt: int = 0

    def cancel(self) -> None:
        self.on_cancel(self)


class Thinker:
    """Runs one job at a time. A new job cancels the old one, whose answer is never delivered."""

    def __init__(self, clock: Clock, start_worker: StartWorker = WorkerProcess) -> None:
        self._clock, self._start_worker = clock, start_worker
        self._worker: Worker | None = None
        self._generation = 0  # tells this worker's reports from those of an earlier one
        self._job: Job | None = None
        self._deadlines: dict[str, Cancellable] = {}

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def ask(
        self,
        work: Callable[..., Any],
        *arguments: Any,
        done: Callable[[Any], None],
        progress: Callable[[Any], None] | None = None,
        failed: Callable[[], None] | None = None,
    ) -> Job:
        """Runs `work(*arguments)` in the process. It must be a module-level function that needs no Qt."""
        if self._job:
            self.close()
        self._job = Job((work, arguments), done, progress, failed, self._cancel)
        self._send(self._job)
        return self._job

    def close(self) -> None:
        self._end_job()
        self._kill_worker()

    def _cancel(self, job: Job) -> None:
        if job is self._job:
            self.close()

    def _send(self, job: Job) -> None:
        generation = self._generation

        def heard(report: Report, content: Any) -> None:
            self._clock.call_soon_threadsafe(lambda: self._on_report(generation, report, content))

        self._expect_life(job, progressed=True)
        try:
            self._worker = self._worker or self._start_worker(heard)
            self._worker.send(job.call)
        except OSError as error:
            heard(Report.FAILED, error)

    def _on_report(self, generation: int, report: Report, content: Any) -> None:
        job = self._job
        if generation != self._generation:
            return
        if report is Report.FAILED:
            self._try_again(content)
        elif job and report is Report.DONE:
            self._end_job()
            job.done(content)
        elif job:
            self._expect_life(job, progressed=report is Report.PROGRESS)
            if report is Report.PROGRESS and job.progress:
                job.progress(content)

    def _expect_life(self, job: Job, progressed: bool) -> None:
        self._set_deadline("it fell silent", _SILENCE_SECONDS[job.attempt])
        if progressed:
            self._set_deadline("no answer came", _LONGEST_STEP_SECONDS)

    def _set_deadline(self, cause: str, seconds: float) -> None:
        if cause in self._deadlines:
            self._deadlines[cause].cancel()
        self._deadlines[cause] = self._clock.call_later(seconds, lambda: self._try_again(cause))

    def _try_again(self, cause: object) -> None:
        logging.getLogger(__name__).warning("Replacing the thinker: %s", cause)
        self._kill_worker()
        if job := self._job:
            job.attempt += 1
            if job.attempt < len(_SILENCE_SECONDS):
                self._send(job)
            else:
                self._end_job()
                if job.failed:
                    job.failed()

    def _end_job(self) -> None:
        self._job = None
        while self._deadlines:
            self._deadlines.popitem()[1].cancel()

    def _kill_worker(self) -> None:
        self._generation += 1
        if self._worker:
            self._worker.kill()
            self._worker = None

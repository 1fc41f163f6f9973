"""Runs jobs in a thinking process. A busy thread would make the window stutter; a process does not."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import wait
from queue import SimpleQueue
from typing import Any, Protocol

from casino_desktop.clock import Clock, Timer
from casino_desktop.host.spawning import spawn
from casino_desktop.host.worker import Report, serve

# How long a process may give no sign of life, at each attempt. A slow machine gets longer at the next.
_SILENCE_SECONDS = (4, 12, 36)
_LONGEST_STEP_SECONDS = 90  # for one that lives, but gets nowhere


Call = tuple[Callable[..., Any], tuple[Any, ...]]


class Worker(Protocol):
    def send(self, call: Call) -> None: ...

    def kill(self) -> None: ...


StartWorker = Callable[[Callable[[Report, Any], None]], Worker]


class WorkerProcess:
    """Starts a thinking process, or raises `OSError`. A thread of its own passes each report to `heard`."""

    def __init__(self, heard: Callable[[Report, Any], None]) -> None:
        self._heard = heard
        self._calls: SimpleQueue[Call | None] = SimpleQueue()
        self.process, self._pipe = spawn(serve)
        self.thread = threading.Thread(target=self._talk, daemon=True)
        self.thread.start()

    def send(self, call: Call) -> None:
        self._calls.put(call)

    def kill(self) -> None:
        self._calls.put(None)
        self.process.kill()
        self.process.join()

    def _talk(self) -> None:
        try:
            self._receive()  # Until the process has its end of the pipe, a send could block for ever.
            while call := self._calls.get():
                self._pipe.send(call)
                while self._receive() not in (Report.DONE, Report.FAILED):
                    pass
        except (EOFError, OSError):
            self._heard(Report.FAILED, "the thinking process ended")
        finally:
            self._pipe.close()

    def _receive(self) -> Report:
        # On Windows the pipe stays open if the process dies before it has taken its end.
        if self._pipe not in wait([self._pipe, self.process.sentinel]):
            raise EOFError
        report, content = self._pipe.recv()
        self._heard(report, content)
        return Report(report)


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
        self._silence, self._step = Timer(clock), Timer(clock)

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

        self._restart_deadlines(job, progressed=True)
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
            self._restart_deadlines(job, progressed=report is Report.PROGRESS)
            if report is Report.PROGRESS and job.progress:
                job.progress(content)

    def _restart_deadlines(self, job: Job, progressed: bool) -> None:
        self._silence.start(_SILENCE_SECONDS[job.attempt], lambda: self._try_again("it fell silent"))
        if progressed:
            self._step.start(_LONGEST_STEP_SECONDS, lambda: self._try_again("no answer came"))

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
        self._silence.cancel()
        self._step.cancel()

    def _kill_worker(self) -> None:
        self._generation += 1
        if self._worker:
            self._worker.kill()
            self._worker = None

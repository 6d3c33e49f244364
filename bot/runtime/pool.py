"""Worker processes, each fed from the fair queue by a thread of its own."""

import logging
import threading
import time
from concurrent.futures import Future

from bot.errors import TooSlowError
from bot.runtime.fair_queue import FairQueue
from bot.runtime.metrics import Metrics
from bot.runtime.process import WorkerDiedError, WorkerProcess

log = logging.getLogger(__name__)

DEADLINE = 20.0
"""Seconds that one job may run. Work budgets keep every job far below it."""


class WorkerPool:
    def __init__(self, number: int, metrics: Metrics) -> None:
        self._metrics = metrics
        self._queue: FairQueue[tuple[bytes, Future[bytes]]] = FairQueue(number)
        self._processes = [WorkerProcess() for _ in range(number)]
        self._threads: list[threading.Thread] = []
        self._closed = False

    def start(self) -> None:
        """Returns once every worker is warm."""
        for process in self._processes:
            process.start()
        for process in self._processes:
            thread = threading.Thread(target=self._feed, args=[process], daemon=True)
            thread.start()
            self._threads.append(thread)

    def close(self) -> None:
        self._closed = True
        self._queue.close()
        for process in self._processes:
            process.close()
        for thread in self._threads:
            thread.join()

    def submit(self, user: int, job: bytes, delay: float = 0) -> Future[bytes]:
        future: Future[bytes] = Future()
        self._queue.put(user, (job, future), delay)
        return future

    def jobs_of(self, user: int) -> int:
        return self._queue.jobs_of(user)

    def _feed(self, process: WorkerProcess) -> None:
        while taken := self._queue.take():
            user, (job, future) = taken
            started = time.monotonic()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._run(process, job))
                except Exception as error:
                    future.set_exception(error)
            self._queue.finish(user, time.monotonic() - started)
        process.stop()

    def _run(self, process: WorkerProcess, job: bytes, *, retry: bool = True) -> bytes:
        try:
            return process.run(job, DEADLINE)
        except TooSlowError:
            log.warning("A job passed its deadline of %g s, and its worker was stopped", DEADLINE)
            self._metrics.restarts.inc()
            raise
        except WorkerDiedError:
            if self._closed:
                raise
            self._metrics.restarts.inc()
            if not retry:
                raise
            log.warning("A worker died; starting a new one and trying its job once more")
        return self._run(process, job, retry=False)

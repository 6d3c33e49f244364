"""Worker processes in three lanes, so that light work never waits for heavy work.

Nothing has to declare that it is heavy. Every job starts in the quick lane. Once it has used that
lane's processor time and another job is waiting, it moves to a slower lane: with its process if
one has room, or else to wait and start again. Each worker is fed by a thread of its own.
"""

import logging
import math
import pickle
import threading
import time
from contextlib import suppress

from bot.errors import TooSlowError, UnavailableError
from bot.runtime.fair_queue import FairQueue, Job
from bot.runtime.metrics import Metrics
from bot.runtime.process import WorkerDiedError, WorkerProcess
from bot.runtime.worker import FAILED

log = logging.getLogger(__name__)

QUICK_SECONDS, MEDIUM_SECONDS, DEADLINE = 0.15, 1.0, 20.0
"""Processor time for a job in each lane. Work budgets keep every job far below the deadline."""
_SUSPECT_SHARE = 0.6
"""The part of that time for a job whose function has just proved slow for someone."""
MOST_MEDIUM, MOST_SLOW = 500, 80
"""How many jobs may wait in those lanes: what can be done in the 15 minutes that Discord allows."""
_STALLED = 5
"""A job that gets little processor time is stopped after this many deadlines on the clock."""
_LOOK_EVERY = 0.02


class _Lane:
    def __init__(self, workers: int, seconds: float, most_waiting: float, *slower: "_Lane") -> None:
        self.workers, self.seconds, self.most_waiting = workers, seconds, most_waiting
        self.slower = slower
        self.queue: FairQueue = FairQueue(*(lane.queue for lane in slower))

    def seconds_for(self, job: Job) -> float:
        if not job.can_be_slow:
            return math.inf
        return self.seconds * (_SUSPECT_SHARE if self.queue.has_proved_slow(job.function) else 1)


class WorkerPool:
    def __init__(self, number: int, metrics: Metrics) -> None:
        """Only the `number` quick workers always run. The others run while they have jobs."""
        slow = _Lane(max(1, number // 2), math.inf, MOST_SLOW)
        medium = _Lane(slow.workers, MEDIUM_SECONDS, MOST_MEDIUM, slow)
        self._quick = _Lane(number, QUICK_SECONDS, math.inf, medium, slow)
        self._lanes = (self._quick, medium, slow)
        self._metrics = metrics
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        """Returns once every quick worker is ready."""
        for lane in self._lanes:
            for _ in range(lane.workers):
                feeder = _Feeder(lane, self._metrics, stays_ready=lane is self._quick)
                self._threads.append(threading.Thread(target=feeder.run, daemon=True))
                self._threads[-1].start()

    def close(self) -> None:
        for lane in self._lanes:
            lane.queue.close()
        for thread in self._threads:
            thread.join(timeout=2)

    def submit(self, job: Job) -> None:
        self._quick.queue.put(job)


class _Feeder:
    """Takes one lane's jobs, one at a time, and watches a worker do each."""

    def __init__(self, lane: _Lane, metrics: Metrics, stays_ready: bool) -> None:
        self._lane, self._metrics, self._stays_ready = lane, metrics, stays_ready
        self._worker = WorkerProcess() if stays_ready else None

    def run(self) -> None:
        """Works until the lane closes. Only a quick lane keeps a worker between jobs."""
        queue = self._lane.queue
        while job := queue.take():
            started = time.monotonic()
            if job.answer.running() or job.answer.set_running_or_notify_cancel():
                try:
                    self._try_twice(job)
                except Exception as error:
                    job.answer.set_exception(error)
            queue.finish(job, time.monotonic() - started)
            if not self._stays_ready and queue.backlog <= 0:
                self._stop_worker()
            elif self._worker is None and not queue.closed:
                with suppress(WorkerDiedError):  # The next job tries again.
                    self._worker = WorkerProcess()
        self._stop_worker()

    def _try_twice(self, job: Job) -> None:
        """Runs the job, and again if its worker dies."""
        for last_try in (False, True):
            try:
                return self._watch(job, self._begin(job))
            except WorkerDiedError:
                self._stop_worker()
                self._metrics.restarts.inc()
                if last_try:
                    break
                log.warning("A worker died; starting a new one and trying its job once more")
        raise WorkerDiedError

    def _begin(self, job: Job) -> WorkerProcess:
        if job.worker:
            self._stop_worker()
            self._worker, job.worker = job.worker, None
        else:
            self._worker = self._worker or WorkerProcess()
            self._worker.begin(job.call)
        if not self._stays_ready:
            self._worker.give_way()
        return self._worker

    def _watch(self, job: Job, worker: WorkerProcess) -> None:
        """Waits for the answer, or for a reason to move the job to a slower lane."""
        lane, used = self._lane, 0.0
        while (answer := worker.answer(_LOOK_EVERY)) is None:
            used = worker.cpu_seconds
            if lane.queue.closed:
                raise UnavailableError("The bot is restarting. Ask again in a minute.")
            if max(used, worker.clock_seconds / _STALLED) > DEADLINE:
                raise self._past_deadline()
            if used > lane.seconds_for(job):
                if not job.proved_slow.done():
                    job.proved_slow.set_result(None)
                if lane.queue.backlog > 0:
                    self._move(job, used)
                    return
        if answer.startswith(FAILED):
            job.answer.set_exception(pickle.loads(answer.removeprefix(FAILED)))
        else:
            job.answer.set_result(answer)
        if used > MEDIUM_SECONDS:  # Only a new process gives back the memory of a long job.
            self._stop_worker()

    def _move(self, job: Job, used: float) -> None:
        """Hands the job to a slower lane that is free, or else to the first that gives it time."""
        if to := next((lane for lane in self._lane.slower if lane.queue.backlog < 0), None):
            job.worker, self._worker = self._worker, None
        else:
            to = next(lane for lane in self._lane.slower if lane.seconds > used)
            self._stop_worker()
        if to.queue.backlog < to.most_waiting:
            to.queue.put(job)
        else:
            busy = "Too many long questions are waiting. Ask this one again in a few minutes."
            job.answer.set_exception(UnavailableError(busy))

    def _past_deadline(self) -> TooSlowError:
        self._stop_worker()
        self._metrics.restarts.inc()
        log.warning("A job passed its deadline of %g s, and its worker was stopped", DEADLINE)
        return TooSlowError(
            f"That was still being worked out after {DEADLINE:g} seconds, so it was stopped. "
            "Try a smaller question or file."
        )

    def _stop_worker(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None

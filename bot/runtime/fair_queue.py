"""Which waiting job a free worker takes next.

Jobs go in order of arrival, with two handicaps. Each second of work that a player has had, since
they last had nothing waiting, puts their jobs ten seconds later. And while a job is in a slower
lane, its player's other jobs go ten seconds later, and so does every job of the same function.
"""

import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import Future
from dataclasses import dataclass, field

from bot.runtime.process import WorkerProcess

_HANDICAP = 10
_GRACE = 0.03
"""Seconds that a worker stays free before a job that looks slow: a chart may be on its way."""


@dataclass(eq=False, slots=True)
class Job:
    """One call of a function, for one player."""

    user: int
    function: str
    call: bytes
    """The function and its arguments, pickled."""
    due: float = field(default_factory=time.monotonic)
    """Its place in the order of arrival."""
    can_be_slow: bool = True
    """False for work that is known to be short, such as a chart, which is never interrupted."""
    answer: Future[bytes] = field(default_factory=Future)
    proved_slow: Future[None] = field(default_factory=Future)
    worker: WorkerProcess | None = None
    """The process that is already at work on it, when it comes from a quicker lane."""


class FairQueue:
    """The jobs that wait for one lane's workers. Any thread may use it."""

    def __init__(self, *slower: "FairQueue") -> None:
        self._slower = slower
        self._waiting: list[Job] = []
        self._unfinished: Counter[int | str] = Counter()
        """The jobs that wait or run, by player and by function."""
        self._seconds_had: defaultdict[int, float] = defaultdict(float)
        self._changed = threading.Condition()
        self._idle_workers = 0
        self.closed = False

    @property
    def backlog(self) -> int:
        """How many jobs wait with no worker free for them. Below 0, workers are idle."""
        return len(self._waiting) - self._idle_workers

    def has_proved_slow(self, who: int | str) -> bool:
        """True if a job of this player or function is now in a slower lane."""
        return any(queue._unfinished[who] for queue in self._slower)

    def put(self, job: Job) -> None:
        with self._changed:
            self._waiting.append(job)
            self._unfinished.update([job.user, job.function])
            self._changed.notify_all()

    def take(self) -> Job | None:
        """Waits for a job, and gives the one whose turn it is. None once the queue is closed."""
        with self._changed:
            self._idle_workers += 1
            self._changed.wait_for(self._has_a_light_job, _GRACE)
            self._changed.wait_for(lambda: self._waiting or self.closed)
            self._idle_workers -= 1
            if self.closed:
                return None
            slow = {who for queue in self._slower for who in list(queue._unfinished)}

            def place(job: Job) -> float:
                marks = (job.user in slow) + (job.function in slow)
                return job.due + _HANDICAP * (self._seconds_had.get(job.user, 0) + marks)

            job = min(self._waiting, key=place)
            self._waiting.remove(job)
            return job

    def _has_a_light_job(self) -> bool:
        return not all(self.has_proved_slow(job.function) for job in self._waiting)

    def finish(self, job: Job, seconds: float) -> None:
        """Ends a taken job's stay in this lane, and charges its time to its player."""
        with self._changed:
            self._seconds_had[job.user] += seconds
            self._unfinished -= Counter([job.user, job.function])
            if not self._unfinished[job.user]:
                del self._seconds_had[job.user]

    def close(self) -> None:
        with self._changed:
            self.closed = True
            self._changed.notify_all()

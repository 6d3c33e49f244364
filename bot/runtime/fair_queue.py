"""Whose job a free worker takes next.

Jobs go in order of arrival, but each second of work that a player has had since they last had
nothing waiting puts their next job ten seconds later. And no player holds every worker, so a light
question starts at once however much another player has sent.
"""

import threading
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Generic, TypeVar

J = TypeVar("J")

_WEIGHT = 10


@dataclass(slots=True)
class _Player(Generic[J]):
    waiting: deque[tuple[float, J]] = field(default_factory=deque)
    """Each job, with the time that it is due."""
    running: int = 0
    seconds_had: float = 0

    def place(self) -> float:
        return self.waiting[0][0] + _WEIGHT * self.seconds_had


class FairQueue(Generic[J]):
    """The event loop puts, and each worker's thread takes."""

    def __init__(self, workers: int) -> None:
        self._most_each = max(1, workers - 1)
        self._players: dict[int, _Player[J]] = {}
        self._changed = threading.Condition()
        self._closed = False

    def put(self, user: int, job: J, delay: float = 0) -> None:
        """With a `delay`, it gives way to the jobs that arrive within that many seconds."""
        with self._changed:
            player = self._players.setdefault(user, _Player())
            player.waiting.append((time.monotonic() + delay, job))
            self._changed.notify()

    def jobs_of(self, user: int) -> int:
        """Those waiting and those running."""
        with self._changed:
            player = self._players.get(user)
            return len(player.waiting) + player.running if player else 0

    def take(self) -> tuple[int, J] | None:
        """Waits for a job, and gives it with its user. None once the queue is closed."""
        with self._changed:
            while not self._closed:
                if (user := self._next_user()) is not None:
                    self._players[user].running += 1
                    return user, self._players[user].waiting.popleft()[1]
                self._changed.wait()
        return None

    def finish(self, user: int, seconds: float) -> None:
        """Ends a job that was taken, and charges its time to its player."""
        with self._changed:
            player = self._players[user]
            player.running -= 1
            player.seconds_had += seconds
            if player.waiting:
                self._changed.notify()
            elif not player.running:
                del self._players[user]

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _next_user(self) -> int | None:
        ready = (
            (player.place(), user)
            for user, player in self._players.items()
            if player.waiting and player.running < self._most_each
        )
        return min(ready, default=(0, None))[1]

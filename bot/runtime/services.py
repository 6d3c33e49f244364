"""What one interaction may use: the workers, in its player's name, and the store."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.core.context import Args, T
from bot.runtime.crowd import Crowd, Turn
from bot.runtime.workers import Workers
from bot.store.saved import Store

_STUCK_SECONDS = 1


class PlayerServices:
    def __init__(self, store: Store, workers: Workers, crowd: Crowd, user: int) -> None:
        self._store, self._workers, self._crowd, self._user = store, workers, crowd, user
        self.turn = Turn()

    async def compute(self, function: Callable[[*Args], T], *args: *Args, cached: bool) -> T:
        await self._crowd.caught_up()
        return await self._workers.compute(self._user, function, *args, cached=cached)

    async def store(self) -> Store:
        await self._crowd.caught_up()
        return self._store

    @contextmanager
    def using_store(self) -> Iterator[None]:
        """Whoever is stuck on the database gives their turn to a question that may not need it."""
        timer = asyncio.get_running_loop().call_later(_STUCK_SECONDS, self.turn.give_up)
        try:
            yield
        finally:
            timer.cancel()

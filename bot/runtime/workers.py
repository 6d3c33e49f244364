"""Warm worker processes behind bounded queues and a cache."""

import asyncio
import logging
import multiprocessing
import os
import pickle
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import nullcontext
from hashlib import blake2b
from typing import cast

from bot import charts
from bot.charts.specs import Chart
from bot.core.context import Args, T
from bot.errors import UnavailableError
from bot.runtime import worker
from bot.runtime.cache import ByteCache
from bot.runtime.metrics import Metrics

log = logging.getLogger(__name__)

CACHE_BYTES = 16 * 2**20
QUEUE_LIMITS = {"calculation": 1000, "chart": 200}
"""Fewer charts may wait than interactions may work, so that text never waits behind them."""


class Workers:
    def __init__(self, number: int, metrics: Metrics) -> None:
        self._number, self._metrics = number, metrics
        self._pool = self._new_pool()
        self._cache = ByteCache(CACHE_BYTES)
        self._underway: dict[bytes, asyncio.Future[bytes]] = {}
        self._depth = dict.fromkeys(QUEUE_LIMITS, 0)
        # Calculations go straight to the pool and charts wait here, so text comes first.
        self._chart_turns = asyncio.Semaphore(number + 1)

    async def start(self) -> None:
        job = pickle.dumps((os.getpid, ()))
        await asyncio.gather(*(self._submit(job) for _ in range(self._number)))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    async def compute(self, function: Callable[[*Args], T], *args: *Args, cached: bool) -> T:
        job = pickle.dumps((function, args))
        result = self._shared(job, "calculation") if cached else self._queue(job, "calculation")
        return cast(T, pickle.loads(await result))

    async def draw(self, chart: Chart) -> bytes:
        job = pickle.dumps((charts.draw, (chart,)))
        return cast(bytes, pickle.loads(await self._shared(job, "chart")))

    async def _shared(self, job: bytes, kind: str) -> bytes:
        """From the cache, or from the same job under way for someone else."""
        key = blake2b(job, digest_size=20).digest()
        found = self._cache.get(key)
        self._metrics.cache.labels("hit" if found or key in self._underway else "miss").inc()
        if found:
            return found
        if key not in self._underway:
            self._underway[key] = asyncio.ensure_future(self._queue(job, kind))
            self._underway[key].add_done_callback(lambda _: self._finished(key))
        return await asyncio.shield(self._underway[key])

    def _finished(self, key: bytes) -> None:
        future = self._underway.pop(key)
        if not future.cancelled() and future.exception() is None:
            self._cache.put(key, future.result())

    async def _queue(self, job: bytes, kind: str) -> bytes:
        if self._depth[kind] >= QUEUE_LIMITS[kind]:
            raise UnavailableError("The bot is too busy just now. Try again in a minute.")
        self._count(kind, 1)
        try:
            async with self._chart_turns if kind == "chart" else nullcontext():
                return await self._submit(job)
        finally:
            self._count(kind, -1)

    def _count(self, kind: str, change: int) -> None:
        self._depth[kind] += change
        self._metrics.queue.labels(kind).set(self._depth[kind])

    async def _submit(self, job: bytes, *, retry: bool = True) -> bytes:
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, worker.call, job)
        except BrokenProcessPool:
            if pool is self._pool:
                log.warning("A worker died; starting new ones and trying their jobs once more")
                self._metrics.restarts.inc()
                self._pool = self._new_pool()
                pool.shutdown(wait=False)
            if not retry:
                raise
        return await self._submit(job, retry=False)

    def _new_pool(self) -> ProcessPoolExecutor:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The workers are the parallelism.
        forks = "forkserver" in multiprocessing.get_all_start_methods()
        multiprocessing.set_forkserver_preload([worker.PRELOAD])
        context = multiprocessing.get_context("forkserver" if forks else "spawn")
        return ProcessPoolExecutor(self._number, context, worker.prepare)

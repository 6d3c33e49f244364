"""Real worker processes."""

import asyncio
import os
import time
from operator import truediv

import psutil
import pytest

from bot.errors import TooSlowError, UnavailableError
from bot.runtime import pool, process
from bot.runtime.metrics import Metrics
from bot.runtime.process import WorkerDiedError
from bot.runtime.workers import Workers
from calculators.errors import InputError, check_range
from tests.support.standin.process import until


@pytest.fixture
async def workers(monkeypatch):
    """One worker, with short lanes and a small cache."""
    for name, value in {"QUICK_SECONDS": 0.02, "MEDIUM_SECONDS": 0.05, "MOST_SLOW": 5}.items():
        monkeypatch.setattr(pool, name, value)
    monkeypatch.setattr("bot.runtime.workers.CACHE_BYTES", 3000)
    running = Workers(1, Metrics())
    await running.start()
    yield running
    running.close()


def never_ending(workers, users, each=1, **more):
    jobs = (
        workers.compute(user, exec, f"while True: {user}, {n}", cached=True, **more)
        for user in users
        for n in range(each)
    )
    return [asyncio.ensure_future(job) for job in jobs]


def living():
    return {child.pid for child in psutil.Process().children(recursive=True)}


async def test_a_job_past_its_deadline_is_stopped_and_the_next_is_answered(workers, monkeypatch):
    before = living()
    monkeypatch.setattr(pool, "DEADLINE", 0.05)
    for job in (never_ending(workers, [1])[0], workers.compute(1, time.sleep, 3600, cached=False)):
        with pytest.raises(TooSlowError, match=r"after 0\.05 seconds, so it was stopped"):
            await job
    assert before - living()
    assert await workers.compute(1, abs, -1, cached=False) == 1


async def test_one_worker_does_light_jobs_while_four_players_have_jobs_that_never_end(workers):
    told = []
    heavy = never_ending(workers, [1, 2, 3, 4], each=2, on_slow=lambda: told.append(True))
    await asyncio.sleep(0)
    for user in (5, 1):
        assert await workers.compute(user, abs, -user, cached=True) == user
    assert 0 < len(told) < 8  # The light ones did not even wait for each to be tried.
    assert not any(job.done() for job in heavy)


async def test_a_job_that_is_stopped_for_others_is_answered_in_the_end(workers):
    await workers.compute(1, abs, -1, cached=False)
    before = living()
    sizes = [4_000_000 + user for user in range(4)]
    jobs = (workers.compute(size, sum, range(size), cached=False) for size in sizes)
    assert await asyncio.gather(*jobs) == [size * (size - 1) // 2 for size in sizes]
    assert await until(lambda: len(living()) <= len(before), 10)


async def test_heavy_jobs_past_what_can_be_done_in_time_are_refused(workers):
    heavy = never_ending(workers, range(9))  # One runs in each lane, and five may wait.
    (refused, *_), _ = await asyncio.wait(heavy, return_when=asyncio.FIRST_COMPLETED)
    assert "Too many long questions" in str(refused.exception())


async def test_one_player_cannot_fill_the_queue(workers):
    jobs = [workers.compute(user, abs, -1, cached=False) for user in (*[1] * 33, 2)]
    *answered, refused, other = await asyncio.gather(*jobs, return_exceptions=True)
    assert (answered, type(refused), other) == ([1] * 32, UnavailableError, 1)


async def test_the_cache_keeps_what_fits_and_was_used_last(workers):
    async def stamp(size):
        return await workers.compute(1, os.urandom, size, cached=True)

    first, second, huge = await stamp(1000), await stamp(1001), await stamp(4000)
    assert (await stamp(1000), await stamp(4000) == huge) == (first, False)
    await stamp(1002)
    assert (await stamp(1000), await stamp(1001) == second) == (first, False)


async def test_errors_come_back_as_the_players_or_as_ours(workers):
    with pytest.raises(InputError, match="turn can't be 9"):
        await workers.compute(1, check_range, "turn", 9, 0, 5, cached=True)
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await workers.compute(1, truediv, 1, 0, cached=True)


async def test_a_job_that_kills_its_worker_twice_fails_alone(workers):
    with pytest.raises(WorkerDiedError):
        await workers.compute(1, os._exit, 1, cached=False)
    assert await workers.compute(1, abs, -3, cached=False) == 3


@pytest.mark.parametrize(("platform", "forks"), [("linux", True), ("darwin", False)])
def test_workers_are_not_forked_on_macos(monkeypatch, platform, forks):
    monkeypatch.setattr(process.sys, "platform", platform)
    assert process.can_fork() is forks

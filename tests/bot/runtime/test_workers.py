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

FOR_EVER = 3600


@pytest.fixture
async def workers():
    running = Workers(2, Metrics())
    await running.start()
    yield running
    running.close()


def stuck(workers, user, number):
    jobs = (workers.compute(user, time.sleep, FOR_EVER + n, cached=True) for n in range(number))
    return asyncio.gather(*jobs, return_exceptions=True)


async def test_a_job_past_its_deadline_is_stopped_and_the_other_worker_is_left_alone(
    workers, monkeypatch
):
    def living():
        return {child.pid for child in psutil.Process().children(recursive=True)}

    before = living()
    monkeypatch.setattr(pool, "DEADLINE", 0.2)
    with pytest.raises(TooSlowError, match=r"after 0\.2 seconds, so it was stopped"):
        await workers.compute(1, time.sleep, FOR_EVER, cached=False)
    assert len(before - living()) == 1
    monkeypatch.undo()
    assert await asyncio.gather(*(workers.compute(n, abs, -n, cached=False) for n in (1, 2))) == [
        1,
        2,
    ]


async def test_a_light_job_is_done_while_another_player_has_eight_that_never_end(workers):
    heavy = stuck(workers, user=1, number=8)
    same_job = asyncio.ensure_future(workers.compute(1, abs, -7, cached=True))
    await asyncio.sleep(0.05)
    assert await workers.compute(2, abs, -7, cached=True) == 7
    assert (heavy.done(), same_job.done()) == (False, False)
    heavy.cancel()
    same_job.cancel()


async def test_one_player_cannot_fill_the_queue(workers):
    heavy = stuck(workers, user=1, number=32)
    await asyncio.sleep(0)
    with pytest.raises(UnavailableError, match="too busy"):
        await workers.compute(1, abs, -1, cached=False)
    assert await workers.compute(2, abs, -1, cached=False) == 1
    heavy.cancel()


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

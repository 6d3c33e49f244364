import asyncio

from bot.runtime.fair_queue import FairQueue, Job
from tests.support.standin.process import until

HEAVY, OTHER_HEAVY, LIGHT = 1, 2, 3


def queue_of(*jobs, slower=()):
    """Each job is a player and a function. They arrive a millisecond apart."""
    queue = FairQueue(*slower)
    for number, (user, function) in enumerate(jobs):
        queue.put(Job(user, function, b"", due=number / 1000))
    return queue


def order(queue):
    return [(job.user, job.function) for job in [queue.take() for _ in range(queue.backlog)]]


def test_jobs_of_players_who_have_had_nothing_go_in_order_of_arrival():
    jobs = [(5, "wan"), (3, "wan"), (4, "test")]
    assert order(queue_of(*jobs)) == jobs


def test_a_newcomer_goes_before_a_player_who_has_had_time():
    queue = queue_of((HEAVY, "wan"), (HEAVY, "wan"), (LIGHT, "wan"))
    queue.finish(queue.take(), seconds=0.1)
    assert order(queue) == [(LIGHT, "wan"), (HEAVY, "wan")]


def test_a_slow_job_puts_its_function_and_its_player_behind_the_rest():
    slow = queue_of((HEAVY, "tune"))
    jobs = [(HEAVY, "tune"), (OTHER_HEAVY, "tune"), (HEAVY, "wan"), (LIGHT, "wan")]
    assert order(queue_of(*jobs, slower=[slow])) == [jobs[3], jobs[1], jobs[2], jobs[0]]
    slow.finish(slow.take(), seconds=5)
    assert order(queue_of(*jobs, slower=[slow])) == jobs


def test_a_player_with_nothing_left_starts_afresh():
    queue = queue_of((HEAVY, "wan"))
    queue.finish(queue.take(), seconds=60)
    for user in (HEAVY, LIGHT):
        queue.put(Job(user, "wan", b""))
    assert queue.take().user == HEAVY


def test_a_closed_queue_gives_nothing():
    queue = queue_of((LIGHT, "wan"))
    queue.close()
    assert queue.take() is None


async def test_a_worker_stays_free_a_moment_before_a_job_that_looks_slow(monkeypatch):
    monkeypatch.setattr("bot.runtime.fair_queue._GRACE", 30)
    slow = FairQueue()
    slow.put(Job(1, "heavy", b""))
    queue = FairQueue(slow)
    queue.put(Job(2, "heavy", b""))
    taking = asyncio.create_task(asyncio.to_thread(queue.take))
    assert await until(lambda: queue.backlog == 0, 30)
    queue.put(Job(3, "chart", b""))
    assert (await taking).function == "chart"

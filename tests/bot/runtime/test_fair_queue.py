from bot.runtime.fair_queue import FairQueue

HEAVY, OTHER_HEAVY, LIGHT = 1, 2, 3


def test_jobs_of_players_who_have_had_nothing_go_in_order_of_arrival():
    queue = FairQueue(workers=4)
    for user in (5, 3, 4):
        queue.put(user, f"job {user}")
    assert [queue.take() for _ in range(3)] == [(5, "job 5"), (3, "job 3"), (4, "job 4")]


def test_one_player_never_holds_every_worker():
    queue = FairQueue(workers=3)
    for number in range(8):
        queue.put(HEAVY, number)
    queue.put(LIGHT, "light")
    assert [queue.take()[1] for _ in range(3)] == [0, 1, "light"]


def test_a_newcomers_chart_goes_before_the_next_job_of_players_who_have_had_seconds():
    queue = FairQueue(workers=2)
    for user in (HEAVY, OTHER_HEAVY) * 4:
        queue.put(user, "heavy")
    assert {queue.take()[0], queue.take()[0]} == {HEAVY, OTHER_HEAVY}
    queue.put(LIGHT, "chart", delay=5)
    queue.finish(HEAVY, seconds=60)
    assert queue.take() == (LIGHT, "chart")


def test_a_delayed_job_gives_way_to_a_later_one():
    queue = FairQueue(workers=2)
    queue.put(1, "chart", delay=600)
    queue.put(2, "text")
    assert [queue.take()[1], queue.take()[1]] == ["text", "chart"]


def test_a_player_with_nothing_left_starts_afresh():
    queue = FairQueue(workers=2)
    queue.put(HEAVY, "heavy")
    queue.take()
    assert queue.jobs_of(HEAVY) == 1
    queue.finish(HEAVY, seconds=60)
    assert queue.jobs_of(HEAVY) == 0
    queue.put(HEAVY, "first")
    queue.put(LIGHT, "second")
    assert queue.take() == (HEAVY, "first")


def test_a_closed_queue_gives_nothing():
    queue = FairQueue(workers=1)
    queue.put(LIGHT, "late")
    queue.close()
    assert queue.take() is None

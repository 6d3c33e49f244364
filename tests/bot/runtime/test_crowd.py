import asyncio

import pytest

from bot.errors import UnavailableError
from bot.runtime import crowd
from bot.runtime.metrics import Metrics


async def test_past_the_working_limit_one_is_deferred_and_past_the_waiting_limit_refused(
    monkeypatch,
):
    monkeypatch.setattr(crowd, "WORKING", 1)
    monkeypatch.setattr(crowd, "WAITING", 1)
    gate, events = crowd.Crowd(Metrics()), []

    async def defer():
        events.append("deferred")

    async def work():
        async with gate.hold(crowd.Turn(), defer):
            events.append("worked")

    async with gate.hold(crowd.Turn(), defer):
        second = asyncio.create_task(work())
        await asyncio.sleep(0)
        assert events == ["deferred"]
        with pytest.raises(UnavailableError, match="too busy"):
            await work()
    await second
    assert events == ["deferred", "worked"]

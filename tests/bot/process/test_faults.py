"""The real process under faults: it carries on or exits cleanly, and says so in one line."""

import asyncio
import signal
from contextlib import suppress

import psutil
import pytest

from tests.support.decks import code
from tests.support.postgres import free_port
from tests.support.served import fetch, has_chart, logged, workers_of
from tests.support.standin.process import until

BAGS = [f"wan s:{s} f:{f}" for s in range(8, 14) for f in range(3, 8)]


@pytest.fixture
async def bot(discord):
    running = await discord.serve()
    yield running
    assert await running.stop() == 0
    assert "Traceback" not in running.log


async def test_a_killed_worker_is_replaced_and_its_job_tried_again(discord, bot):
    doomed = workers_of(bot)
    for worker in doomed:
        worker.suspend()
    replies = discord.burst(BAGS[:5])
    await asyncio.sleep(0.3)
    for worker in doomed:
        worker.kill()
    assert all(map(has_chart, await replies))
    assert len(await logged(bot, "A worker died")) == 2


async def test_a_win_is_confirmed_though_every_worker_dies_as_it_starts(discord):
    bot = await discord.serve()
    await discord.slash("arena start")
    reply = asyncio.create_task(discord.slash("arena win"))
    while not reply.done():
        with suppress(psutil.NoSuchProcess):
            for worker in workers_of(bot):
                worker.kill()
        await asyncio.sleep(0)
    assert (reply.result().text[:3], "failed" in reply.result().text) == ("1-0", False)
    assert "A worker died" in bot.log
    assert has_chart(await discord.slash("arena win"))


async def test_a_gateway_is_resumed_and_no_repeated_or_expired_win_is_saved(discord, bot):
    card = await discord.slash("arena start")
    await discord.drop_gateway(resumable=True)
    assert (await discord.click(card, "Win")).text.startswith("1-0")
    assert await logged(bot, "lost the gateway")
    assert (discord.identifies, discord.command_syncs) == (1, 1)
    assert (await discord.slash("arena win")).text.startswith("2-0")
    await discord.redeliver()
    await logged(bot, "Ignored a second delivery")
    await discord.replay_late()
    assert len(await logged(bot, "expired before it was answered")) == 1
    assert (await discord.slash("arena win")).text.startswith("3-0")


async def test_with_no_shard_count_set_the_bot_asks_for_the_new_one(discord, bot):
    await discord.close_gateway(4011, shards=2)
    await logged(bot, "Shard 1 is connected")
    for guild in (1, 2):
        assert (await discord.slash("help", guild=guild)).embeds


async def test_a_postgres_restart(discord, postgres, postgres_url):
    port = free_port()
    bot = await discord.serve(HEALTH_PORT=port)
    card = await discord.click(await discord.slash("arena start"), "Win")
    await asyncio.to_thread(postgres.stop)
    try:
        for refused in (await discord.click(card, "Win"), await discord.slash("wan")):
            assert (refused.ephemeral, "nothing was saved" in refused.text) == (True, True)
        assert has_chart(await discord.slash("wan s:11 f:6"))
        assert "could not be saved" in (await discord.slash(f"mulligan deck:{code()}")).text
        assert [(await fetch(port, path))[0] for path in ("/healthz", "/readyz")] == [200, 503]
    finally:
        await asyncio.to_thread(postgres.start)
    assert (await discord.click(card, "Win")).text.startswith("2-0")
    assert len(await logged(bot, "The database is unreachable")) == 1
    assert len(await logged(bot, "The database is back")) == 1
    assert "Traceback" not in bot.log


async def test_sigterm_in_a_burst_finishes_the_replies_in_flight(discord, bot):
    replies = discord.burst([*BAGS, *["arena start"] * 10])
    await asyncio.sleep(0)
    await discord.slash("help")  # Sent last, so the bot has the others.
    assert await bot.stop(signal.SIGTERM, timeout=30) == 0
    assert all(map(has_chart, await replies))
    (line,) = await logged(bot, "Stopping after")
    assert "after 0 replies" not in line
    assert bot.orphans == []


async def test_every_confirmed_game_bag_and_button_outlives_a_sigkill_in_mid_stream(discord, url):
    bot, players = await discord.serve(), range(1, 7)
    confirmed = dict.fromkeys(players, 0)
    bag = await discord.slash("bag set bag:0 -2")
    other_bag = await discord.slash("bag set bag:0 -2", channel=2)

    async def play(user):
        await discord.slash("arena start format:30/10", user=user)
        while confirmed[user] < 29:
            assert not (await discord.slash("arena win", user=user)).ephemeral
            confirmed[user] += 1

    playing = [asyncio.create_task(play(user)) for user in players]
    assert await until(lambda: min(confirmed.values()) >= 3, 30)
    await bot.stop(signal.SIGKILL)
    for task in playing:
        task.cancel()
    await discord.serve()
    for user, wins in confirmed.items():
        history = (await discord.slash("arena history", user=user)).text
        assert f": {wins}-0" in history or f": {wins + 1}-0" in history
    assert (bot.orphans, discord.command_syncs) == ([], 1)

    pressed = await discord.click(bag, "+ Bless", user=2)
    assert (pressed.message, "3 tokens now" in pressed.text) == (bag.message, True)
    test = "test skill:1 difficulty:1"
    assert (await discord.slash(test)).text.startswith("66.7%")
    assert (await discord.slash(test, channel=2)).text.startswith("50.0%")
    assert "bless" not in other_bag.message.json["embeds"][0]["description"]

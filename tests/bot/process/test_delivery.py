"""Whatever Discord or the network does to a reply, a saved change is confirmed."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.support.served import has_chart, logged, workers_of
from tests.support.standin import BotFailed
from tests.support.standin.model import DROP, DROP_AFTER


async def test_the_reply_to_a_win_is_tried_again_in_time(discord):
    bot = await discord.serve()
    card = await discord.slash("arena start")
    faults = [(500, 2, 0), (503, 4, 0), (429, 1, 0.1), (429, 1, 30), (DROP, 2, 0)]
    for wins, (status, times, retry_after) in enumerate(faults, 1):
        discord.fail_next(status, times, retry_after, where="callback")
        card = await discord.click(card, "Win")
        assert (card.text[:3], has_chart(card)) == (f"{wins}-0", True)
    assert len(await logged(bot, "answered 500; trying again")) == 2
    assert len(await logged(bot, "rate limited")) == 2

    discord.fail_next(DROP_AFTER, where="callback")
    card = await discord.click(card, "Win", settle=0.5)
    assert (card.text[:3], card.others) == ("6-0", [])
    assert "acknowledged twice" in discord.violations.pop()

    for worker in workers_of(bot):
        worker.suspend()
    discord.fail_next(DROP, 2, where="PATCH")
    deferred = asyncio.create_task(discord.click(card, "Win"))
    await asyncio.sleep(1.5)
    for worker in workers_of(bot):
        worker.resume()
    assert (await deferred).text.startswith("7-0")
    assert await bot.stop() == 0
    for unwanted in ("Could not answer", "Traceback", "token-"):
        assert unwanted not in bot.log


async def test_writers_stuck_on_a_locked_database_hold_up_no_other_question(discord):
    await discord.serve()
    with closing(sqlite3.connect("oddsmith.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        writers = discord.burst(["arena log wins:3"] * 270)
        await asyncio.sleep(0.2)
        assert has_chart(await discord.slash("wan s:9 f:4"))
        assert not writers.done()
    assert all(reply.embeds for reply in await writers)


async def test_start_up_outlasts_a_503_and_no_login_spends_the_reserve(discord):
    discord.fail_next(503, where="gateway/bot")
    bot = await discord.serve()
    assert len(await logged(bot, "Can't find Discord's gateway (503")) == 1
    discord.limit_logins(50)
    rejoined = asyncio.create_task(discord.drop_gateway(resumable=False))
    await logged(bot, "Only 50 logins are left")
    assert discord.identifies == 1
    discord.limit_logins(1000)
    await rejoined
    assert (await discord.slash("help")).embeds
    assert (discord.identifies, discord.command_syncs, "Traceback" in bot.log) == (2, 1, False)


async def test_refused_commands_get_status_78_and_a_line_that_names_user_installs(discord):
    discord.fail_next(400, where="PUT")
    with pytest.raises(BotFailed, match="exited with 78") as failed:
        await discord.serve()
    (line,) = str(failed.value).splitlines()[1:]
    assert "User Install" in line

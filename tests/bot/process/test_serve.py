"""The real process: starting, answering and stopping."""

import asyncio
import signal
import socket
import sqlite3
from pathlib import Path

import psutil
import pytest

from tests.support.decks import EXPORT
from tests.support.postgres import free_port
from tests.support.served import fetch, has_chart, workers_of
from tests.support.standin import BotFailed
from tests.support.standin.process import until

HEAVY = "mulligan rules:lorcana deck:6{} turn:4 want:" + "1-3 of 12 and " * 3 + "1 of 4"
"""Among the heaviest that are accepted, so that it proves slow on a fast machine too."""


async def test_it_answers_with_text_charts_and_files_and_stops_cleanly(discord):
    bot = await discord.serve(LOG_LEVEL="debug", DISCORD_TOKEN="our.secret.token")
    assert "oauth2/authorize?client_id=" in bot.log
    assert listening(bot) == []
    by_counts = await discord.slash("mulligan want:1 of 6 by 1 and 1 of 6 by 2")
    same_odds = by_counts.embeds[0]["title"].partition(" (assuming")[0]
    for line, start in {
        "wan s:11 f:6 olive:true": "Stop after 2 tokens: 72.8%",
        "wan bag:dunwich hard": "Stop after",
        f"mulligan deck:{EXPORT} want:1-drop by 1 and 2-drop by 2": same_odds,
    }.items():
        reply = await discord.slash(line, guild=None if "bag" in line else 1)
        assert reply.text.startswith(start)
        assert has_chart(reply)
        assert reply.allowed_mentions == {"parse": []}

    Path("runs.csv").write_text("wins,losses\n7,3\n")
    imported = await discord.slash("arena import format:classic", files={"file": "runs.csv"})
    exported = await discord.slash("arena export")
    assert exported.ephemeral
    assert b"classic" in exported.files["arena-runs.csv"]
    assert "removed 1 run" in (await discord.click(imported, "Undo")).text

    assert (await bot.stop(), bot.orphans) == (0, [])
    for secret in ("our.secret.token", "token-", "dunwich", "Traceback"):
        assert secret not in bot.log


async def test_a_start_registers_changed_commands_and_sweeps_old_rows(discord):
    assert await (await discord.serve()).stop(signal.SIGINT) == 0
    database = sqlite3.connect("oddsmith.db", isolation_level=None)
    database.execute("INSERT INTO receipts VALUES (1)")
    discord.commands[None][0]["description"] = "From an older release"
    await discord.serve()
    assert discord.command_syncs == 2
    assert await until(lambda: not database.execute("SELECT * FROM receipts").fetchall(), 30)
    database.close()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DATABASE_URL": "sqlite:///."}, "Can't open the database"),
        ({"DATABASE_URL": "postgresql://me:hunter2@127.0.0.1:{port}/x"}, "me:***@127.0.0.1"),
        ({"HEALTH_PORT": "{port}"}, "Can't listen"),
        ({}, "Discord rejected DISCORD_TOKEN"),
    ],
)
async def test_a_bad_setting_gets_one_line_and_status_78_before_a_login(discord, settings, cause):
    discord.fail_next(401)
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        with pytest.raises(BotFailed, match="exited with 78") as failed:
            await discord.serve(**{k: str(v).format(port=port) for k, v in settings.items()})
    (line,) = str(failed.value).splitlines()[1:]
    assert cause in line
    assert discord.identifies == 0


async def test_with_one_worker_light_work_goes_ahead_of_four_players_heavy_work(discord):
    bot = await discord.serve(WORKERS=1)
    await discord.slash("arena start", user=5)
    card = await discord.slash("test skill:3 difficulty:3 bag:0 -1 -2")
    more_skill = next(button for button in card.buttons.values() if ":skill+:" in button)
    senders = enumerate([1, 1, 1, 2, 3, 4])
    heavy = [asyncio.create_task(discord.slash(HEAVY.format(n), user=user)) for n, user in senders]
    await asyncio.sleep(0)
    *presses, question, win, suggested = await asyncio.gather(
        *(discord.click(card, more_skill, user=user) for user in (1, 6)),
        discord.slash("wan s:11 f:6", user=7),
        discord.slash("arena win", user=5),
        discord.autocomplete("wan bag:dunw", "bag", user=8),
    )
    assert all(reply.embeds for reply in (*presses, question, win))
    assert suggested
    assert await until(lambda: discord.notices == len(heavy), 60)
    assert sum(task.done() for task in heavy) <= 1
    await bot.stop(signal.SIGKILL)
    for task in heavy:
        task.cancel()


async def test_slow_work_is_deferred_and_one_users_flood_is_capped(discord):
    bot = await discord.serve()
    for worker in workers_of(bot):
        worker.suspend()
    try:
        slow = discord.burst(["wan bag:0 hex", *(f"wan s:{s} f:6" for s in range(5, 12))], user=1)
        await asyncio.sleep(1.5)
        capped = await discord.slash("help", user=1)
        other = await discord.slash("help", user=2)
    finally:
        for worker in workers_of(bot):
            worker.resume()
    assert (capped.ephemeral, "8 commands under way" in capped.text) == (True, True)
    assert "/mulligan" in other.text
    refused, *answered = await slow
    assert all(reply.exchange.callback["type"] == 5 for reply in (refused, *answered))
    assert (refused.ephemeral, "hex" in refused.text, refused.others) == (True, True, [])
    assert all(has_chart(reply) and not reply.ephemeral for reply in answered)


async def test_health_and_metrics(discord):
    port = free_port()
    bot = await discord.serve(HEALTH_PORT=port)
    for line in ("wan s:11 f:6", "wan s:11 f:6", "wan s:11"):
        await discord.slash(line)
    assert [await fetch(port, path) for path in ("/healthz", "/readyz")] == [(200, "ok\n")] * 2
    assert {
        'oddsmith_commands_total{command="wan"} 3.0',
        'oddsmith_errors_total{kind="input"} 1.0',
        'oddsmith_cache_lookups_total{result="hit"} 2.0',
        'oddsmith_queue_depth{kind="chart"} 0.0',
        "oddsmith_acknowledge_seconds_count 3.0",
    } <= set((await fetch(port, "/metrics"))[1].splitlines())
    assert listening(bot) == [("127.0.0.1", port)]


def listening(bot):
    return [c.laddr for c in psutil.Process(bot.pid).net_connections() if c.status == "LISTEN"]


async def test_two_shards_share_an_empty_postgres(discord, postgres_url):
    bots = await asyncio.gather(*(discord.serve(SHARD_COUNT=2, SHARD_IDS=n) for n in (0, 1)))
    assert sum("migrated to format" in bot.log for bot in bots) == 1
    assert discord.command_syncs == 1
    assert await until(lambda: discord.identifies == 2, 30)
    first, second = discord.identified_at
    assert second - first > 4
    await discord.slash("arena start", guild=2)
    assert (await discord.slash("arena win", guild=3)).text.startswith("1-0")
    await bots[1].stop()
    assert (await discord.slash("arena win", guild=2)).text.startswith("2-0")

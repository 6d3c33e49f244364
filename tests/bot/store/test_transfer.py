import asyncio
from pathlib import Path

import pytest

from bot.main import main
from tests.bot.store.sample import fill, rows


def db(*words):
    return asyncio.to_thread(main, ["db", *words])


async def test_a_backup_reads_back_whole_and_is_never_overwritten(me, url, capsys):
    await fill(me)
    assert await db("backup", "backups/today.db") == 0
    original = await rows(url)
    assert all(original.values())
    assert await rows("sqlite:///backups/today.db") == original
    await me.ask("arena win")
    assert await db("backup", "backups/today.db") == 2
    assert "already exists" in capsys.readouterr().err
    assert await rows("sqlite:///backups/today.db") == original


async def test_a_backup_during_changes_is_one_moment(me):
    await me.ask("arena log wins:1")
    backup = asyncio.ensure_future(db("backup", "busy.db"))
    while not backup.done():
        await me.ask("arena log wins:1")
    assert await backup == 0
    found = await rows("sqlite:///busy.db")
    assert len(found["runs"]) == len(found["receipts"]) == found["players"][0].next_number - 1


@pytest.mark.parametrize("url", ["sqlite"], indirect=True)
async def test_a_copy_to_postgres_reads_back_whole_and_needs_an_empty_target(me, url, postgres):
    await fill(me)
    target = postgres.new_database()
    assert await db("copy", target) == 0
    copied = await rows(target)
    assert copied == await rows(url)
    await me.ask("arena win")
    assert await db("copy", target) == 2
    assert await rows(target) == copied


def test_a_missing_database_is_not_backed_up_as_an_empty_one(cli):
    assert "no database" in cli.error("db", "backup", "copy.db", status=78)
    assert list(Path().iterdir()) == []


def test_a_bad_target_is_not_blamed_on_the_setting(cli):
    cli.text("arena log wins:3")
    assert "the target is not a URL" in cli.error("db", "copy", "nonsense", status=78)

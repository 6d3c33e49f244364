"""Databases and buttons as released versions made them. Never regenerate the files."""

import os
import shutil
from pathlib import Path

import pytest

from bot.store.schema import REVISIONS

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    if request.param == "sqlite":
        shutil.copy(RELEASED / "0001.sqlite3", "oddsmith.db")
    else:
        dump = (RELEASED / "0001.postgres.sql").read_text("utf-8")
        request.getfixturevalue("postgres").sql(request.getfixturevalue("postgres_url"), dump)
    return os.environ["DATABASE_URL"]


def test_every_format_has_its_files():
    kept = {path.name for path in RELEASED.iterdir()}
    assert kept == {f"{n}.{kind}" for n in REVISIONS for kind in ("sqlite3", "postgres.sql")}


async def test_the_runs_of_format_0001_open_whole(me):
    keys = ("number", "format", "class", "wins", "losses", "status", "date", "reward")
    assert [tuple(map(run.get, keys)) for run in (await me.json("arena history"))["runs"]] == [
        (4, "arena", "Mage", 1, 1, "open", "2026-12-25", None),
        (3, "9/3", None, 2, 1, "retired", "2026-01-03", None),
        (2, "underground", "Demon Hunter", 12, None, "finished", "2026-01-02", 500),
        (1, "classic", "Rogue", 7, 3, "finished", None, None),
    ]
    assert (await me.json("arena stats"))["by_going"][0]["going"] == "first"
    assert (await me.friend.ask("arena stats player:10")).footer.startswith("Plåyer 1")
    assert (await me.json("mulligan deck:last want:Fiery"))["first"]["p"] == 323 / 783
    assert (await me.json("arena undo"))["run"]["losses"] == 0
    assert (await me.json("arena log wins:0"))["run"]["number"] == 5
    Path("sheet.csv").write_text("class,wins,losses\nRogue,7,3\n")
    assert (await me.json("arena import file:sheet.csv format:classic"))["added"] == 0


async def test_the_bag_of_format_0001_opens_whole(me):
    assert await me.json("bag show") == {
        "tokens": {"+1": 1, "0": 1, "-1": 1, "skull": 1, "cultist": 1, "tablet": 1, "bless": 2},
        "sealed": {"auto_fail": 1},
        "values": {"skull": "-2", "cultist": "-1 redraw", "tablet": "fail", "elder_sign": "pass"},
    }
    assert (await me.json("bag undo"))["sealed"] == {}


async def test_released_button_ids_still_work(me):
    run = "10:4:a1b2c3d4e503"
    for button, start in [
        (f"run:first:{run}", "1-1"),
        (f"run:second:{run}", "1-1"),
        (f"run:win:{run}", "2-1"),
        (f"run:loss:{run}", "Run 4 finished"),
        (f"run:undo:{run}", "2-1"),
        (f"run:retire:{run}", "Run 4 retired"),
        ("history:10::0", "4 runs"),
        ("history:10:9/3:0", "1 run"),
        ("stats:next-run:10:10:underground:Demon Hunter:5:300", "Next run"),
        ("stats:skill:10:10:classic:::", "Probably above average"),
        ("import:10:a1b2c3d4e500", "Undid the import: removed 1 run"),
        ("bag:add:curse", "Player 1 added curse"),
        ("bag:remove:bless", "Player 1 removed bless"),
    ]:
        assert (await me.press_id(button)).title.startswith(start), button

from pathlib import Path

from sqlalchemy import select

from bot.store.tables import metadata
from tests.support.decks import code

SHEET = (
    "My runs\n\nDate;Hero;Score\n2025-07-01;Mage;7-3\n2025-07-01;Mage;7-3\n2025-07-02;Rogue;2-1\n"
)
IMPORT = "arena import file:runs.csv format:underground"


async def test_export_forget_import_and_export_again_gives_the_same_file(me):
    Path("runs.csv").write_text(SHEET)
    for line in [
        IMPORT,
        "arena log wins:12 reward:500 class:dk",
        "arena delete run:2",
        "arena start format:9/3 wins:2",
        "arena win going:first",
        "arena loss",
    ]:
        await me.ask(line)
    exported, stats = (await me.ask("arena export")).files, await me.json("arena stats")
    Path("runs.csv").write_bytes(exported["arena-runs.csv"])
    await me.ask("arena forget confirm:true")
    assert await me.json("arena import file:runs.csv") == {"added": 4, "duplicates": 0}
    assert (await me.ask("arena export")).files == exported
    assert await me.json("arena stats") == stats
    assert (await me.json("arena undo"))["run"]["losses"] == 0


async def test_importing_twice_adds_nothing_but_twin_runs_are_kept(me):
    Path("runs.csv").write_text(SHEET, "utf-16")
    assert await me.json(IMPORT) == {"added": 3, "duplicates": 0}
    assert await me.json(IMPORT) == {"added": 0, "duplicates": 3}
    assert (await me.json("arena history"))["runs"][0]["status"] == "retired"


async def test_undo_takes_back_that_import_alone(me):
    Path("runs.csv").write_text(SHEET)
    await me.ask("arena log wins:1")
    assert "removed 3 runs" in (await me.press(await me.ask(IMPORT), "Undo")).title
    assert (await me.json("arena stats"))["runs"] == 1


async def test_import_is_all_or_nothing_and_names_each_row(me):
    Path("runs.csv").write_text(f"{SHEET}2025-07-03;Mage;13-0\n2025-07-03;Bard;1-3\n")
    message = await me.error(IMPORT)
    assert "Row 7" in message
    assert "Row 8" in message
    assert (await me.json("arena history"))["runs"] == []


def test_a_file_may_need_its_format_and_date_order(cli):
    Path("runs.csv").write_text("date,wins,losses\n03/04/2025,7,3\n")
    assert "format" in cli.error("arena import file:runs.csv date_order:dmy")
    assert "date_order" in cli.run(IMPORT)[2]
    cli.text(f"{IMPORT} date_order:dmy")
    assert cli.json("arena history")["runs"][0]["date"] == "2025-04-03"


def test_a_file_past_a_limit_is_refused(cli):
    Path("runs.csv").write_bytes(b"x" * (8 * 2**20 + 1))
    assert "over 8 MB" in cli.error(IMPORT)
    Path("runs.csv").write_text("wins,losses\n" + "1,3\n" * 20_001)
    assert "20,000" in cli.error(IMPORT)


async def test_forget_leaves_no_row_about_the_player_and_all_of_anothers(me, store):
    for person in (me, me.friend):
        for line in ("arena start", "arena leaderboard join:true", f"mulligan deck:{code()}"):
            await person.ask(line)
    await me.ask("arena forget confirm:true")
    async with store.database.read() as connection:
        for name in ("players", "runs", "leaderboard_members"):
            assert list(await connection.scalars(select(metadata.tables[name].c.user_id))) == [20]

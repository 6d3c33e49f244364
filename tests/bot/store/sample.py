"""Data of every kind that the store holds."""

from pathlib import Path

from sqlalchemy import select

from bot.store.database import Database
from bot.store.tables import metadata
from bot.store.url import parse_url
from tests.support.decks import code

LINES = [
    "bag set bag:+1 0 -1 skull cultist tablet auto_fail values:skull=-2, cultist=-1 redraw",
    "bag values values:tablet=fail, elder_sign=pass",
    "bag add tokens:2x bless",
    "bag seal tokens:auto_fail",
    f"mulligan deck:{code()}",
    "arena import file:sheet.csv format:classic",
    "arena log wins:12 class:Demon Hunter format:underground date:2026-01-02 reward:500",
    "arena log wins:2 losses:1 format:9/3 date:2026-01-03",
    "arena leaderboard join:true",
    "arena start class:Mage format:arena",
    "arena win going:first",
    "arena loss",
]


async def fill(person):
    """Gives the last reply, which is an open run's card."""
    Path("sheet.csv").write_text("class,wins,losses\nRogue,7,3\n")
    return [await person.ask(line) for line in LINES][-1]


async def rows(url):
    """Every row of every table, read with no migration."""
    database = await Database.open(parse_url(url), migrate=False)
    async with database.read() as connection:
        found = {
            name: (await connection.execute(select(table).order_by(*table.primary_key))).all()
            for name, table in metadata.tables.items()
        }
    await database.close()
    return found

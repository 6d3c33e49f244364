"""Copying a whole database, while a bot may be using it."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL, func, insert, select

from bot.store.database import Database
from bot.store.tables import metadata
from bot.store.url import describe
from calculators.errors import InputError

_BATCH = 5000


async def copy(source: Database, target: Database) -> dict[str, int]:
    """Copies one moment of `source` into an empty `target`, and counts the rows by table."""
    counts = dict.fromkeys(metadata.tables, 0)
    async with target.change() as writing, source.read() as reading:
        for table in metadata.sorted_tables:
            if await writing.scalar(select(func.count()).select_from(table)):
                raise InputError(
                    f"{describe(target.url)} already holds data, so nothing was copied. "
                    "Copy into a new database."
                )
        await reading.exec_driver_sql(
            "BEGIN" if source.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        )
        for table in metadata.sorted_tables:
            async with reading.stream(select(table)) as rows:
                async for batch in rows.partitions(_BATCH):
                    await writing.execute(insert(table), [row._asdict() for row in batch])
                    counts[table.name] += len(batch)
    return counts


async def backup(source: Database, path: Path) -> dict[str, int]:
    """Writes a SQLite file, whichever database the source is. It appears whole or not at all."""
    if path.exists():
        raise InputError(f"{path} already exists. Give a new file name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        partial = Path(folder, "backup.db")
        partial.touch(mode=0o600)
        target = await Database.open(URL.create("sqlite", database=str(partial)))
        try:
            counts = await copy(source, target)
        finally:
            await target.close()
        os.replace(partial, path)
    return counts

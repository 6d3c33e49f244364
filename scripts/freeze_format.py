"""`make freeze`: saves a sample database of the newest format, of each kind, for the tests."""

import asyncio
import os
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.database import Database
from bot.store.saved import Store
from bot.store.schema import REVISIONS
from bot.store.url import parse_url
from tests.bot.store.sample import fill
from tests.support.doors import Person
from tests.support.postgres import Postgres, find_binaries

RELEASED = Path(__file__).resolve().parents[1] / "tests/bot/store/released"
_NOT_DATA = re.compile(r"^(--|\\|SET |SELECT pg_catalog).*\n", re.MULTILINE)


async def _fill(url: str) -> None:
    database = await Database.open(parse_url(url))
    await fill(Person(Store(database)))  # type: ignore[no-untyped-call]
    await database.close()


def main() -> None:
    binaries = find_binaries()
    if binaries is None:
        raise SystemExit("Install PostgreSQL first.")
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        asyncio.run(_fill("sqlite:///sample.db"))
        shutil.copy("sample.db", RELEASED / f"{REVISIONS[-1]}.sqlite3")
        server = Postgres(binaries)
        try:
            url = server.new_database()
            asyncio.run(_fill(url))
            dump = re.sub("\n{2,}", "\n", _NOT_DATA.sub("", server.dump(url))).lstrip()
        finally:
            server.close()
    (RELEASED / f"{REVISIONS[-1]}.postgres.sql").write_text(dump, encoding="utf-8")


if __name__ == "__main__":
    main()

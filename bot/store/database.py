"""Connections and transactions."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext
from typing import Any

from sqlalchemy import URL, Table, delete, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.errors import AlreadyDoneError, SetupError, UnavailableError
from bot.store import schema
from bot.store.tables import receipts
from bot.store.url import describe, make_engine

log = logging.getLogger(__name__)

_LOCK = int.from_bytes(b"oddsmith")
_DAY = 86_400_000 << 22  # A Discord id starts with its time in milliseconds.
_UNREACHABLE = "Saved data can't be reached just now"
_STILL_WORKING = "Questions that need no saved data still work."


class Database:
    def __init__(self, url: URL) -> None:
        self.url, self._engine = url, make_engine(url)
        self.is_sqlite = url.drivername == "sqlite"
        # SQLite takes one writer at a time, and its own way to wait is to poll.
        self._writer = asyncio.Lock() if self.is_sqlite else nullcontext()
        self._pruned = 0
        self._down = self.migrated = False

    @classmethod
    async def open(cls, url: URL, wait: float = 0, *, migrate: bool = True) -> "Database":
        """Opens and migrates the database, trying for up to `wait` seconds."""
        deadline, warned = time.monotonic() + wait, False
        while True:
            database = None
            try:
                database = cls(url)
                await database._prepare(migrate)
                return database
            except Exception as error:
                if database:
                    await database.close()
                if not (_is_outage(error) or isinstance(error, DBAPIError | ValueError)):
                    raise
                problem = f"Can't open the database {describe(url)}: {_cause(error)}."
            if time.monotonic() >= deadline:
                raise SetupError(f"{problem} Check DATABASE_URL, and that the database is there.")
            if not warned:
                log.warning("%s Trying again for %d s", problem, wait)
            warned = True
            await asyncio.sleep(1)

    async def close(self) -> None:
        await self._engine.dispose()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        with self._outages(f"{_UNREACHABLE}, and nothing was saved or changed."):
            async with self._engine.connect() as connection:
                yield connection

    @asynccontextmanager
    async def change(self, interaction: int | None = None) -> AsyncIterator[AsyncConnection]:
        """One transaction, committed on leaving. It carries the interaction's id."""
        async with self._writer, self.read() as connection:
            await self._begin(connection)
            if interaction is not None:
                await self._record(connection, interaction)
            yield connection
            # If the answer to a commit is lost, nobody here can know how it ended.
            with self._outages(f"{_UNREACHABLE}, and that may not have been saved. Check first."):
                await connection.commit()

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[AsyncConnection]:
        """A transaction that one process holds at a time."""
        async with self._engine.connect() as connection:
            await self._begin(connection)
            if not self.is_sqlite:
                await connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))
            yield connection
            await connection.commit()

    async def is_up(self) -> bool:
        try:
            async with self.read() as connection:
                await connection.execute(select(1))
        except UnavailableError:
            return False
        return True

    async def _prepare(self, migrate: bool) -> None:
        async with self._engine.connect() as connection:
            current = await connection.run_sync(schema.is_current)
            if not (current or migrate):
                raise SetupError(
                    f"{describe(self.url)} is not in this release's format. "
                    "Use the release that wrote it, or run `oddsmith serve` once to upgrade it."
                )
            # Only now, since it rewrites the header of a file that we might have refused.
            if self.is_sqlite:
                await _use_wal(connection)
        if not current:
            async with self.exclusive() as connection:
                self.migrated = await connection.run_sync(schema.migrate)

    async def _begin(self, connection: AsyncConnection) -> None:
        if self.is_sqlite:
            await connection.exec_driver_sql("BEGIN IMMEDIATE")

    async def _record(self, connection: AsyncConnection, interaction: int) -> None:
        new = upsert(connection, receipts).on_conflict_do_nothing()
        if not (await connection.execute(new, {"interaction_id": interaction})).rowcount:
            raise AlreadyDoneError("That was already saved, and counts once.")
        if interaction > self._pruned + _DAY // 24:
            self._pruned = interaction
            await connection.execute(
                delete(receipts).where(receipts.c.interaction_id < interaction - _DAY)
            )

    @contextmanager
    def _outages(self, message: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not _is_outage(error):
                raise
            if not self._down:
                log.error("The database is unreachable: %s", _cause(error))
            self._down = True
            raise UnavailableError(f"{message} Try again in a minute. {_STILL_WORKING}") from None
        if self._down:
            self._down = False
            log.warning("The database is back")


def upsert(connection: AsyncConnection, table: Table) -> Any:
    """An INSERT with the ON CONFLICT clauses that both databases have."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)


async def _use_wal(connection: AsyncConnection) -> None:
    """SQLite does not wait for the lock that this needs, so two first starts can collide."""
    for attempts_left in range(50, -1, -1):
        try:
            await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            if not attempts_left or "locked" not in str(error.orig):
                raise
            await asyncio.sleep(0.1)


def _is_outage(error: Exception) -> bool:
    if isinstance(error, IntegrityError | ProgrammingError):
        return False
    # While connecting, asyncpg's errors can come through unwrapped.
    from_driver = type(error).__module__.startswith("asyncpg")
    return from_driver or isinstance(error, DBAPIError | OSError | PoolTimeoutError)


def _cause(error: Exception) -> str:
    cause = error.orig if isinstance(error, DBAPIError) else error
    return (str(cause).splitlines() or ["no answer in time"])[0].rstrip(".")

"""One player's Arena runs."""

import asyncio
import secrets
from collections.abc import Sequence
from functools import cache
from typing import Any, Self

from sqlalchemy import ColumnElement, Row, delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import upsert
from bot.store.tables import players, runs
from calculators.arena.formats import UNDERGROUND, Format, parse_format
from calculators.arena.runs import OPEN, Record, Run
from calculators.errors import InputError

MAX_KEPT_RUNS = 50_000
_BATCH = 1000
_COLUMNS = [runs.c[name] for name in Run._fields]
_NEWEST_FIRST = runs.c.date.desc().nulls_last(), runs.c.number.desc()
RECORD = (
    func.coalesce(func.sum(runs.c.wins), 0),
    func.coalesce(func.sum(runs.c.losses), 0),
    func.count(runs.c.number) - func.count(runs.c.losses),
)
_format = cache(parse_format)  # There are only 301 formats.


class Runs:
    def __init__(self, connection: AsyncConnection, user: int) -> None:
        self._connection, self._user = connection, user
        self._mine = runs.c.user_id == user

    async def numbered(self, number: int) -> Run | None:
        return next(iter(await self._find(runs.c.number == number)), None)

    async def open(self) -> Run | None:
        return next(iter(await self._find(runs.c.status == OPEN)), None)

    async def newest(
        self,
        format: Format | None = None,
        hero: str | None = None,
        *,
        limit: int | None = None,
        skip: int = 0,
    ) -> list[Run]:
        return await self._find(*_only(format, hero), limit=limit, skip=skip)

    async def count(self, format: Format | None = None) -> int:
        query = select(func.count()).where(self._mine, *_only(format))
        return await self._connection.scalar(query) or 0

    async def usual_format(self) -> Format:
        latest = await self.newest(limit=1)
        return latest[0].format if latest else UNDERGROUND

    async def record(self, format: Format) -> Record:
        result = await self._connection.execute(select(*RECORD).where(self._mine, *_only(format)))
        return Record(*result.one())

    async def _find(
        self, *conditions: ColumnElement[bool], limit: int | None = None, skip: int = 0
    ) -> list[Run]:
        query = select(*_COLUMNS).where(self._mine, *conditions).order_by(*_NEWEST_FIRST)
        result = await self._connection.execute(query.limit(limit).offset(skip or None))
        found: list[Run] = []
        for batch in result.partitions(_BATCH):
            found += map(_run, batch)
            if len(batch) == _BATCH:
                await asyncio.sleep(0)  # A long history must not hold up other replies.
        return found


class LockedRuns(Runs):
    """Other changes to this player's data wait until this transaction commits."""

    next_number: int
    last_played: int | None

    @classmethod
    async def lock(cls, connection: AsyncConnection, user: int) -> Self:
        lock = (
            upsert(connection, players)
            .on_conflict_do_update(index_elements=["user_id"], set_={"user_id": players.c.user_id})
            .returning(players.c.next_number, players.c.last_played)
        )
        locked = cls(connection, user)
        result = await connection.execute(lock, {"user_id": user, "next_number": 1})
        locked.next_number, locked.last_played = result.one()
        return locked

    async def add(self, run: Run) -> Run:
        run = run._replace(number=self.next_number)
        return run._replace(key=await self.add_all([run]))

    async def add_all(self, new: Sequence[Run]) -> str:
        """Saves runs that have their numbers, under one new key, which it returns."""
        if await self.count() + len(new) > MAX_KEPT_RUNS:
            raise InputError(
                f"Nothing was saved: a player can keep up to {MAX_KEPT_RUNS:,} runs. "
                "Delete some first."
            )
        key = secrets.token_hex(6)
        for start in range(0, len(new), _BATCH):
            rows = [self._row(run) | {"key": key} for run in new[start : start + _BATCH]]
            await self._connection.execute(insert(runs), rows)
        self.next_number = max(self.next_number, *(run.number + 1 for run in new))
        await self._save_player(next((run.number for run in new if run.status == OPEN), None))
        return key

    async def save(self, run: Run, *, played: bool) -> None:
        """`played` makes it the run that `/arena undo` acts on."""
        change = update(runs).where(self._mine, runs.c.number == run.number)
        await self._connection.execute(change, self._row(run))
        if played and self.last_played != run.number:
            await self._save_player(run.number)

    async def delete(self, number: int) -> None:
        await self._connection.execute(delete(runs).where(self._mine, runs.c.number == number))

    async def delete_all(self, key: str) -> int:
        result = await self._connection.execute(delete(runs).where(self._mine, runs.c.key == key))
        return result.rowcount

    async def _save_player(self, last_played: int | None) -> None:
        self.last_played = last_played
        await self._connection.execute(
            update(players).where(players.c.user_id == self._user),
            {"next_number": self.next_number, "last_played": last_played},
        )

    def _row(self, run: Run) -> dict[str, Any]:
        return run._asdict() | {"user_id": self._user, "format": run.format.name}


def _only(format: Format | None, hero: str | None = None) -> list[ColumnElement[bool]]:
    wanted = {runs.c.format: format and format.name, runs.c.hero: hero}
    return [column == value for column, value in wanted.items() if value]


def _run(row: Row[Any]) -> Run:
    return Run._make((_format(row[0]), *row[1:]))

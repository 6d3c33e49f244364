"""Who has joined each server's leaderboard."""

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import upsert
from bot.store.runs import RECORD
from bot.store.tables import members, runs
from calculators.arena.formats import Format
from calculators.arena.runs import Record


class Leaderboard:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def join(self, guild: int, user: int, name: str) -> None:
        await self._connection.execute(
            upsert(self._connection, members)
            .values(guild_id=guild, user_id=user, name=name)
            .on_conflict_do_update(index_elements=["guild_id", "user_id"], set_={"name": name})
        )

    async def leave(self, guild: int, user: int) -> str | None:
        """The name under which the user was on the board, if they were."""
        gone = delete(members).where(members.c.guild_id == guild, members.c.user_id == user)
        name: str | None = await self._connection.scalar(gone.returning(members.c.name))
        return name

    async def member_name(self, guild: int, user: int) -> str | None:
        name: str | None = await self._connection.scalar(
            select(members.c.name).where(members.c.guild_id == guild, members.c.user_id == user)
        )
        return name

    async def records(self, guild: int, format: Format) -> list[tuple[int, str, Record]]:
        """Each member's id, name and record in one format."""
        theirs = (runs.c.user_id == members.c.user_id) & (runs.c.format == format.name)
        rows = await self._connection.execute(
            select(members.c.user_id, members.c.name, *RECORD)
            .select_from(members.outerjoin(runs, theirs))
            .where(members.c.guild_id == guild)
            .group_by(members.c.user_id, members.c.name)
        )
        return [(user, name, Record(*record)) for user, name, *record in rows]

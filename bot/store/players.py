"""What is held about a player besides their runs, and deleting all of it."""

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import upsert
from bot.store.tables import metadata, players


class Players:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def last_deck(self, user: int) -> str | None:
        code: str | None = await self._connection.scalar(
            select(players.c.last_deck).where(players.c.user_id == user)
        )
        return code

    async def remember_deck(self, user: int, code: str) -> None:
        await self._connection.execute(
            upsert(self._connection, players)
            .values(user_id=user, next_number=1, last_deck=code)
            .on_conflict_do_update(index_elements=["user_id"], set_={"last_deck": code})
        )

    async def forget(self, user: int) -> dict[str, int]:
        """Deletes the user's rows from every table that has users, and counts them by table."""
        return {
            name: (
                await self._connection.execute(delete(table).where(table.c.user_id == user))
            ).rowcount
            for name, table in metadata.tables.items()
            if "user_id" in table.c
        }

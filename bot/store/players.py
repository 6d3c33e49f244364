"""What is held about a player besides their runs, and deleting all of it."""

from sqlalchemy import delete
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import erase_traces
from bot.store.tables import metadata


class Players:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def forget(self, user: int) -> dict[str, int]:
        """Deletes the user's rows from every table that has users, and counts them by table."""
        erase_traces(self._connection)
        return {
            name: (
                await self._connection.execute(delete(table).where(table.c.user_id == user))
            ).rowcount
            for name, table in metadata.tables.items()
            if "user_id" in table.c
        }

"""What the Arena models need to know of a player's runs."""

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.tables import runs
from calculators.arena.formats import Format
from calculators.arena.models.tally import Tally


class Evidence:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def tally(self, user: int, format: Format) -> Tally:
        """Every run of the format, an open one too."""
        rows = await self._connection.execute(
            select(runs.c.wins, runs.c.losses, func.count())
            .where(runs.c.user_id == user, runs.c.format == format.name)
            .group_by(runs.c.wins, runs.c.losses)
        )
        return {(wins, losses): number for wins, losses, number in rows}

"""Who each player is at a channel's Arkham table."""

from sqlalchemy.ext.asyncio import AsyncConnection


class Seats:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

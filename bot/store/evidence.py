"""What the Arena models need to know of a player's runs."""

from sqlalchemy.ext.asyncio import AsyncConnection


class Evidence:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

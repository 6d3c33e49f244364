"""Each player's saved decks, their last one, and what they last wanted of each."""

from sqlalchemy.ext.asyncio import AsyncConnection


class Decks:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

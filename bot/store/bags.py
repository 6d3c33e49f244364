"""Each channel's bag, with the states that `undo` goes back through."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import upsert
from bot.store.tables import bags
from calculators.arkham.table import TableBag
from calculators.arkham.values import Effect

UNDO_DEPTH = 20


class Bags:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def current(self, channel: int) -> TableBag | None:
        states = await self._connection.scalar(
            select(bags.c.states).where(bags.c.channel_id == channel)
        )
        return _decode(states[-1]) if states else None

    async def lock(self, channel: int) -> list[TableBag | None]:
        """The channel's states, oldest first. Other changes to them wait until this one commits."""
        lock = (
            upsert(self._connection, bags)
            .on_conflict_do_update(
                index_elements=["channel_id"], set_={"channel_id": bags.c.channel_id}
            )
            .returning(bags.c.states)
        )
        states = await self._connection.scalar(lock, {"channel_id": channel, "states": [None]})
        return [_decode(state) for state in states]

    async def save(self, channel: int, history: list[TableBag | None]) -> None:
        here = bags.c.channel_id == channel
        states = [bag and asdict(bag) for bag in history[-UNDO_DEPTH - 1 :]]
        change = update(bags).values(states=states) if any(states) else delete(bags)
        await self._connection.execute(change.where(here))


def _decode(state: dict[str, Any] | None) -> TableBag | None:
    if state is None:
        return None
    values = {symbol: Effect(**effect) for symbol, effect in state["values"].items()}
    return TableBag(state["tokens"], state["sealed"], values)

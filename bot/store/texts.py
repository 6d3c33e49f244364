"""Text that a control's id has no room for, such as a deck list, under the key that the id has."""

from collections.abc import Collection, Mapping
from datetime import UTC, datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import upsert
from bot.store.tables import control_texts

KEPT_FOR = timedelta(days=365)
"""From the last reply that used it."""


class Texts:
    def __init__(self, connection: AsyncConnection) -> None:
        self._connection = connection

    async def find(self, keys: Collection[str]) -> dict[str, str]:
        query = select(control_texts.c.key, control_texts.c.text)
        rows = await self._connection.execute(query.where(control_texts.c.key.in_(keys)))
        return {row.key: row.text for row in rows}

    async def keep(self, user: int, texts: Mapping[str, str]) -> None:
        today = datetime.now(UTC).date()
        await self._connection.execute(
            upsert(self._connection, control_texts).on_conflict_do_update(
                index_elements=["key", "user_id"], set_={"used": today}
            ),
            [
                {"key": key, "user_id": user, "text": text, "used": today}
                for key, text in sorted(texts.items())
            ],
        )
        await self._connection.execute(
            delete(control_texts).where(
                control_texts.c.user_id == user, control_texts.c.used < today - KEPT_FOR
            )
        )

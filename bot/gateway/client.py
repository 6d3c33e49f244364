"""The connection to Discord."""

import logging
from typing import Any

import aiohttp
import discord

from bot.gateway.registration import register
from bot.gateway.responder import Responder
from bot.runtime.settings import Settings
from bot.store.database import Database

log = logging.getLogger(__name__)

_CONNECTIONS = 200
"""A crowd would otherwise open one for each reply, and run out of file descriptors."""


class Client(discord.AutoShardedClient):
    def __init__(self, settings: Settings, database: Database, responder: Responder) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        sharding: dict[str, Any] = {
            "shard_count": settings.shard_count,
            "shard_ids": settings.shard_ids,
        }
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # Each shard's socket takes one of the connections too.
            connector=aiohttp.TCPConnector(limit=_CONNECTIONS + (settings.shard_count or 100)),
            http_trace=_server_error_log(),
            **sharding,
        )
        self._database, self.responder = database, responder

    @property
    def is_serving(self) -> bool:
        expected = len(self.shard_ids or range(self.shard_count or 1))
        connected = sum(not shard.is_closed() for shard in self.shards.values())
        return connected == expected and not self.responder.draining

    async def setup_hook(self) -> None:
        async with self._database.exclusive():
            await register(self)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.responder.handle(interaction)

    async def on_shard_connect(self, shard: int) -> None:
        log.info("Shard %d is connected", shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        if not self.responder.draining:
            log.warning("Shard %d lost the gateway; reconnecting", shard)

    async def on_shard_resumed(self, shard: int) -> None:
        log.info("Shard %d resumed", shard)


def _server_error_log() -> aiohttp.TraceConfig:
    """discord.py logs a 429, but retries a 500 in silence."""

    async def note(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        if end.response.status >= 500:
            log.warning("Discord answered %d; the request is tried again", end.response.status)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(note)
    return trace

"""The real client, workers and store inside simcord's simulated Discord."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import simcord

from bot.core.options import Upload
from bot.gateway.client import Client
from bot.gateway.responder import Responder
from bot.runtime.metrics import Metrics
from bot.runtime.settings import Settings
from bot.runtime.workers import Workers
from bot.store.database import Database
from bot.store.saved import Store
from bot.store.url import parse_url
from bot.terminal.line import parse_line


class Chat:
    def __init__(self, env: simcord.Env, new_client) -> None:
        self.env, self._new_client = env, new_client
        env.backend.bot_user.name = "Oddsmith"
        self.channel = env.create_guild("Card night").create_text_channel("general")
        self.player, self.other = self.member("Player 1"), self.member("Player 2")

    def member(self, name: str) -> simcord.MemberActor:
        return self.env.guild.add_member(self.env.create_user(name))

    async def slash(self, line: str, who=None, **more) -> simcord.InteractionResult:
        command, given = parse_line(line)
        for name, value in given.items():
            if isinstance(value, Upload):
                given[name] = value.name, await value.read()
        return await (who or self.player).slash(self.channel, command.name, **given | more)

    async def restart(self) -> None:
        await self.env.restart_bot(self._new_client())


@asynccontextmanager
async def simulated(url: str) -> AsyncIterator[Chat]:
    database, metrics = await Database.open(parse_url(url)), Metrics()
    workers = Workers(1, metrics)

    def new_client():
        settings = Settings(shard_count=1, shard_ids=None)
        return Client(settings, database, Responder(Store(database), workers, metrics))

    env = simcord.Env(new_client(), settle_timeout=30)  # `simcord.run` can't span a fixture.
    try:
        await workers.start()
        await env.start()
        yield Chat(env, new_client)
        assert not env.errors
    finally:
        await env.shutdown()
        workers.close()
        await database.close()

"""Starting and stopping the bot."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord

from bot.errors import EXIT_BUG, SetupError
from bot.gateway.client import Client
from bot.gateway.responder import Responder
from bot.runtime.card_updates import keep_cards_fresh
from bot.runtime.logs import start_logging
from bot.runtime.metrics import Metrics
from bot.runtime.settings import Settings
from bot.runtime.workers import Workers
from bot.store.database import Database
from bot.store.saved import Store
from bot.store.schema import REVISIONS
from bot.store.upkeep import LOGIN_SECONDS, keep_sweeping
from bot.store.url import describe, parse_url

log = logging.getLogger(__name__)

_REJECTED = "Discord rejected DISCORD_TOKEN. Reset it on the developer portal's Bot page."
_CERTIFICATES = (
    "Python may have no root certificates. With python.org's build for macOS, run "
    "Install Certificates.command in its Applications folder."
)
_NEEDS_SHARDS = 4011
_BAD_SETUP = {
    4004: _REJECTED,
    4010: "Discord rejected the shard. Check SHARD_COUNT and SHARD_IDS.",
    _NEEDS_SHARDS: "This many servers need more shards. Raise SHARD_COUNT, or unset it.",
}


async def serve(settings: Settings) -> None:
    """Runs until SIGTERM or SIGINT, then finishes the replies in flight."""
    async with AsyncExitStack() as stack:
        server = _Server(settings, stack)
        running = asyncio.create_task(server.run())
        for number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows has only Ctrl-C, which cancels us anyway.
                asyncio.get_running_loop().add_signal_handler(number, running.cancel)
        try:
            await running
        except asyncio.CancelledError:
            if server.client:  # The shards read on in tasks of their own.
                await server.client.responder.drain()
        except discord.LoginFailure:
            raise SetupError(_REJECTED) from None
        except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
            if isinstance(error, discord.ConnectionClosed) and error.code in _BAD_SETUP:
                raise SetupError(_BAD_SETUP[error.code]) from None
            log.error("Can't connect to Discord: %s", " ".join(str(error).split()))
            if isinstance(error, aiohttp.ClientConnectorCertificateError):
                log.error(_CERTIFICATES)
            raise SystemExit(EXIT_BUG) from None


class _Server:
    def __init__(self, settings: Settings, stack: AsyncExitStack) -> None:
        self._settings, self._stack = settings, stack
        self._database: Database | None = None
        self.client: Client | None = None

    async def run(self) -> None:
        """Starts each part and connects. Every setting is checked before a login is spent."""
        settings, stack, metrics = self._settings, self._stack, Metrics()
        token = settings.token()
        start_logging(settings.log_level, [token])
        url = parse_url(settings.database)
        if settings.health_port:
            from bot.runtime.health import start_health_server  # Most hosts need no web server.

            address = settings.health_host, settings.health_port
            health = await start_health_server(*address, metrics, self._problem)
            stack.push_async_callback(health.cleanup)
        database = self._database = await Database.open(url, settings.database_wait)
        stack.push_async_callback(database.close)
        workers = Workers(settings.workers, metrics)
        stack.callback(workers.close)
        responder = Responder(Store(database), workers, metrics)
        client = await self._log_in(database, responder)
        state = "migrated to" if database.migrated else "in"
        log.info("Using %s, %s format %s", describe(url), state, REVISIONS[-1])
        invite = f"https://discord.com/oauth2/authorize?client_id={client.application_id}"
        print(f"Add to a server: {invite}&scope=bot+applications.commands&permissions=0")
        print(
            f"Add to your account: {invite}&scope=applications.commands&integration_type=1",
            flush=True,
        )
        await workers.start()
        sys.setswitchinterval(0.001)  # A large import's thread must not hold up the event loop.
        gc.freeze()  # What start-up made lives for ever; scanning it would stall replies.
        stack.callback(asyncio.create_task(keep_sweeping(database)).cancel)
        if settings.card_updates:
            stack.callback(asyncio.create_task(keep_cards_fresh(settings.card_mirror)).cancel)
        while await self._outgrew_shards(client):
            log.warning("Discord needs more shards; asking it how many")
            await asyncio.sleep(LOGIN_SECONDS)
            client = await self._log_in(database, responder)

    async def _log_in(self, database: Database, responder: Responder) -> Client:
        client = Client(self._settings, database, responder)
        self.client = await self._stack.enter_async_context(client)
        await client.login(self._settings.token())
        return client

    async def _outgrew_shards(self, client: Client) -> bool:
        """Serves until the connection ends. True if it only needs Discord's new shard count."""
        try:
            await client.connect()
        except discord.ConnectionClosed as error:
            if error.code == _NEEDS_SHARDS and self._settings.shard_count is None:
                return True
            raise
        return False

    async def _problem(self) -> str | None:
        if not (self.client and self.client.is_serving and self._database):
            return "not connected to Discord"
        return None if await self._database.is_up() else "the database is unreachable or locked"

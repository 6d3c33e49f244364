"""Never spending a day's last logins: Discord resets the token when all 1,000 are gone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

log = logging.getLogger(__name__)

T = TypeVar("T")

LOGIN_RESERVE = 50
_LONGEST_PAUSE = 60


async def wait_for_logins(client: discord.AutoShardedClient, needed: int) -> None:
    while True:
        limits = await with_gateway(client.fetch_session_start_limits)
        if limits.remaining >= LOGIN_RESERVE + needed:
            return
        seconds = max(1, limits.reset_after / 1000)
        log.error("Only %d logins are left today; waiting %d s for more", limits.remaining, seconds)
        await asyncio.sleep(seconds)


async def with_gateway(request: Callable[[], Awaitable[T]]) -> T:
    """Repeats something that asks `/gateway/bot`, until that answers."""
    pause = 1
    while True:
        try:
            return await request()
        except (discord.GatewayNotFound, aiohttp.ClientError) as error:
            cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
            if isinstance(cause, discord.HTTPException) and cause.status == 401:
                raise discord.LoginFailure from None
            words = " ".join(str(cause).split())[:200]
            log.warning("Can't find Discord's gateway (%s); trying again in %d s", words, pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)

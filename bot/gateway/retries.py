"""Trying a reply again, in the time that Discord allows for it.

discord.py waits 1 second after a 500 and 3 after the next, and a 429's whole delay, so a first
response would miss its 3 seconds. It does not try a dropped connection again at all. So a failed
first response is taken from it, through aiohttp's tracing, and tried again here.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

import aiohttp
import discord

log = logging.getLogger(__name__)

Request = Callable[[], Awaitable[object]]

ANSWERED_ALREADY = 40060
_LAST_TRY = 2.3
"""Seconds after an interaction arrives. The rest of its 3 are for the network."""
_FIRST_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.4, 0.4, 0.4)
_LATER_PAUSES = (0.2, 1, 3, 10)
_PASSING = (aiohttp.ClientError, OSError, discord.DiscordServerError)


class _RefusedError(aiohttp.ClientError):
    def __init__(self, status: int, wait: float) -> None:
        problem = "rate limited the reply" if status == 429 else f"answered {status}"
        super().__init__(f"Discord {problem}")
        self.wait = wait


def http_trace() -> aiohttp.TraceConfig:
    async def check(_: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        status = end.response.status
        if end.url.name == "callback" and (status == 429 or status >= 500):
            end.response.close()
            raise _RefusedError(status, _wait_asked(end.response) if status == 429 else 0)
        if status >= 500:  # discord.py logs a 429, but not these.
            log.warning("Discord answered %d", status)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(check)
    return trace


async def send_first(request: Request, arrived: float) -> None:
    """The first response. If a rate limit outlasts it, it gets one try at the last moment."""
    pauses, again = iter(_FIRST_PAUSES), False
    while True:
        try:
            await request()
            return
        except _PASSING as error:
            pause, left = next(pauses, None), arrived + _LAST_TRY - time.monotonic()
            if pause is None or (again and left <= 0):
                raise
            _log_retry(error)
            asked = error.wait if isinstance(error, _RefusedError) else 0
            await asyncio.sleep(min(max(pause, asked), left))
        except discord.HTTPException as error:
            if again and error.code == ANSWERED_ALREADY:  # Only the answer to it was lost.
                return
            raise
        again = True


async def send_later(request: Request) -> None:
    """An edit or a follow-up, which has 15 minutes."""
    for pause in _LATER_PAUSES:
        try:
            await request()
            return
        except _PASSING as error:
            _log_retry(error)
            await asyncio.sleep(pause)
    await request()


def _wait_asked(response: aiohttp.ClientResponse) -> float:
    headers = response.headers
    try:
        return float(headers.get("X-RateLimit-Reset-After") or headers["Retry-After"])
    except (KeyError, ValueError):
        return _LAST_TRY


def _log_retry(error: Exception) -> None:
    """aiohttp's own words can hold the URL, which holds the interaction's token."""
    cause = (
        error if isinstance(error, _RefusedError) else f"A reply failed ({type(error).__name__})"
    )
    log.warning("%s; trying again", cause)

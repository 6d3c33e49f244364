"""The real `oddsmith serve` process, against the loopback stand-in for Discord."""

import asyncio
import sys
from pathlib import Path

import aiohttp
import psutil

from tests.support.standin import Standin
from tests.support.standin.process import until

SCRIPT = str(Path(sys.executable).with_name("oddsmith"))
PNG = b"\x89PNG"


class Discord(Standin):
    def __init__(self):
        super().__init__(timeout=60)

    async def serve(self, **settings):
        return await self.start_bot([SCRIPT, "serve"], {k: str(v) for k, v in settings.items()})

    def burst(self, lines, **place):
        """Sends the lines together, each from a user of its own."""
        asked = (self.slash(line, **{"user": 100 + i} | place) for i, line in enumerate(lines))
        return asyncio.gather(*asked)

    async def redeliver(self):
        (session,) = self._sessions()
        await session.dispatch("INTERACTION_CREATE", session.backlog[-1]["d"])


def has_chart(reply):
    return reply.files.get("chart.png", b"").startswith(PNG)


def workers_of(bot):
    """The children of the fork server."""
    return [worker for child in psutil.Process(bot.pid).children() for worker in child.children()]


async def logged(bot, words):
    """Waits for a line with these words, and gives all such lines."""
    assert await until(lambda: words in bot.log, 30), bot.log
    return [line for line in bot.log.splitlines() if words in line]


async def fetch(port, path):
    async with aiohttp.ClientSession() as http, http.get(f"http://127.0.0.1:{port}{path}") as got:
        return got.status, await got.text()

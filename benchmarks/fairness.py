"""A light question, asked while another player sends the heaviest work eight times."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load import oddsmith
from benchmarks.report import at_most, ms, report
from calculators.arena.files.limits import MAX_FILE_RUNS
from tests.support.standin import Reply, Standin

_HEAVY_PLAYER, _LIGHT_PLAYER = 1, 2
_TIMES = 8
_HEAVIEST = {
    "/draw total": "draw total values:431x +1, 431x +1000 draws:500 deck:1000 base:{n}",
    "/mulligan": (
        "mulligan rules:magic want:30-33 of 55 turn:30 extra_draws:30 mulligans:4 goal:99.{n}%"
    ),
}


async def run() -> None:
    lights = (f"wan s:{s} f:{f}" for s in count(5) for f in range(3, 9))
    with TemporaryDirectory() as folder:
        async with oddsmith() as (discord, _):
            for name, line in _HEAVIEST.items():

                def ask(n: int, line: str = line) -> Awaitable[Reply]:
                    return discord.slash(line.format(n=n), user=_HEAVY_PLAYER)

                await _trial(discord, name, ask, lights)

            def upload(n: int) -> Awaitable[Reply]:
                files = {"file": Path(folder, f"{n}.csv")}
                return discord.slash("arena import format:classic", files=files, user=_HEAVY_PLAYER)

            for n in range(1, _TIMES + 1):
                rows = (f"Mage,{(n + row) % 12},3\n" for row in range(MAX_FILE_RUNS))
                Path(folder, f"{n}.csv").write_text("class,wins,losses\n" + "".join(rows))
            await _trial(discord, "/arena import", upload, lights)


async def _trial(
    discord: Standin, name: str, heavy: Callable[[int], Awaitable[Reply]], lights: Iterator[str]
) -> None:
    """New light questions are asked for as long as the work lasts, and the slowest counts."""
    start = time.monotonic()
    work = asyncio.gather(*map(heavy, range(1, _TIMES + 1)))
    waits = []
    while not work.done():
        reply = await discord.slash(next(lights), user=_LIGHT_PLAYER)
        assert reply.files, reply
        waits.append(reply.total_seconds)
        await asyncio.wait([work], timeout=0.1)
    replies = await work
    assert any(reply.embeds for reply in replies), replies
    took = max(reply.exchange.sent_at + reply.total_seconds for reply in replies) - start
    at_most(f"The slowest new /wan, against eight of {name}", max(waits), took, 0.1)
    report("  its median", f"{ms(median(waits))} over {len(waits)} questions")

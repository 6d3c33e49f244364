"""The real `oddsmith serve` process over a loopback gateway."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil

from benchmarks.databases import ask as run_line
from benchmarks.databases import context_on, databases
from benchmarks.report import at_most, medians, ms, report
from benchmarks.workload import WAN_BAGS, Asking, commands
from bot.core.finishing import finish
from tests.support.served import SCRIPT
from tests.support.standin import Bot, NoReply, Reply, Standin

_CONCURRENCY = 8
_MEMORY_LIMIT = 400
_STORAGE_LIMIT = 2
"""In MB: the cap of 1 on controls' texts, and room for the rest and a day's receipts."""


async def latency() -> None:
    async with oddsmith() as (ours, _), Standin() as theirs:
        baseline = [sys.executable, "-m", "benchmarks.baseline_bot"]
        await theirs.start_bot(baseline, cwd=Path(__file__).parents[1])

        async def both(line: str, their_line: str) -> tuple[float, float]:
            our_reply = await ours.slash(line)
            assert our_reply.files, our_reply
            return our_reply.total_seconds, (await theirs.slash(their_line)).total_seconds

        lines = [f"wan s:{s} f:{f} olive:{olive}" for s, f, olive in WAN_BAGS]
        fresh = [await both(line, line) for line in lines]
        repeated = [await both(lines[0], "noop") for _ in range(500)]
    at_most("A repeated /wan, against a no-op", *medians(repeated), 3)
    at_most("A new /wan, against the baseline's", *medians(fresh), 0.25)


async def crowd() -> None:
    stream = commands(seed=1)
    async with oddsmith() as (discord, bot):
        report("Memory at rest", f"{_memory(bot):.0f} MB")

        async def memory_after(number: int) -> float:
            """The median of five looks near the end, since workers come and go."""
            looks = []
            for part in (number - 100, 25, 25, 25, 25):
                await _steady(discord, islice(stream, part))
                looks.append(_memory(bot))
            return median(looks)

        early, start = await memory_after(500), time.monotonic()
        late = await memory_after(4500)
        rate = 4500 / (time.monotonic() - start)
        result = f"{late / early:.2f} ({late:.0f} MB against {early:.0f} MB)"
        report(
            "Memory after 5,000 commands, against 500", result, "within 15%", late <= early * 1.15
        )
        report(
            f"Steady rate with charts, {_CONCURRENCY} at a time", f"{rate:.0f} commands a second"
        )
        await _burst(discord, list(islice(stream, 200)), 0, "all, with charts")
        await _burst(discord, list(islice(stream, 2000)), 5, "all")
        await _burst(discord, list(islice(stream, 2000)), 0, "")
        await asyncio.sleep(1)  # The bot frees memory only once its last reply has been taken.
        after = _memory(bot)
        report(
            "Memory after the bursts",
            f"{after:.0f} MB",
            f"under {_MEMORY_LIMIT}",
            after < _MEMORY_LIMIT,
        )


async def storage(times: int = 10_000) -> None:
    """Every tenth of one player's commands asks about a new 5 KB list, with new groups."""
    others = cycle(["arena log wins:3", "bag set bag:notz", "bag add tokens:bless", "arena undo"])
    with databases() as (folder, engines):
        async with context_on(engines["SQLite"]()) as terminal:
            for n in range(times):
                context = replace(terminal, interaction=n + 1, wants_json=False)
                tags = " ".join(f"#list{n}tag{i}" for i in range(6))
                cards = f"1 Mountain {tags}\n1 Relentless Rats {tags}\n" * 30
                asking = f"mulligan rules:magic deck:{cards} groups:g{n} = Mountain want:g{n}"
                await finish(await run_line(next(others) if n % 10 else asking, context), context)
        size = sum(file.stat().st_size for file in folder.iterdir()) / 1e6
    what = f"The database after {times:,} commands from one player"
    report(what, f"{size:.1f} MB", f"under {_STORAGE_LIMIT}", size < _STORAGE_LIMIT)


@asynccontextmanager
async def oddsmith(workers: int = 2) -> AsyncIterator[tuple[Standin, Bot]]:
    with TemporaryDirectory() as folder:
        async with Standin(timeout=300) as discord:
            settings = {"DATABASE_URL": f"sqlite:///{folder}/bench.db", "WORKERS": str(workers)}
            yield discord, await discord.start_bot([SCRIPT, "serve"], settings, folder)


async def _send(discord: Standin, ask: Asking) -> Reply | None:
    try:
        return await discord.slash(ask.line, user=ask.user, guild=ask.user % 97, channel=ask.user)
    except NoReply:
        return None


async def _steady(discord: Standin, asks: Iterator[Asking]) -> None:
    async def one_at_a_time() -> None:
        for ask in asks:
            reply = await _send(discord, ask)
            if not (reply and reply.embeds) or (ask.has_chart and "chart.png" not in reply.files):
                raise AssertionError(f"{ask.line} got {reply}")

    await asyncio.gather(*(one_at_a_time() for _ in range(_CONCURRENCY)))


async def _burst(discord: Standin, asks: Sequence[Asking], seconds: float, target: str) -> None:
    violations, start = len(discord.violations), time.monotonic()
    tasks = []
    for i, ask in enumerate(asks):
        if (wait := start + seconds * 0.98 * i / len(asks) - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        tasks.append(asyncio.create_task(_send(discord, ask)))
    replies = [(ask, r) for ask, r in zip(asks, await asyncio.gather(*tasks), strict=True) if r]
    answered = sum(bool(reply.embeds) for _, reply in replies)
    bare = [reply for ask, reply in replies if ask.has_chart and "chart.png" not in reply.files]
    told = sum("without its chart" in reply.text for reply in bare)
    acks = [reply.ack_seconds for _, reply in replies]
    sent = max(reply.exchange.sent_at for _, reply in replies) - start
    took = time.monotonic() - start
    met = answered == len(asks) and told == len(bare) and len(discord.violations) == violations
    report(
        f"{len(asks):,} commands {f'within {seconds} s' if seconds else 'at once'}",
        f"sent in {sent:.1f} s; {len(replies):,} acknowledged (median {ms(median(acks))}, slowest "
        f"{ms(max(acks))}); {answered:,} answered, the last after {took:.1f} s; "
        f"{len(bare):,} charts shed, {told:,} saying so",
        target,
        not target or (met and not (bare and "charts" in target)),
    )


def _memory(bot: Bot) -> float:
    """The proportional set size of the whole process tree, in MB."""
    root, total = psutil.Process(bot.pid), 0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1e6

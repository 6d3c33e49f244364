"""The store as it grows: other players' runs, and larger imports."""

import random
import tracemalloc
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from pathlib import Path

from sqlalchemy import text

from benchmarks.databases import ask, context_on, databases
from benchmarks.report import at_most, awaited, medians, report
from bot.core.context import Context
from calculators.arena.classes import CLASSES

_OTHERS = """
INSERT INTO runs (user_id, number, format, wins, losses, status, hero, games, key, source)
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999)
SELECT 100 + i % 20000, 1 + i / 20000, 'classic', i % 12, 3, 'finished', 'Mage', '', 'k', '' FROM n
"""
_LINEAR = 12.5
"""Ten times the runs, and a quarter more for noise."""


async def run() -> None:
    with databases() as (folder, engines):
        for name, new_url in engines.items():
            async with context_on(new_url()) as alone, context_on(new_url()) as crowded:
                await _stats(name, alone, crowded, _sheet(folder, 100))
                await _imports(name, alone, _sheet(folder, 2000), _sheet(folder, 20_000))


async def _stats(name: str, alone: Context, crowded: Context, import_line: str) -> None:
    async with (await crowded.services.store()).database.change() as connection:
        await connection.execute(text(_OTHERS))
    for context in (alone, crowded):
        await ask(import_line, context)
    rounds = [
        (await awaited(ask("arena stats", crowded)), await awaited(ask("arena stats", alone)))
        for _ in range(40)
    ]
    at_most(f"{name}: stats beside a million other runs, against none", *medians(rounds), 2)


async def _imports(name: str, context: Context, small: str, large: str) -> None:
    users, peaks = count(2), []

    async def seconds(line: str) -> float:
        return await awaited(ask(line, replace(context, user=next(users))))

    rounds = [(await seconds(large), await seconds(small)) for _ in range(7)]
    at_most(f"{name}: time to import 20,000 runs, against 2,000", *medians(rounds), _LINEAR)
    for line in (small, large):
        tracemalloc.start()
        await seconds(line)
        peaks.append(tracemalloc.get_traced_memory()[1] / 2**20)
        tracemalloc.stop()
    growth = peaks[1] / peaks[0]
    result = f"{growth:.2f} ({peaks[1]:.1f} MB against {peaks[0]:.1f} MB)"
    report(f"{name}: peak memory for the same", result, f"at most {_LINEAR}", growth <= _LINEAR)


def _sheet(folder: Path, runs: int) -> str:
    """Writes a sheet, and gives the command that imports it."""
    rng, path = random.Random(runs), folder / f"{runs}.csv"
    rows = (
        f"{date(2015, 1, 1) + timedelta(i // 6)},{rng.choice(CLASSES)},{rng.randrange(12)},3,50"
        for i in range(runs)
    )
    path.write_text("\n".join(["Date,Class,Wins,Losses,Gold", *rows]))
    return f"arena import file:{path} format:classic"

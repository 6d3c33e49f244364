"""`make fuzz`: looks for crashes, and for time that grows faster than the text.

    python -m scripts.fuzz [--rounds N] [--seed N] [WORD ...]

With words, it tries only the targets whose names have one of them.
"""

import argparse
import asyncio
import random
import sys
import time
import traceback
from collections.abc import AsyncIterator
from tempfile import TemporaryDirectory
from typing import Any

from tests.support.fuzz import targets, texts

_LONGER = 4
_WORST_RATIO = 8
"""Four times the text takes 4 times as long if the time is linear, and 16 if it is quadratic."""
_NOTICEABLE_SECONDS = 0.03
_SLIPS_PER_STRETCH = 4


async def _seconds(target: Any, text: str) -> float:
    start = time.process_time()
    await target.answers(text)
    return time.process_time() - start


async def _growth(target: Any, stretch: tuple[str, str, str]) -> str:
    """Says so if the time grows too fast, by the best of three tries."""
    short, long = (texts.of_length(stretch, target.longest // n) for n in (_LONGER, 1))
    if len(long) < 1000 or await _seconds(target, long) < _NOTICEABLE_SECONDS:
        return ""
    quick, slow = [min([await _seconds(target, t) for _ in range(3)]) for t in (short, long)]
    if slow < _NOTICEABLE_SECONDS or slow < _WORST_RATIO * quick:
        return ""
    start, unit, end = stretch
    return (
        f"{slow / quick:.0f} times as long ({slow:.2f} s) for {_LONGER} times the text: "
        f"{start[-60:]!r} + {unit!r} * n + {end[:40]!r}"
    )


async def _findings(target: Any, rng: random.Random, rounds: int) -> AsyncIterator[str]:
    """Each place of a crash once, and the first slow text."""
    places, slow = set(), ""
    for _ in range(rounds):
        stretch = texts.stretched(rng, target.seeds)
        tried = [texts.slipped(rng, target.seeds) for _ in range(_SLIPS_PER_STRETCH)]
        try:
            for text in tried:
                await target.answers(text)
            text = texts.of_length(stretch, target.longest)
            if not slow and (slow := await _growth(target, stretch)):
                yield slow
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            frame = [frame for frame in frames if "site-packages" not in frame.filename][-1]
            if (place := f"{frame.filename}:{frame.lineno}") not in places:
                places.add(place)
                yield f"{repr(error)[:200]} at {place}, for {text[:400]!r}"


async def _fuzz(words: list[str], rounds: int, seed: int) -> int:
    faults = 0
    with TemporaryDirectory() as folder:
        async with targets.targets(f"sqlite:///{folder}/fuzz.db") as found:
            chosen = [t for t in found if not words or any(word in t.name for word in words)]
            for target in chosen:
                async for finding in _findings(
                    target, random.Random(f"{seed}{target.name}"), rounds
                ):
                    print(f"{target.name}: {finding}", flush=True)
                    faults += 1
    print(f"{faults} faults in {len(chosen)} targets, with --seed {seed} --rounds {rounds}.")
    return faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    asked = parser.parse_args()
    sys.exit(1 if asyncio.run(_fuzz(asked.words, asked.rounds, asked.seed)) else 0)

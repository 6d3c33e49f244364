"""Timing things side by side, and printing the result against its target."""

import time
from collections.abc import Awaitable, Callable
from statistics import median

MISSED: list[str] = []


def report(what: str, result: str, target: str = "", met: bool = True) -> None:
    verdict = f"  [{target}: {'met' if met else 'MISSED'}]" if target else ""
    print(f"  {what}: {result}{verdict}", flush=True)
    if not met:
        MISSED.append(what)


def at_most(what: str, ours: float, theirs: float, limit: float) -> None:
    ratio = ours / theirs
    report(
        what, f"{ratio:.2f} ({ms(ours)} against {ms(theirs)})", f"at most {limit:g}", ratio <= limit
    )


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 0}f} ms"


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


async def awaited(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


def medians(rounds: list[tuple[float, float]]) -> tuple[float, float]:
    """Each round times both sides in turn, so that a noisy machine slows them alike."""
    return median(first for first, _ in rounds), median(second for _, second in rounds)

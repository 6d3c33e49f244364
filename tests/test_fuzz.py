"""The short, seeded run of the fuzzer. `make fuzz` is the long one, which also uses a clock."""

import os
import random
import re
from collections import Counter

import pytest

from bot.core.options import MAX_TEXT
from tests.support.fuzz.patterns import slow_text, watched
from tests.support.fuzz.targets import targets
from tests.support.fuzz.texts import of_length, slipped, stretched

LENGTHS = (250, 1000)


async def test_no_text_crashes_a_reader_or_makes_its_work_outgrow_the_text():
    """One test, because finding the targets takes as long as trying them."""
    answered, patterns, measured, slow = Counter(), set(), set(), []
    async with targets(os.environ["DATABASE_URL"]) as found:
        assert [target.name for target in found if not target.seeds] == [], "Add to fuzz/seeds.py."
        for target in found:
            rng = random.Random(target.name)
            for _ in range(3):
                answered[await target.answers(slipped(rng, target.seeds))] += 1
            if (alike := (target.name.split()[-1], *target.seeds)) in measured:
                continue  # The same option of another command.
            measured.add(alike)
            is_file = target.longest > MAX_TEXT
            for text in target.seeds if is_file else target.seeds[-1:]:
                usual = await calls(target, text, patterns)
            if target.longest >= 1000:
                stretch = stretched(rng, target.seeds)
                short, long = [
                    await calls(target, of_length(stretch, n), patterns) for n in LENGTHS
                ]
                if long > 8 * max(usual, short) + 10_000:
                    slow.append(f"{target.name}: {stretch}")
    for pattern, method in patterns:
        if text := slow_text(pattern, method):
            slow.append(f"{pattern.pattern} on {text}")
    assert not slow, "\n".join(slow)
    assert len(patterns) > 30
    assert min(answered[True], answered[False]) > answered.total() / 5


async def calls(target, text, patterns):
    with watched() as seen:
        await target.answers(text)
    patterns |= seen.patterns
    return seen.calls


@pytest.mark.parametrize(
    ("pattern", "method", "slow"),
    [
        (r"(a+)+b", "fullmatch", True),
        (r"\d*\d*x", "fullmatch", True),
        (r"(\w+ ?)*-", "fullmatch", True),
        (r"(.*?)\s*(\d+)", "fullmatch", True),
        (r" *-", "search", True),
        (r"\(.*\)", "search", True),
        (r"a(?=.*b)", "search", True),
        (r" *-", "fullmatch", False),
        (r"(?<! ) *-", "search", False),
        (r"(a++)+b", "fullmatch", False),
        (r"a(.*b)?", "search", False),
        (r"a(.*b)?", "findall", True),
        (r"\w+|\W", "search", False),
        (r"[a-z]{1,20}:", "search", False),
    ],
)
def test_slow_patterns_are_told_from_quick_ones(pattern, method, slow):
    assert bool(slow_text(re.compile(pattern), method)) == slow

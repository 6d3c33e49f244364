"""The short, seeded run of the fuzzer. `make fuzz` is the long one, which also uses a clock."""

import os
import random
import re
from collections import Counter

import pytest

from tests.support.fuzz.patterns import slow_text, watched
from tests.support.fuzz.targets import targets
from tests.support.fuzz.texts import of_length, slipped, stretched


@pytest.fixture
async def found():
    async with targets(os.environ["DATABASE_URL"]) as found:
        assert [target.name for target in found if not target.seeds] == [], "Add to fuzz/seeds.py."
        yield found


async def test_spoiled_text_is_answered_or_refused(found):
    answered = Counter()
    for target in found:
        rng = random.Random(target.name)
        for _ in range(6):
            answered[await target.answers(slipped(rng, target.seeds))] += 1
    assert min(answered[True], answered[False]) > answered.total() / 5


async def test_neither_our_calls_nor_our_patterns_grow_faster_than_the_text(found):
    patterns, slow = set(), []
    for target in found:
        stretch, calls = stretched(random.Random(target.name), target.seeds), []
        for text in (*target.seeds[-3:], of_length(stretch, 1000), of_length(stretch, 4000)):
            with watched() as seen:
                await target.answers(text)
            patterns |= seen.patterns
            calls.append(seen.calls)
        if calls[-1] > 8 * max(calls[:-1]) + 20_000:
            slow.append(f"{target.name}: {stretch}")
    assert len(patterns) > 30
    for pattern, searched in patterns:
        if text := slow_text(pattern, searched):
            slow.append(f"{pattern.pattern} on {text}")
    assert not slow, "\n".join(slow)


@pytest.mark.parametrize(
    ("pattern", "searched", "slow"),
    [
        (r"(a+)+b", False, True),
        (r"\d*\d*x", False, True),
        (r"(\w+ ?)*-", False, True),
        (r"(.*?)\s*(\d+)", False, True),
        (r" *-", True, True),
        (r"\(.*\)", True, True),
        (r"a(?=.*b)", True, True),
        (r" *-", False, False),
        (r"(?<! ) *-", True, False),
        (r"(a++)+b", False, False),
        (r"\w+|\W", True, False),
        (r"[a-z]{1,20}:", True, False),
    ],
)
def test_slow_patterns_are_told_from_quick_ones(pattern, searched, slow):
    assert bool(slow_text(re.compile(pattern), searched)) == slow

"""Average wins a run, as players type them."""

import re
from fractions import Fraction
from typing import NamedTuple

from calculators.arena.formats import Format
from calculators.errors import InputError, quote
from calculators.text import count, tidy

_AVERAGE = re.compile(r"([0-9]{0,6})(?:[.,]([0-9]{0,20}))?(?: ?wins?)?")


class Average(NamedTuple):
    value: Fraction
    decimals: int

    def __str__(self) -> str:
        return f"{float(self.value):.{min(self.decimals, 6)}f}"


def parse_average(text: str, format: Format) -> Average:
    match = _AVERAGE.fullmatch(tidy(text))
    if not match or not (match[1] or match[2]):
        raise InputError(
            f"average can't be {quote(text)}. Write wins a run, from 0 to {format.wins}, "
            f"such as {format.wins * 0.375:.1f}."
        )
    decimals = match[2] or ""
    average = Average(Fraction(int(match[1] + decimals), 10 ** len(decimals)), len(decimals))
    if average.value > format.wins:
        raise InputError(
            f"average can't be {quote(text)}: {format.name} runs end at "
            f"{count(format.wins, 'win')}. Give wins a run, or another format."
        )
    return average


def total_wins(average: Average, runs: int) -> int:
    """The whole number of wins nearest to the average, which may be rounded as trackers show it."""
    total = round(average.value * runs)
    gap = Fraction(total, runs) - average.value
    unit = Fraction(1, 10 ** min(average.decimals, 9))  # A spreadsheet's last digits are noise.
    rounded = abs(gap) <= unit / 2
    cut_short = average.decimals >= 2 and 0 < gap < unit
    if not (rounded or cut_short):
        below = int(average.value * runs)
        nearest = " and ".join(
            f"{count(wins, 'win')} would be {wins / runs:.{max(2, min(average.decimals, 6))}f}"
            for wins in (below, below + 1)
        )
        raise InputError(
            f"{count(runs, 'run')} can't average {average} wins: {nearest}. "
            "Check average and count."
        )
    return total

"""An exact distribution over whole numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate


@dataclass(frozen=True, slots=True)
class Distribution:
    chances: dict[int, Fraction]
    """Each value and its chance, in rising order of value."""

    @classmethod
    def of(cls, ways: Mapping[int, int]) -> "Distribution":
        total = sum(ways.values())
        return cls({value: Fraction(ways[value], total) for value in sorted(ways)})

    @property
    def mean(self) -> Fraction:
        return sum((value * p for value, p in self.chances.items()), Fraction(0))

    def exactly(self, value: int) -> Fraction:
        return self.chances.get(value, Fraction(0))

    def at_least(self, value: int) -> Fraction:
        return sum((p for other, p in self.chances.items() if other >= value), Fraction(0))

    def at_most(self, value: int) -> Fraction:
        return 1 - self.at_least(value + 1)

    def quantile(self, chance: Fraction) -> int:
        """The smallest value that is not passed, with at least this chance."""
        running = zip(self.chances, accumulate(self.chances.values()), strict=True)
        return next(value for value, so_far in running if so_far >= chance)

"""Counting the ways in which pending reveals can end, with no limit on a chain's length.

A token that reveals another is a link; any other token is an end. With `m` reveals pending in a
bag of `n`, drawing stops at the m-th end. One set of `k` links and one ordered list of `m` ends
come up in C(k + m - 1, k) * k! * (n - m - k)! of the bag's n! orders. That depends on `k` alone,
so the links are counted by a generating function and the ends separately.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import comb, factorial, prod
from typing import NamedTuple

from calculators.errors import check_work

WORK_LIMIT = 1_500_000


class TokenKind(NamedTuple):
    """Tokens that act alike in a test."""

    modifier: int = 0
    redraw: bool = False
    fails: bool = False
    passes: bool = False
    frost: bool = False
    auto_fail: bool = False


Totals = dict[tuple[int, int], int]
"""(tokens that pass, sum of modifiers) to a number of ways."""
Removed = tuple[int, ...]
"""Tokens out of the bag, as sorted indexes of their kinds."""


@dataclass(frozen=True, slots=True, eq=False)
class Tail:
    """The number of ways to reach at least each total."""

    totals: list[int]
    ways: list[int]

    @classmethod
    def of(cls, ways: dict[int, int]) -> "Tail":
        totals = sorted(ways)
        return cls(totals, list(accumulate((ways[t] for t in reversed(totals)), initial=0))[::-1])

    def at_least(self, total: float) -> int:
        return self.ways[bisect_left(self.totals, total)]


class Chains:
    """The chains of one bag, after a helper has taken `revealed` tokens out of it."""

    def __init__(self, kinds: Sequence[TokenKind], counts: Sequence[int], revealed: int) -> None:
        check_work(
            _work({k: n for k, n in zip(kinds, counts, strict=True) if k.redraw}, revealed),
            WORK_LIMIT,
            fix="Use fewer symbols that redraw, or leave out the helper.",
        )
        self._kinds, self._counts, self._revealed = kinds, counts, revealed
        self._size = sum(counts) - revealed
        self._ends = sum(n for kind, n in zip(kinds, counts, strict=True) if not kind.redraw)
        self._subsets: dict[Removed, list[Totals]] = {}
        self._links: dict[tuple[Removed, int, int, bool], tuple[Tail, Tail]] = {}
        self._endings: dict[tuple[Removed, int], Totals] = {}
        self.orders = factorial(self._size)

    def outcomes(self, removed: Removed, pending: int, frost: bool) -> tuple[Totals, Tail, Tail]:
        """The ends, and the links without and with a pass. Each pair of them is one outcome."""
        ends_out = tuple(i for i in removed if not self._kinds[i].redraw)
        links_out = tuple(i for i in removed if self._kinds[i].redraw)
        ends = min(pending, self._ends - len(ends_out))
        key = (links_out, pending, ends, frost)
        if key not in self._links:
            self._links[key] = self._count_links(*key)
        return self._count_ends(ends_out, ends), *self._links[key]

    def _count_ends(self, removed: Removed, number: int) -> Totals:
        if number == 0:
            return {(0, 0): 1}
        if (removed, number) in self._endings:
            return self._endings[removed, number]
        ways = self._endings[removed, number] = defaultdict(int)
        for i, kind in enumerate(self._kinds):
            if not (kind.redraw or kind.fails) and (left := self._counts[i] - removed.count(i)):
                rest = tuple(sorted((*removed, i))) if number > 1 else ()
                for (passes, total), n in self._count_ends(rest, number - 1).items():
                    ways[passes + kind.passes, total + kind.modifier] += left * n
        return ways

    def _count_links(
        self, removed: Removed, pending: int, ends: int, frost_seen: bool
    ) -> tuple[Tail, Tail]:
        frosts = [i for i, kind in enumerate(self._kinds) if kind.frost]
        frost_left = sum(self._counts[i] - removed.count(i) for i in frosts)
        subsets = self._subsets_without(tuple(i for i in removed if i not in frosts))

        def orders(k: int) -> int:
            if ends < pending:  # The bag runs out, so every link comes up.
                return self.orders // factorial(ends) if k == self._size - ends else 0
            return comb(k + ends - 1, k) * factorial(k) * factorial(self._size - ends - k)

        ways: tuple[dict[int, int], dict[int, int]] = defaultdict(int), defaultdict(int)
        # A second frost fails, so only chains with at most one in all are counted.
        for frost in range(2 if frost_left and not frost_seen else 1):
            for k, totals in enumerate(subsets):
                weight = orders(k + frost) * frost_left**frost
                for (passes, total), n in totals.items():
                    ways[passes > 0][total - frost] += n * weight
        return Tail.of(ways[0]), Tail.of(ways[1])

    def _subsets_without(self, removed: Removed) -> list[Totals]:
        """The sets of links other than frost, by size: the product of (1 + y * z^modifier)."""
        if removed in self._subsets:
            return self._subsets[removed]
        if removed:
            whole = self._subsets_without(removed[:-1])
            subsets = whole[:1]
            for totals in whole[1:-1]:  # Long division by the removed token's factor.
                subsets.append(_shifted(totals, subsets[-1], self._kinds[removed[-1]], -1))
        else:
            subsets = [{(0, 0): 1}]
            for kind, copies in zip(self._kinds, self._counts, strict=True):
                for _ in range(copies if kind.redraw and not kind.frost else 0):
                    pairs = zip([*subsets, {}], [{}, *subsets], strict=True)
                    subsets = [_shifted(same, fewer, kind, 1) for same, fewer in pairs]
        if len(removed) < self._revealed:  # The others are most of them, and are used once.
            self._subsets[removed] = subsets
        return subsets


def _shifted(totals: Totals, fewer: Totals, kind: TokenKind, sign: int) -> Totals:
    """`totals` plus or minus the sets in `fewer` with one more token of this kind."""
    result = dict(totals)
    for (passes, total), n in fewer.items():
        key = passes + kind.passes, total + kind.modifier
        result[key] = result.get(key, 0) + sign * n
        if not result[key]:
            del result[key]
    return result


def _work(links: dict[TokenKind, int], revealed: int) -> int:
    """A bound on the generating function's terms, times the passes that are made over them."""
    counted = {kind: n for kind, n in links.items() if not kind.frost}
    modifiers = sorted(kind.modifier for kind, n in counted.items() for _ in range(n))
    spreads = (sum(modifiers[-k:]) - sum(modifiers[:k]) + 1 for k in range(1, len(modifiers) + 1))
    passing = sum(n for kind, n in counted.items() if kind.passes)
    terms = min(prod(n + 1 for n in counted.values()), sum(spreads) * (passing + 1))
    return terms * (comb(len(links) + revealed, revealed) + len(modifiers))

"""Counting the ways in which pending reveals can end, when no choice is left to make.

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
from operator import mul

from calculators.arkham.kinds import (
    FAILS,
    FROST,
    WATCHED,
    Kept,
    Removed,
    TokenKind,
    Trial,
    marks_among,
)
from calculators.arkham.lanes import Lanes
from calculators.errors import check_work

WORK_LIMIT = 1_500_000

Totals = dict[tuple[int, int], int]
"""(marks, sum of modifiers) to a number of ways."""


@dataclass(frozen=True, slots=True)
class _Tail:
    """The number of ways to reach at least each total."""

    totals: list[int]
    ways: list[int]

    @classmethod
    def of(cls, ways: dict[int, int]) -> "_Tail":
        totals = sorted(ways)
        return cls(totals, list(accumulate((ways[t] for t in reversed(totals)), initial=0))[::-1])

    def at_least(self, total: float) -> int:
        return self.ways[bisect_left(self.totals, total)]


@dataclass(frozen=True, slots=True)
class _Links:
    """Every set of links that can come up, by its marks."""

    tails: dict[int, _Tail]
    rows: dict[tuple[int, int], int]
    """The ways to pass at each skill, for the marks and total of the other tokens. Many draws
    share these, so this is where the time is saved."""


class Chains:
    """Counts, for each skill at once, the orders of the rest of the bag that pass."""

    def __init__(self, trial: Trial, skills: Sequence[int]) -> None:
        self._trial, self._skills = trial, skills
        # Whether a watched token comes up is counted apart, so it need not split the terms here.
        self._kinds = [kind._replace(marks=kind.marks & ~WATCHED) for kind in trial.kinds]
        self._counts = trial.counts
        links = [(k, n) for k, n in zip(self._kinds, self._counts, strict=True) if k.link]
        check_work(
            _work(links, max(1, trial.revealed)),
            WORK_LIMIT,
            fix="Use fewer symbols that redraw, or leave out the helper.",
        )
        self._size = sum(self._counts) - trial.revealed
        self._ends = sum(self._counts) - sum(copies for _, copies in links)
        self._first_link = len(self._kinds) - len(links)
        self._frosts = [i for i, kind in enumerate(self._kinds) if kind.marks & FROST]
        self._subsets: dict[Removed, list[Totals]] = {}
        self._links: dict[tuple[Removed, int, int, bool], _Links] = {}
        self._endings: dict[tuple[Removed, int], Totals] = {}
        self._unwatched: dict[tuple[int, ...], int] = {}
        self.scale = factorial(self._size)
        self._lanes = Lanes(len(skills), self.scale)

    def scores(self, draw: Removed, kept: Kept) -> list[int]:
        passing = self._passing(draw, kept)
        if not self._trial.watch:
            return passing
        unwatched = 0 if kept.seen & WATCHED else self._count_unwatched(draw, kept)
        return [ways * (self.scale + 1) + unwatched for ways in passing]

    def _passing(self, draw: Removed, kept: Kept) -> list[int]:
        if not kept.pending or kept.seen & FAILS:
            least = self._trial.need(kept.seen) - kept.modifier
            return [self.scale if skill >= least else 0 for skill in self._skills]
        first_link = bisect_left(draw, self._first_link)
        ends_out, links_out = draw[:first_link], draw[first_link:]
        number = min(kept.pending, self._ends - len(ends_out))
        key = (links_out, kept.pending, number, bool(kept.seen & FROST))
        if key not in self._links:
            self._links[key] = self._count_links(*key)
        links, ends = self._links[key], self._count_ends(ends_out, number)
        rows = [self._row(links, kept.seen | seen, kept.modifier + total) for seen, total in ends]
        row = sum(map(mul, ends.values(), rows))
        return self._lanes.numbers(row)

    def _row(self, links: _Links, seen: int, total: int) -> int:
        if (seen, total) not in links.rows:
            needs = [(t, self._trial.need(seen | more) - total) for more, t in links.tails.items()]
            links.rows[seen, total] = sum(
                self._lanes.row([tail.at_least(need - skill) for skill in self._skills])
                for tail, need in needs
            )
        return links.rows[seen, total]

    def _count_ends(self, removed: Removed, number: int) -> Totals:
        if number == 0:
            return {(0, 0): 1}
        if (removed, number) in self._endings:
            return self._endings[removed, number]
        ways = self._endings[removed, number] = defaultdict(int)
        for i, kind in enumerate(self._kinds):
            left = self._counts[i] - removed.count(i)
            if left and not kind.link and not kind.marks & FAILS:
                rest = tuple(sorted((*removed, i))) if number > 1 else ()
                for (seen, total), n in self._count_ends(rest, number - 1).items():
                    ways[seen | kind.marks, total + kind.modifier] += left * n
        return ways

    def _count_links(self, removed: Removed, pending: int, ends: int, frost_seen: bool) -> _Links:
        def orders(k: int) -> int:
            if ends < pending:  # The bag runs out, so every link comes up.
                return self.scale // factorial(ends) if k == self._size - ends else 0
            return comb(k + ends - 1, k) * factorial(k) * factorial(self._size - ends - k)

        subsets = self._subsets_without(tuple(i for i in removed if i not in self._frosts))
        # A second frost fails, so only chains with at most one in all are counted.
        frosts = [(0, 1, 0, 0)]  # Tokens, ways, marks and modifier.
        for i in self._frosts:
            if (left := self._counts[i] - removed.count(i)) and not frost_seen:
                frosts.append((1, left, self._kinds[i].marks, self._kinds[i].modifier))
        ways: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for frost, copies, marks, modifier in frosts:
            for k, totals in enumerate(subsets):
                weight = orders(k + frost) * copies
                for (counts, total), n in totals.items():
                    ways[marks_among(counts) | marks][total + modifier] += n * weight
        return _Links({seen: _Tail.of(totals) for seen, totals in ways.items()}, {})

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
                for _ in range(copies if kind.link and not kind.marks & FROST else 0):
                    pairs = zip([*subsets, {}], [{}, *subsets], strict=True)
                    subsets = [_shifted(same, fewer, kind, 1) for same, fewer in pairs]
        if len(removed) < self._trial.revealed:  # The others are most of them, and are used once.
            self._subsets[removed] = subsets
        return subsets

    def _count_unwatched(self, draw: Removed, kept: Kept) -> int:
        """The orders in which the test ends with no watched token. Plain links can't change it."""
        ends = frosts = watched = 0
        for i, kind in enumerate(self._trial.kinds):
            left = self._counts[i] - draw.count(i)
            if kind.marks & WATCHED:
                watched += left
            elif kind.marks & FROST:
                frosts += left
            elif not kind.link:
                ends += left
        frosts_to_end = 1 if kept.seen & FROST else 2
        orders = self._escapes(ends, frosts, watched, kept.pending, frosts_to_end)
        return orders * self.scale // factorial(ends + frosts + watched)

    def _escapes(self, ends: int, frosts: int, watched: int, pending: int, cold: int) -> int:
        """The orders with `pending` ends, or `cold` frosts, before any watched token."""
        if not (pending and cold and watched):
            return factorial(ends + frosts + watched)
        key = ends, frosts, watched, pending, cold
        if key not in self._unwatched:
            orders = 0
            if ends:
                orders += ends * self._escapes(ends - 1, frosts, watched, pending - 1, cold)
            if frosts:
                orders += frosts * self._escapes(ends, frosts - 1, watched, pending, cold - 1)
            self._unwatched[key] = orders
        return self._unwatched[key]


def _shifted(totals: Totals, fewer: Totals, kind: TokenKind, sign: int) -> Totals:
    """`totals` plus or minus the sets in `fewer` with one more token of this kind."""
    result = dict(totals)
    for (counts, total), n in fewer.items():
        key = counts + kind.marks, total + kind.modifier
        result[key] = result.get(key, 0) + sign * n
        if not result[key]:
            del result[key]
    return result


def _work(links: list[tuple[TokenKind, int]], revealed: int) -> int:
    """A bound on the generating function's terms, times the passes that are made over them."""
    counted = [(kind, n) for kind, n in links if not kind.marks & FROST]
    modifiers = sorted(kind.modifier for kind, n in counted for _ in range(n))
    spreads = (sum(modifiers[-k:]) - sum(modifiers[:k]) + 1 for k in range(1, len(modifiers) + 1))
    marked: dict[int, int] = defaultdict(int)
    for kind, n in counted:
        marked[kind.marks] += n
    splits = prod(n + 1 for marks, n in marked.items() if marks)
    terms = min(prod(n + 1 for _, n in counted), sum(spreads) * splits)
    return terms * (comb(len(links) + revealed, revealed) + len(modifiers))

"""The best counts for a number of slots, and the fewest cards that reach a chance.

Every count is either tried or shown to lose, by two facts. A piece that is wanted with no upper
limit is never worse for another copy. And no goal is likelier than some of its pieces alone.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, islice
from math import prod

from calculators.decks.mulligan.goal import Counts
from calculators.decks.tuning.decks import Decks, too_many
from calculators.errors import InputError

_MOST_LISTED = 40_000
_FIX = "Try fewer pieces, fewer slots, or one seat with going."


@dataclass(frozen=True, slots=True)
class Best:
    counts: Counts
    p: Fraction
    reached: bool
    """Whether the target is. If not, or with none, these are the best counts to be had."""


def best_counts(decks: Decks, slots: int | None = None, target: Fraction | None = None) -> Best:
    """At a tie, fewer cards win; then the greater chance; then the smaller change.

    The pieces must share no card.
    """
    assert not decks.shared_kinds
    search = _Search(decks, decks.room if slots is None else slots)
    seed = search.guess(target)
    bar = search.chance(seed)
    if target is not None and bar >= target:
        tried = search.fullest(sum(seed), target)
    else:
        tried = search.fullest(search.slots, bar)
    top = max(map(search.chance, tried))
    reached = target is not None and top >= target
    winners = search.thinned(tried, target if target is not None and reached else top)

    def rank(counts: Counts) -> tuple[int, Fraction, int]:
        moved = sum(abs(n - now) for n, now in zip(counts, decks.today, strict=True))
        return sum(counts), -search.chance(counts), moved

    best = min(sorted(winners, reverse=True), key=rank)
    return Best(best, search.chance(best), reached)


class _Search:
    def __init__(self, decks: Decks, slots: int) -> None:
        self._decks, self.slots = decks, slots
        self._ranges = list(decks.ranges)
        self._rising: list[int] = []
        """The pieces that are never worse for another copy."""
        for piece, allowed in enumerate(decks.ranges):
            needs = decks.needs_of(piece)
            if decks.changes_the_deal(piece):
                continue
            if all(need.most is None for need in needs):
                self._rising.append(piece)
            elif not any(need.least for need in needs):
                self._ranges[piece] = allowed[:1]
        self._bounded = not any(map(decks.changes_the_deal, range(len(decks.ranges))))
        self._smallest = min(map(self._enough_for, decks.goal.combos), key=sum)
        if slots > decks.room:
            raise InputError(f"slots can't be {slots}: the deck has room for only {decks.room}.")
        if slots < (least := min(sum(self._smallest), decks.room)):
            raise InputError(f"slots can't be {slots}: what you want takes {least} cards or more.")

    def chance(self, counts: Counts) -> Fraction:
        """Below 0 for a deck that can't be."""
        p = self._decks.chance(counts)
        return Fraction(-1) if p is None else p

    def guess(self, target: Fraction | None) -> Counts:
        """Good counts, found by adding cards as if the pieces were drawn independently."""
        every = self._enough_for(range(len(self._decks.goal.needs)))
        starts = (every, self._smallest, tuple(allowed[0] for allowed in self._ranges))
        path = [next(start for start in starts if sum(start) <= self.slots)]
        while sum(path[-1]) < self.slots:
            more = [_moved(path[-1], piece, 1) for piece in range(len(self._ranges))]
            more = [counts for counts in more if all(map(range.__contains__, self._ranges, counts))]
            best = max([path[-1], *more], key=self._roughly)
            if best == path[-1]:
                break
            path.append(best)
        if target is None:
            return path[-1]
        self._decks.reserve(path[: len(path).bit_length()], _FIX)
        first = bisect_left(path, True, key=lambda counts: self.chance(counts) >= target)
        return path[min(first, len(path) - 1)]

    def fullest(self, slots: int, bar: Fraction) -> list[Counts]:
        """The counts that might reach the bar, and have no room for a card that can only help."""
        ranges = [self._promising(piece, slots, bar) for piece in range(len(self._ranges))]
        listed = list(islice(self._fill(ranges, slots), _MOST_LISTED + 1))
        if len(listed) > _MOST_LISTED:
            raise too_many(_FIX)
        return self._hopeful(listed, bar)

    def thinned(self, tried: list[Counts], bar: Fraction) -> set[Counts]:
        """All counts that reach the bar: those tried, and what is left as cards come out."""
        winners: set[Counts] = set()
        while tried := [counts for counts in tried if self.chance(counts) >= bar]:
            winners.update(tried)
            fewer = {
                _moved(counts, piece, -1)
                for counts in tried
                for piece in self._rising
                if counts[piece] > self._ranges[piece][0]
            }
            tried = self._hopeful(sorted(fewer - winners), bar)
        return winners

    def _hopeful(self, listed: list[Counts], bar: Fraction) -> list[Counts]:
        decks, combos = self._decks, self._decks.goal.combos
        if self._bounded and len(combos) > 1:
            listed = [counts for counts in listed if sum(map(min, self._alone(counts))) >= bar]
        elif self._bounded and len(self._ranges) > 3 and decks.affords(listed[::2]):
            # Pairs are far quicker to count than the whole goal, and rule out about half.
            for pair in combinations(combos[0], 2):
                listed = [
                    counts
                    for counts in listed
                    if decks.alone(*((i, counts[decks.piece_of[i]]) for i in pair)) >= bar
                ]
        decks.reserve(listed, _FIX)
        return listed

    def _promising(self, piece: int, slots: int, bar: Fraction) -> Sequence[int]:
        decks = self._decks
        counts = [n for n in self._ranges[piece] if n <= slots]
        if not self._bounded or len(decks.goal.combos) > 1:
            return counts
        needs = [index for index, owner in enumerate(decks.piece_of) if owner == piece]

        def can_reach(copies: int) -> bool:
            return all(decks.alone((index, copies)) >= bar for index in needs)

        if piece in self._rising:
            return counts[bisect_left(counts, True, key=can_reach) :]
        return [n for n in counts if can_reach(n)]

    def _fill(self, ranges: list[Sequence[int]], slots: int) -> Iterator[Counts]:
        others = [piece for piece in range(len(ranges)) if piece not in self._rising]
        rising = [ranges[piece] for piece in self._rising]
        least, most = sum(r[0] for r in rising), sum(r[-1] for r in rising)
        for some in _splits([ranges[piece] for piece in others], 0, slots - least):
            total = min(most, slots - sum(some))
            for rest in _splits(rising, total, total):
                placed = dict(zip([*others, *self._rising], some + rest, strict=True))
                yield tuple(placed[piece] for piece in range(len(ranges)))

    def _enough_for(self, needs: Sequence[int]) -> Counts:
        counts = [allowed[0] for allowed in self._ranges]
        for index in needs:
            piece, least = self._decks.piece_of[index], self._decks.goal.needs[index].least
            counts[piece] = max(counts[piece], min(least, self._ranges[piece][-1]))
        return tuple(counts)

    def _alone(self, counts: Counts) -> list[list[Fraction]]:
        """For each combo, the chance of each of its needs alone."""
        decks = self._decks
        return [
            [decks.alone((index, counts[decks.piece_of[index]])) for index in combo]
            for combo in decks.goal.combos
        ]

    def _roughly(self, counts: Counts) -> float:
        return -prod(1 - prod(map(float, chances)) for chances in self._alone(counts))


def _moved(counts: Counts, piece: int, by: int) -> Counts:
    return (*counts[:piece], counts[piece] + by, *counts[piece + 1 :])


def _splits(ranges: Sequence[Sequence[int]], least: int, most: int) -> Iterator[Counts]:
    """A count from each range, with a total from `least` to `most`."""
    if not ranges:
        yield ()
        return
    low, high = sum(r[0] for r in ranges[1:]), sum(r[-1] for r in ranges[1:])
    for n in ranges[0]:
        if least - high <= n <= most - low:
            for rest in _splits(ranges[1:], least - n, most - n):
                yield n, *rest

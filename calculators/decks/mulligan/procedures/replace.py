"""Toss some cards of the hand, once, and draw as many."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import product
from math import comb, lcm
from operator import le, mul, sub

from calculators.decks.mulligan.draws import draws_from
from calculators.decks.mulligan.goal import Counts, Dealt, Keep
from calculators.decks.mulligan.hands import Dealer, splits
from calculators.decks.mulligan.procedures.base import Procedure, Starts
from calculators.decks.mulligan.seat import Seat, Start

Play = tuple[Counts, int]
"""The cards of each kind that stay, and how many cards are tossed in all."""


class Replace(Procedure):
    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        rules, room = seat.setup.rules, seat.setup.room
        self.most_tossed = min(seat.slots, rules.most_tossed or seat.slots)
        self._mixed, self._buries = rules.tossed == "mixed", rules.tossed == "bottom"
        numbers = range(self.most_tossed + 1)
        # Each of these lists goes by the number of cards tossed.
        self._pools = [room - seat.slots + (n if self._mixed else 0) for n in numbers]
        self._draws = [
            draws_from(seat, self.pile - n) if self._buries and n else self.draws for n in numbers
        ]
        orders = [comb(self._pools[n], n) * self._draws[n].orders for n in numbers]
        self.orders = lcm(*orders)
        """The denominator of `value`."""
        self._scales = [self.orders // n for n in orders]
        self._dealer = Dealer()
        self._outlooks: dict[
            tuple[Counts, int, Counts], tuple[list[tuple[int, int]], list[int]]
        ] = {}
        self.policy: dict[Counts, Play] = {}
        """The best play of each dealt hand."""

    def _best(self) -> Fraction:
        total = 0
        for hand, ways in self.deals.items():
            best = -1
            for keep, tossed in self._plays(hand):
                if (value := self.value(hand, keep, tossed)) > best:
                    best, self.policy[hand] = value, (keep, tossed)
            total += ways * best
        return self.chance(total)

    def chance(self, total: int) -> Fraction:
        """From the sum over dealt hands of their ways times a value."""
        return Fraction(total, sum(self.deals.values()) * self.orders)

    def value(self, hand: Counts, keep: Counts, tossed: int) -> int:
        bottom = self._bottom(hand, keep)
        outlook = self._outlooks.get((keep, tossed, bottom))
        if outlook is None:
            ends = self._ends(keep, tossed, bottom)
            outlook = self._open(keep, tossed), [self._finish(end, tossed) for end in ends]
            self._outlooks[keep, tossed, bottom] = outlook
        ways = self._replacements(hand, keep, tossed, outlook[0])
        return sum(map(mul, ways, outlook[1])) * self._scales[tossed]

    def starts(self) -> Starts:
        weights: dict[tuple[Counts, int, Counts], list[int]] = {}
        for hand, (keep, tossed) in self.policy.items():
            ways = self._replacements(hand, keep, tossed, self._open(keep, tossed))
            weight = self.deals[hand] * self._scales[tossed] * self._draws[tossed].orders
            sums = weights.setdefault((keep, tossed, self._bottom(hand, keep)), [0] * len(ways))
            sums[:] = [so_far + weight * n for so_far, n in zip(sums, ways, strict=True)]
        starts: Starts = defaultdict(lambda: defaultdict(int))
        for (keep, tossed, bottom), sums in weights.items():
            pile = self.pile - tossed if self._buries else self.pile
            for end, weight in zip(self._ends(keep, tossed, bottom), sums, strict=True):
                if end and weight:
                    starts[pile][end] += weight
        return starts

    def choices(self, hand: Sequence[Dealt], taken: int) -> list[Keep]:
        found = []
        for keep, toss in splits(hand, 0, self.most_tossed):
            value = self.value(self.counts(hand), self.counts(keep), len(toss))
            found.append(Keep(keep, Fraction(value, self.orders), toss=toss))
        return found

    def _plays(self, hand: Counts) -> list[Play]:
        """The plays worth trying. Those that keep more come first, and so win a tie."""
        seat = self.seat
        if seat.more_is_better and not self._buries and self.most_tossed == seat.slots:
            # Then tossing a card that is of no use never hurts.
            keeps = product(*[range(n, -1, -1) for n in map(min, hand, seat.enough)])
            return [(keep, seat.slots - sum(keep)) for keep in keeps]
        others, size = seat.slots - sum(hand), sum(hand)
        return [
            (keep, tossed)
            for keep in product(*[range(n, -1, -1) for n in hand])
            for tossed in range(size - sum(keep), size - sum(keep) + others + 1)
            if tossed <= self.most_tossed
        ]

    def _bottom(self, hand: Counts, keep: Counts) -> Counts:
        return tuple(map(sub, hand, keep)) if self._buries else self.seat.nothing

    def _open(self, keep: Counts, tossed: int) -> list[tuple[int, int]]:
        """The kinds that new cards can matter for, and how many of each can."""
        lacking = enumerate(map(sub, self.seat.enough, keep))
        return [(kind, min(n, tossed)) for kind, n in lacking if n > 0]

    def _replacements(
        self, hand: Counts, keep: Counts, tossed: int, open_kinds: Iterable[tuple[int, int]]
    ) -> list[int]:
        """The ways to reach each of `_ends`."""
        copies, out = self.seat.copies, keep if self._mixed else hand
        tallies = tuple([(copies[kind] - out[kind], n) for kind, n in open_kinds])
        return self._dealer.ways(tallies, self._pools[tossed], tossed)

    def _ends(self, keep: Counts, tossed: int, bottom: Counts) -> list[Start | None]:
        """The starts that the new cards can make, with None for those that can't be."""
        seat = self.seat
        kept = seat.capped(keep)
        counts = [range(n, min(e, n + tossed) + 1) for n, e in zip(kept, seat.enough, strict=True)]
        most = sum(kept) + tossed
        if not self._buries:
            return [(end, bottom) if sum(end) <= most else None for end in product(*counts)]
        there = tuple(map(sub, seat.copies, bottom))
        return [
            seat.start(end, bottom) if sum(end) <= most and all(map(le, end, there)) else None
            for end in product(*counts)
        ]

    def _finish(self, end: Start | None, tossed: int) -> int:
        if end is None:
            return 0
        return self._draws[tossed].ways(end) if self._buries else self.finish(end)

"""The chance that plain draws bring every piece by its deadline, by generating functions."""

from itertools import groupby
from math import comb, perm

Need = tuple[int, int]
"""(copies in the deck, copies still needed)"""
Stage = tuple[int, tuple[Need, ...]]
"""The pieces that are due within one number of draws."""


class Draws:
    """Counts for one deck size. It remembers its polynomials, so make one for each question.

    A polynomial's j-th term counts the sets of j cards that hold enough of each piece.
    """

    def __init__(self, size: int, most_draws: int) -> None:
        self._size, self._most = size, min(most_draws, size)
        self._products: dict[tuple[tuple[Need, ...], int], list[int]] = {}
        self._early: dict[tuple[tuple[Stage, ...], int], tuple[list[int], int]] = {}
        self.orders = perm(size, self._most)
        """The denominator of `ways`."""

    def ways(self, pieces: list[tuple[int, Need]]) -> int:
        """The orders in which each (draws, need) is met."""
        due = sorted((min(draws, self._size), need) for draws, need in pieces if need[1] > 0)
        if not due:
            return self.orders
        *early, (draws, last) = [
            (draws, tuple(need for _, need in group))
            for draws, group in groupby(due, key=lambda piece: piece[0])
        ]
        terms, scale = self._carried(tuple(early), draws)
        rest = self._product(last, self._size - sum(copies for _, (copies, _) in due))
        hands = sum(n * rest[draws - j] for j, n in enumerate(terms[: draws + 1]))
        return hands * self.orders // (scale * comb(self._size, draws))

    def _product(self, needs: tuple[Need, ...], others: int) -> list[int]:
        if (needs, others) not in self._products:
            copies, need = needs[-1] if needs and not others else (others, 0)
            terms = [comb(copies, j) if j >= need else 0 for j in range(self._most + 1)]
            if rest := needs if others else needs[:-1]:
                terms = _multiply(self._product(rest, 0), terms)
            self._products[needs, others] = terms
        return self._products[needs, others]

    def _carried(self, stages: tuple[Stage, ...], draws: int) -> tuple[list[int], int]:
        """The polynomial of earlier stages as it stands after `draws`, and its denominator."""
        if not stages:
            return [1], 1
        if (stages, draws) not in self._early:
            due, needs = stages[-1]
            if draws == due:
                terms, scale = self._carried(stages[:-1], draws)
                terms = _multiply(self._product(needs, 0), terms)
            else:
                # Of j such cards among the draws, the newest draw is one of them or is not.
                before, scale = self._carried(stages, draws - 1)
                copies = sum(copies for _, group in stages for copies, _ in group)
                terms = [
                    n * (draws - j) + (before[j - 1] * (copies - j + 1) if j else 0)
                    if j <= draws
                    else 0
                    for j, n in enumerate(before)
                ]
                scale *= draws
            self._early[stages, draws] = terms, scale
        return self._early[stages, draws]


def _multiply(long: list[int], other: list[int]) -> list[int]:
    """The product, cut to the length of the first."""
    product = [0] * len(long)
    for i, a in enumerate(other):
        if a:
            for j, b in enumerate(long[: len(long) - i], i):
                product[j] += a * b
    return product

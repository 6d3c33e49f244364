"""The hands that a shuffled pile can deal, grouped by how many cards of each kind they hold."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import comb

from calculators.decks.mulligan.goal import Counts, Dealt


def deal(copies: Counts, pile: int, cards: int) -> dict[Counts, int]:
    """Each hand and its ways: the multivariate hypergeometric counts."""
    partial: list[tuple[Counts, int, int]] = [((), 1, cards)]
    for there in copies:
        partial = [
            ((*hand, n), ways * comb(there, n), left - n)
            for hand, ways, left in partial
            for n in range(min(there, left) + 1)
        ]
    others = pile - sum(copies)
    return {hand: ways * comb(others, left) for hand, ways, left in partial if left <= others}


def parts(hand: Counts, least: int, most: int) -> list[Counts]:
    """Every choice of `least` to `most` of a hand's cards."""
    partial: list[tuple[Counts, int]] = [((), 0)]
    later = sum(hand)
    for there in hand:
        later -= there
        partial = [
            ((*part, n), size + n)
            for part, size in partial
            for n in range(max(0, least - size - later), min(there, most - size) + 1)
        ]
    return [part for part, size in partial if size >= least]


def splits(
    hand: Sequence[Dealt], least: int, most: int
) -> list[tuple[tuple[Dealt, ...], tuple[Dealt, ...]]]:
    """What stays and what goes, for each way to part with `least` to `most` named cards."""
    fixed = [card for card in hand if card.fixed]
    free = Counter(card for card in hand if not card.fixed)
    found = []
    for numbers in parts(tuple(free.values()), least, most):
        going = Counter(dict(zip(free, numbers, strict=True)))
        found.append(((*fixed, *(free - going).elements()), tuple(going.elements())))
    return found


def weigh_hands(weights: Iterable[Sequence[int]], cards: int) -> list[int]:
    """For each size up to `cards`, the sum over hands of the product of `weights[kind][count]`."""
    totals = [1] + [0] * cards
    for weight in weights:
        totals = [
            sum(w * totals[size - n] for n, w in enumerate(weight[: size + 1]))
            for size in range(cards + 1)
        ]
    return totals


def count_hands(limits: Iterable[int], cards: int) -> int:
    """How many hands hold up to `cards` cards, with at most `limits[kind]` of each kind."""
    return sum(weigh_hands(([1] * (limit + 1) for limit in limits), cards))

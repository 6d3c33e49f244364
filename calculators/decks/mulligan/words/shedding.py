"""An order in which to part with cards, where only so many can or must go."""

from collections.abc import Sequence

from calculators.decks.mulligan.goal import Counts
from calculators.decks.mulligan.seat import Opening

Shed = tuple[int, int] | None
"""A kind and how many of it stay; or None, for the spare cards."""


def limited_kinds(seat: Opening) -> list[int]:
    """Those of which a hand can have too many."""
    needs = zip(seat.goal.needs, seat.limits, strict=True)
    limited = {kind for need, limit in needs if limit is not None for kind in need.kinds}
    return [kind for kind in sorted(limited) if seat.copies[kind]]


def shed(
    seat: Opening, hand: Counts, steps: Sequence[Shed], cards: int, limited: Sequence[int]
) -> tuple[Counts, list[int]]:
    """What is left once up to `cards` have gone, and how many went at each step.

    Spare cards are those of no kind, and copies past what can be of use.
    """
    left, gone = list(hand), []
    for step in steps:
        before = cards
        if step is None:
            cards -= min(cards, seat.slots - sum(hand))
            floors = [(kind, n) for kind, n in enumerate(seat.enough) if kind not in limited]
        else:
            floors = [step]
        for kind, floor in floors:
            if cards and left[kind] > floor:
                going = min(cards, left[kind] - floor)
                left[kind] -= going
                cards -= going
        gone.append(before - cards)
    return tuple(left), gone

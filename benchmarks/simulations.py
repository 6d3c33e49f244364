"""Tight NumPy simulations: int8 arrays, drawing only the cards and tokens that are needed."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

GAMES = 1_000_000
Counts = NDArray[np.int8]


def simulate_mulligan(
    copies: Sequence[int], hand: int, turn: int, rng: np.random.Generator
) -> float:
    """The share of 30-card games with one of each piece, keeping one of each that is dealt."""
    left = [np.full(GAMES, n, np.int8) for n in copies]
    held = [np.zeros(GAMES, bool) for _ in copies]

    def draw(pool: int, active: NDArray[np.bool_] | None = None) -> None:
        card = rng.integers(pool, size=GAMES, dtype=np.int8)
        for count, has in zip(left, held, strict=True):
            hit = card.view(np.uint8) < count.view(np.uint8)  # Below 0 wraps, and misses.
            card -= count
            if active is not None:
                hit &= active
            count -= hit
            has |= hit

    for dealt in range(hand):
        draw(30 - dealt)
    kept: Counts = np.sum(held, axis=0, dtype=np.int8)
    for swap in range(hand):
        draw(30 - hand - swap, kept < hand - swap)
    for count, n in zip(left, copies, strict=True):
        count[:] = n  # The tossed cards go back. Only pieces still missing matter now.
    for drawn in range(turn):
        draw(30 - hand - drawn)
    return float(np.count_nonzero(np.all(held, axis=0)) / GAMES)


def simulate_test(
    ends: Sequence[int], links: Mapping[int, int], need: int, rng: np.random.Generator
) -> float:
    """The share of tests whose modifiers reach `need`. `links`: bless and curse, by value."""
    (up, blessed), (down, cursed) = links.items()
    bless, curse = np.full(GAMES, blessed, np.int8), np.full(GAMES, cursed, np.int8)
    modifiers, size, passed = np.array(ends, np.int8), len(ends) + blessed + cursed, 0
    while len(bless):
        token = rng.integers(size, size=len(bless), dtype=np.int8)
        total = (
            modifiers.take(token, mode="clip") + up * (blessed - bless) + down * (cursed - curse)
        )
        going = token >= len(ends)
        passed += int(np.count_nonzero(~going & (total >= need)))
        still = np.flatnonzero(going)
        token, bless, curse = token[still], bless[still], curse[still]
        was_bless = token < len(ends) + bless
        bless, curse, size = bless - was_bless, curse - ~was_bless, size - 1
    return passed / GAMES

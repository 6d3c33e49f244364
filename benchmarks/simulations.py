"""Tight NumPy simulations: int8 arrays, drawing only the cards and tokens that are needed."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

GAMES = 1_000_000
SmallInts = NDArray[np.int8]


class _Games:
    """Many games at once, each looking for one card of each piece."""

    def __init__(self, copies: Sequence[int], games: int, rng: np.random.Generator) -> None:
        self.left = [np.full(games, n, np.int8) for n in copies]
        self.held = [np.zeros(games, bool) for _ in copies]
        self._rng = rng

    def draw(self, pool: int, active: NDArray[np.bool_] | None = None, first: int = 0) -> None:
        """The pieces before `first` are past their deadline, so they count as other cards."""
        card = self._rng.integers(pool, size=len(self.held[0]), dtype=np.int8)
        for count, has in zip(self.left[first:], self.held[first:], strict=True):
            hit = card.view(np.uint8) < count.view(np.uint8)  # Below 0 wraps, and misses.
            card -= count
            if active is not None:
                hit &= active
            count -= hit
            has |= hit

    def pieces(self) -> SmallInts:
        found: SmallInts = np.sum(self.held, axis=0, dtype=np.int8)
        return found

    def narrow(self, chosen: NDArray[np.bool_]) -> None:
        places = np.flatnonzero(chosen)
        self.left = [count[places] for count in self.left]
        self.held = [has[places] for has in self.held]

    def successes(self) -> int:
        return int(np.count_nonzero(np.all(self.held, axis=0)))


def simulate_mulligan(
    copies: Sequence[int],
    hand: int,
    deadlines: Sequence[int],
    rng: np.random.Generator,
    games: int = GAMES,
) -> float:
    """The share of 30-card games with each piece in time, keeping one of each that is dealt."""
    table = _Games(copies, games, rng)
    for dealt in range(hand):
        table.draw(30 - dealt)
    kept = table.pieces()
    for swap in range(hand):
        table.draw(30 - hand - swap, kept < hand - swap)
    for count, n in zip(table.left, copies, strict=True):
        count[:] = n  # The tossed cards go back. Only pieces still missing matter now.
    for drawn in range(deadlines[-1]):
        table.draw(30 - hand - drawn, first=sum(due <= drawn for due in deadlines))
    return table.successes() / games


def simulate_london(
    copies: Sequence[int], draws: int, keep_with: Sequence[int], rng: np.random.Generator
) -> float:
    """The share of 60-card games with one of each piece.

    After each number of mulligans, a hand is kept if it has `keep_with` of the pieces. Only the
    games that mulligan are dealt again, and only those that keep go on to draw.
    """
    games, successes = GAMES, 0
    for least in keep_with:
        table = _Games(copies, games, rng)
        for dealt in range(7):
            table.draw(60 - dealt)
        table.narrow(table.pieces() >= least)
        games -= len(table.held[0])
        if least < len(copies):
            for drawn in range(draws):
                table.draw(53 - drawn)
        successes += table.successes()
    return successes / GAMES


def check_agreement(p: Fraction, share: float, games: int = GAMES) -> None:
    if abs(share - p) > 5 * (float(p * (1 - p)) / games) ** 0.5:
        raise AssertionError(f"The simulation gives {share}, but the exact chance is {float(p)}")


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

"""Exact odds against simulations that are good to one decimal of a percentage."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from statistics import median

import numpy as np

from benchmarks.report import medians, ms, report, timed
from benchmarks.simulations import check_agreement, simulate_london, simulate_mulligan
from calculators import Piece, mulligan_odds

_ROUNDS = 7
_SEATS = (False, True)


def run() -> None:
    rng = np.random.default_rng(1)
    _hearthstone("one piece", [2], 1, 200, rng)
    _hearthstone("three pieces", [2, 2, 2], 3, 32, rng)
    _london(rng)


def _hearthstone(
    name: str, copies: Sequence[int], turn: int, target: int, rng: np.random.Generator
) -> None:
    def exact() -> list[Fraction]:
        pieces = [Piece(n) for n in copies]
        return [mulligan_odds(pieces=pieces, turn=turn, second=seat) for seat in _SEATS]

    def simulated() -> list[float]:
        return [simulate_mulligan(copies, hand, [turn] * len(copies), rng) for hand in (3, 4)]

    _race(f"Exact mulligan, {name}", exact, simulated, target)


def _london(rng: np.random.Generator) -> None:
    """Three 4-ofs by turn 3, with up to three mulligans. The simulation is told the best keep."""

    def exact() -> list[Fraction]:
        pieces = [Piece(4), Piece(4), Piece(4)]
        return [
            mulligan_odds(pieces=pieces, rules="magic", deck=60, turn=3, second=seat, mulligans=3)
            for seat in _SEATS
        ]

    def simulated() -> list[float]:
        return [
            simulate_london([4, 4, 4], 2, (3, 3, 2, 0), rng),
            simulate_london([4, 4, 4], 3, (3, 2, 2, 0), rng),
        ]

    _race("Exact London mulligan, three pieces", exact, simulated, 20)


def _race(
    what: str,
    exact: Callable[[], list[Fraction]],
    simulated: Callable[[], list[float]],
    target: int,
) -> None:
    for p, share in zip(exact(), simulated(), strict=True):
        check_agreement(p, share)
    rounds = [(median(timed(exact) for _ in range(20)), timed(simulated)) for _ in range(_ROUNDS)]
    ours, theirs = medians(rounds)
    result = f"{theirs / ours:.0f} times faster ({ms(ours)} against {ms(theirs)})"
    report(what, result, f"at least {target}", theirs / ours >= target)

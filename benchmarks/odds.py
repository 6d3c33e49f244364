"""Exact odds against simulations that are good to one decimal of a percentage."""

from collections.abc import Sequence
from fractions import Fraction
from statistics import median

import numpy as np

from benchmarks.report import at_most, medians, ms, report, timed
from benchmarks.simulations import GAMES, simulate_mulligan, simulate_test
from calculators import Piece, mulligan_odds, parse_bag, parse_values, skill_test_odds

_ROUNDS = 7


def run() -> None:
    rng = np.random.default_rng(1)
    _mulligan("one piece", [2], 1, 200, rng)
    _mulligan("three pieces", [2, 2, 2], 3, 15, rng)
    _skill_test(rng)


def _mulligan(
    name: str, copies: Sequence[int], turn: int, target: int, rng: np.random.Generator
) -> None:
    def exact() -> list[Fraction]:
        pieces = [Piece(n) for n in copies]
        return [mulligan_odds(pieces=pieces, turn=turn, second=seat) for seat in (False, True)]

    def simulated() -> list[float]:
        return [simulate_mulligan(copies, hand, turn, rng) for hand in (3, 4)]

    for p, share in zip(exact(), simulated(), strict=True):
        _check_agreement(p, share)
    rounds = [(median(timed(exact) for _ in range(20)), timed(simulated)) for _ in range(_ROUNDS)]
    ours, theirs = medians(rounds)
    result = f"{theirs / ours:.0f} times faster ({ms(ours)} against {ms(theirs)})"
    report(f"Exact mulligan, {name}", result, f"at least {target}", theirs / ours >= target)


def _skill_test(rng: np.random.Generator) -> None:
    tokens = parse_bag("notz, 10x bless, 10x curse").tokens
    values = parse_values("skull=-1 cultist=-1 tablet=-2 elder_sign=+1")
    modifiers = {name: effect.modifier for name, effect in values.items()} | {"auto_fail": -100}
    ends = [
        modifiers[name] if name in modifiers else int(name)
        for name, copies in tokens.items()
        if name not in ("bless", "curse")
        for _ in range(copies)
    ]

    def curve(helper: str | None = "olive-2") -> dict[int, Fraction]:
        skills = range(1, 10)
        return skill_test_odds(
            tokens=tokens, values=values, skills=skills, difficulty=3, helper=helper
        )

    def simulated() -> float:
        return simulate_test(ends, {2: 10, -2: 10}, 3 - 5, rng)

    _check_agreement(curve(None)[5], simulated())
    rounds = [(timed(curve), timed(simulated)) for _ in range(_ROUNDS)]
    at_most("The olive-2 curve, as a share of a plain simulation", *medians(rounds), 1)


def _check_agreement(p: Fraction, share: float) -> None:
    if abs(share - p) > 5 * (float(p * (1 - p)) / GAMES) ** 0.5:
        raise AssertionError(f"The simulation gives {share}, but the exact chance is {float(p)}")

"""The exact chance to pass a skill test."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, inf, prod
from operator import mul

from calculators.arkham.chains import Chains, Removed, Tail, TokenKind
from calculators.arkham.helpers import JACQUELINE, TEST_HELPERS, Helper, helper_named
from calculators.arkham.tokens import NUMBERS, SCENARIO_SYMBOLS, Tokens, check_limits, label
from calculators.arkham.values import Effect
from calculators.errors import InputError, check_range
from calculators.text import join

MAX_SKILL = 100

_FIXED = {name: TokenKind(int(name)) for name in NUMBERS} | {
    "auto_fail": TokenKind(fails=True, auto_fail=True),
    "bless": TokenKind(2, redraw=True),
    "curse": TokenKind(-2, redraw=True),
    "frost": TokenKind(-1, redraw=True, frost=True),
    "blood": TokenKind(-1, redraw=True),
}


def skill_test_odds(
    *,
    tokens: Tokens,
    values: Mapping[str, Effect],
    skills: Sequence[int],
    difficulty: int,
    by: int = 0,
    helper: str | None = None,
) -> dict[int, Fraction]:
    """P(no automatic failure, and max(0, skill + modifiers) >= difficulty + by) for each skill.

    With a helper, the player keeps the tokens that give the best chance at that skill.
    """
    check_range("difficulty", difficulty, 0, MAX_SKILL)
    check_range("by", by, 0, MAX_SKILL)
    card = helper_named(helper, TEST_HELPERS) if helper else None
    bag = _kinds(tokens, values)
    kinds, counts = list(bag), list(bag.values())
    revealed = min(card.reveal if card else 1, bag.total())
    chains = Chains(kinds, counts, revealed)

    # The modifiers that each skill needs, without and with a token that makes the difficulty 0.
    # Skill never goes below 0, so a target of 0 is met by any modifier.
    needs = [tuple(t - skill if t else -inf for t in (difficulty + by, by)) for skill in skills]
    tally, successes = _Tally(chains, needs), [0] * len(skills)
    for draw in combinations_with_replacement(range(len(kinds)), revealed):
        if ways := prod(comb(counts[i], draw.count(i)) for i in set(draw)):
            best = [0] * len(skills)
            for choice in _choices([kinds[i] for i in draw], card):
                best = list(map(max, best, tally.successes(draw, *choice)))
            successes = [total + ways * n for total, n in zip(successes, best, strict=True)]
    outcomes = comb(bag.total(), revealed) * chains.orders
    return {skill: Fraction(n, outcomes) for skill, n in zip(skills, successes, strict=True)}


def _kinds(tokens: Tokens, values: Mapping[str, Effect]) -> Counter[TokenKind]:
    check_limits(tokens)
    if not any(tokens.values()):
        raise InputError("The bag is empty, so there is no token to reveal. Put some in.")
    if missing := [name for name in SCENARIO_SYMBOLS if tokens.get(name) and name not in values]:
        line = [f"{name}={effect}" for name, effect in values.items()]
        line += [f"{name}=?" for name in missing]
        raise InputError(
            f"This bag needs a value for {join(map(label, missing))}. "
            f"Copy this and put the scenario's numbers in: `values:{', '.join(line)}`"
        )
    bag: Counter[TokenKind] = Counter()
    for name, copies in tokens.items():
        effect = values.get(name, Effect())
        kind = TokenKind(effect.modifier, effect.redraw, passes=effect.passes)
        bag[_FIXED.get(name, TokenKind(fails=True) if effect.fails else kind)] += copies
    return +bag


def _choices(draw: list[TokenKind], helper: Helper | None) -> Iterator[tuple[int, bool, bool, int]]:
    """Each choice that could be best, as (pending reveals, frost kept, passes, modifier)."""
    keep = min(helper.keep if helper else 1, len(draw))
    if helper is JACQUELINE and len(draw) == 3 and any(kind.auto_fail for kind in draw):
        keep = 2  # She cancels an auto-fail alone, and both other tokens resolve.
    best: dict[tuple[int, bool, bool], int] = {}
    for kept in combinations([kind for kind in draw if not kind.fails], keep):
        modifier = pending = passes = frost = 0
        for kind in kept:
            modifier += kind.modifier
            pending += kind.redraw
            passes += kind.passes
            frost += kind.frost
        key = pending, frost > 0, passes > 0
        if frost < 2 and modifier > best.get(key, -inf):
            best[key] = modifier
    return ((*key, modifier) for key, modifier in best.items())


class _Tally:
    """Counts, for each skill at once, the orders of the rest of the bag that pass."""

    def __init__(self, chains: Chains, needs: list[tuple[float, ...]]) -> None:
        self._chains, self._needs = chains, needs
        self._known: dict[tuple[Tail, bool, int], list[int]] = {}

    def successes(
        self, draw: Removed, pending: int, frost: bool, passes: bool, modifier: int
    ) -> list[int]:
        if not pending:
            return [self._chains.orders * (modifier >= need[passes]) for need in self._needs]
        ends, links, passing_links = self._chains.outcomes(draw, pending, frost)
        rows = [
            self._reaching(links, passing_links, passes or end_passes > 0, modifier + total)
            for end_passes, total in ends
        ]
        ways = list(ends.values())
        columns = zip(*rows, strict=True) if rows else [()] * len(self._needs)
        return [sum(map(mul, ways, column)) for column in columns]

    def _reaching(self, links: Tail, passing: Tail, passed: bool, total: int) -> list[int]:
        """Many draws share their links and their total, so this is where the time is saved."""
        key = links, passed, total
        if key not in self._known:
            self._known[key] = [
                links.at_least(need[passed] - total) + passing.at_least(need[True] - total)
                for need in self._needs
            ]
        return self._known[key]

"""Putting a mulligan policy into words that a player can follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from calculators.decks.mulligan.solver import Counts, Mulligan
from calculators.text import join

_MOST_CONDITIONS = 3


@dataclass(frozen=True, slots=True)
class KeepRule:
    words: str
    p: Fraction
    """The chance when the words are followed: the optimum, unless no short rule reaches it."""


def keep_rule(solved: Mulligan, labels: Sequence[str]) -> KeepRule:
    """Keeps each piece always, never, or only in hands that hold certain other cards."""
    hands, needs = list(solved.deals), solved.needs
    conditions = {i: _best_conditions(solved, i) for i, need in enumerate(needs) if need}
    policy = {
        hand: tuple(
            min(hand[i], needs[i]) if any(_holds(hand, c) for c in conditions.get(i, ())) else 0
            for i in range(len(needs))
        )
        for hand in hands
    }

    def amount(i: int) -> str:
        if needs[i] == 1:
            return f"one {_grouped(labels[i])}"
        limit = "every" if needs[i] >= max(hand[i] for hand in hands) else f"up to {needs[i]} of"
        return f"{limit} {_grouped(labels[i])}"

    always = [amount(i) for i, found in conditions.items() if found == [_single(i, len(needs))]]
    clauses = [join(always)] if always else []
    for i, found in conditions.items():
        if found and found != [_single(i, len(needs))]:
            company = ", or ".join(f"with {_company(c, i, labels)}" for c in found)
            clauses.append(f"{amount(i)} only {company}")
    said = f"Keep {'; keep '.join(clauses)}." if clauses else ""
    never = [_grouped(labels[i]) for i, found in conditions.items() if not found]
    toss = "Toss the rest" if clauses else "Toss everything"
    said += f" {toss}, even {join(never)}." if never else f" {toss}."
    return KeepRule(said.strip(), solved.with_policy(policy))


def _best_conditions(solved: Mulligan, piece: int) -> list[Counts]:
    """The smallest hands in which the piece is kept, or the likeliest few of them."""
    votes = {h: n if solved.policy[h][piece] else -n for h, n in solved.deals.items() if h[piece]}
    # A condition covers every hand that holds it, so most of those must agree.
    kept = [
        least
        for least, vote in votes.items()
        if vote > 0 and sum(n for hand, n in votes.items() if _holds(hand, least)) > 0
    ]
    smallest = [h for h in kept if not any(other != h and _holds(h, other) for other in kept)]
    smallest.sort(key=lambda least: -sum(n for h, n in solved.deals.items() if _holds(h, least)))
    return smallest[:_MOST_CONDITIONS]


def _holds(hand: Counts, least: Counts) -> bool:
    return all(have >= n for have, n in zip(hand, least, strict=True))


def _single(piece: int, pieces: int) -> Counts:
    return tuple(int(i == piece) for i in range(pieces))


def _grouped(label: str) -> str:
    return f"({label})" if " or " in label else label


def _company(hand: Counts, piece: int, labels: Sequence[str]) -> str:
    parts = []
    for i, n in enumerate(hand):
        more, label = n - (i == piece), _grouped(labels[i])
        if more and i == piece:
            parts.append(f"another {label}" if more == 1 else f"{more} more of {label}")
        elif more:
            parts.append(label if more == 1 else f"{more} of {label}")
    return join(parts)

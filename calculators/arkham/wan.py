"""Henry Wan: when to stop revealing tokens."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, comb

from calculators.arkham.helpers import WAN_HELPERS, Helper, helper_named
from calculators.arkham.tokens import BUST, MAX_TOKENS, Tokens
from calculators.errors import check_range

WAN_COST = 3
ACTION_COST = 3
"""What the published model charges for the action spent playing a card."""


@dataclass(frozen=True, slots=True)
class Policy:
    """Stop after `x` tokens: collect with chance `p`, and `ev` on average."""

    x: int
    p: Fraction
    ev: Fraction


NOTHING = Policy(0, Fraction(0), Fraction(0))


@dataclass(frozen=True, slots=True)
class WanOdds:
    best: Policy
    ties: tuple[int, ...]
    policies: tuple[Policy, ...]


@dataclass(frozen=True, slots=True)
class Timing:
    """Use the helper after `after` safe tokens, and play on as well as possible."""

    after: int
    p: Fraction
    ev: Fraction
    stops: dict[int, int]
    """How many bust tokens the helper set aside, to the total at which to stop."""


@dataclass(frozen=True, slots=True)
class WanPlan:
    p: Fraction
    ev: Fraction
    timing: Timing | None
    """None when the helper adds nothing."""
    timings: tuple[Timing, ...]


def safe_and_bust(tokens: Tokens) -> tuple[int, int]:
    bust = sum(tokens.get(name, 0) for name in BUST)
    return sum(tokens.values()) - bust, bust


def wan_odds(*, s: int, f: int, olive: bool = False) -> WanOdds:
    """P(x) = C(s, x) / C(s + f, x); with Olive, P(2 safe among 3) * P(x - 2 more are safe)."""
    check_range("s", s, 0, MAX_TOKENS)
    check_range("f", f, 0, MAX_TOKENS)
    first = _reveal(s, f, WAN_HELPERS["olive-0"] if olive else _ONE_TOKEN)
    policies = []
    if first.safe_draws:
        p = sum(first.safe_draws.values(), Fraction(0))
        for x in range(first.kept, s + 1):
            policies.append(Policy(x, p, x * p))
            p *= Fraction(s - x, max(1, s + f - x))
    best = max(policies, key=lambda policy: policy.ev, default=NOTHING)
    ties = tuple(other.x for other in policies if other.ev == best.ev and other is not best)
    return WanOdds(best, ties, tuple(policies))


def wan_plan(*, s: int, f: int, helper: str) -> WanPlan:
    """The best moment for a helper, by dynamic programming over the tokens left in the bag.

    Until the helper is used, every token so far was safe, so a plan is one moment to use her
    and then a stopping point for each group of tokens that she can set aside.
    """
    card = helper_named(helper, WAN_HELPERS)
    alone = wan_odds(s=s, f=f).best
    timings = []
    for after in range(s):
        reach = Fraction(comb(s, after), comb(s + f, after))
        draw = _reveal(s - after, f, card)
        p = ev = Fraction(0)
        stops = {}
        for busts, chance in draw.safe_draws.items():
            rest = _play_on(after + draw.kept, s - after - (draw.revealed - busts), f - busts)
            stops[busts] = rest.x
            p += reach * chance * rest.p
            ev += reach * chance * rest.ev
        if stops:
            timings.append(Timing(after, p, ev, stops))
    best = max(timings, key=lambda timing: timing.ev, default=None)
    if best is None or best.ev <= alone.ev:
        return WanPlan(alone.p, alone.ev, None, tuple(timings))
    return WanPlan(best.p, best.ev, best, tuple(timings))


def payback_uses(ev: Fraction, helper: Helper | None, *, spent_ev: Fraction) -> int | None:
    """The uses at `ev` each that repay the cards, or None if they never do.

    Once a helper's charges are gone, a use is worth `spent_ev`.
    """
    cost = WAN_COST + ACTION_COST + (helper.cost + ACTION_COST if helper and helper.cost else 0)
    if helper and helper.charges and ev * helper.charges < cost:
        left = cost - ev * helper.charges
        return helper.charges + ceil(left / spent_ev) if spent_ev > 0 else None
    return ceil(cost / ev) if ev > 0 else None


_ONE_TOKEN = Helper(name="", title="", does="", reveal=1, keep=1)


@dataclass(frozen=True, slots=True)
class _Reveal:
    revealed: int
    kept: int
    safe_draws: dict[int, Fraction]
    """The chance of each number of bust tokens that still leaves enough safe ones to keep."""


def _reveal(s: int, f: int, helper: Helper) -> _Reveal:
    revealed = min(helper.reveal, s + f)
    kept = min(helper.keep, revealed)
    chances = {
        busts: Fraction(comb(f, busts) * comb(s, revealed - busts), comb(s + f, revealed))
        for busts in range(revealed - kept + 1)
    }
    return _Reveal(revealed, kept, {busts: p for busts, p in chances.items() if p and kept})


def _play_on(held: int, s: int, f: int) -> Policy:
    """The gain from one more token only falls, so stop the first time that there is none."""
    p = Fraction(1)
    while s and (held + 1) * s > held * (s + f):
        p *= Fraction(s, s + f)
        held, s = held + 1, s - 1
    return Policy(held, p, held * p)

"""/wan: when to stop drawing with Henry Wan."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from typing import Annotated

from bot.charts.specs import Bars, Panel, Rule
from bot.commands.arkham.chaos_bag import BagOption, SealOption, bag_in_play, saved_bag
from bot.core.command import Command, Slash
from bot.core.context import Context
from bot.core.options import Choice, Flag, Integer
from bot.core.reply import Reply
from bot.numbers import decimal, percent
from calculators.arkham.helpers import WAN_HELPERS, Helper
from calculators.arkham.table import TableBag
from calculators.arkham.tokens import MAX_TOKENS
from calculators.arkham.wan import (
    ACTION_COST,
    Policy,
    Timing,
    WanPlan,
    payback_uses,
    safe_and_bust,
    wan_odds,
    wan_plan,
)
from calculators.errors import InputError
from calculators.text import count, join

KEYS = ("s", "f", "x", "p", "ev", "ties", "payback_uses", "payback_uses_net", "policies", "plan")
OliveOption = Annotated[bool, Flag("Olive McBride on the first draw: reveal 3, keep 2")]


@dataclass(frozen=True, slots=True)
class Options:
    s: Annotated[int | None, Integer("How many tokens are safe", 0, MAX_TOKENS)] = None
    f: Annotated[int | None, Integer("How many tokens bust", 0, MAX_TOKENS)] = None
    bag: BagOption = None
    seal: SealOption = None
    olive: OliveOption = False
    helper: Annotated[
        str | None, Choice("In place of olive: a card used at the best moment", tuple(WAN_HELPERS))
    ] = None


async def run(options: Options, context: Context) -> Reply:
    _check(options)
    saved = None
    if options.s is None and options.bag is None:
        saved = await saved_bag(context, "`/wan bag:dunwich hard` or `/wan s:11 f:6`")
    return await context.compute(answer, options, saved)


def answer(options: Options, saved: TableBag | None) -> Reply:
    if options.s is not None and options.f is not None:
        s, f, footer = options.s, options.f, ""
    else:
        bag, footer = bag_in_play(options.bag, saved, options.seal)
        s, f = safe_and_bust(bag.tokens)
    reply = _with_helper(s, f, options.helper) if options.helper else _fixed(s, f, options.olive)
    return replace(
        reply,
        footer=" ".join(filter(None, [f"{s} safe and {f} bust.", footer, reply.footer])),
        data={**dict.fromkeys(KEYS), "s": s, "f": f, **reply.data},
    )


def _check(options: Options) -> None:
    counts = options.s is not None or options.f is not None
    if counts and options.bag is not None:
        raise InputError("Give either s and f, or bag, but not both.")
    if counts and None in (options.s, options.f):
        raise InputError("s and f go together: the safe tokens and the bust ones. `/wan s:11 f:6`")
    if counts and options.seal is not None:
        raise InputError("seal needs a bag to take tokens from. Use bag, or lower s or f.")
    if options.olive and options.helper:
        raise InputError(
            "Give either olive or helper, but not both. `helper:olive-0` is Olive too."
        )
    if (options.s, options.f) == (0, 0):
        raise InputError("s and f are both 0, so the bag is empty. Count at least one token.")


def _fixed(s: int, f: int, olive: bool) -> Reply:
    odds, helper = wan_odds(s=s, f=f, olive=olive), WAN_HELPERS["olive-0"] if olive else None
    best = odds.best
    lines, payback = _worth(best.ev, helper, best.ev)
    data = {**asdict(best), "ties": odds.ties, "policies": [*map(asdict, odds.policies)], **payback}
    if not odds.policies:
        return _no_way(s, helper, data)
    for tie in (policy for policy in odds.policies if policy.x in odds.ties):
        lines.insert(0, f"Stopping after {tie.x} pays exactly the same, at {percent(tie.p)}.")
    if f:
        lines.append(_sealing(wan_odds(s=s, f=f - 1, olive=olive).best.ev - best.ev))
    if olive and (timed := wan_plan(s=s, f=f, helper="olive-0").ev) > best.ev:
        more = decimal(timed) if decimal(timed) != decimal(best.ev) else "a little more"
        lines.append(f"Olive at the best moment pays {more}: ask with `helper:olive-0`.")
    stop = f"Stop after {count(best.x, 'token')}"
    return Reply(
        title=f"{stop}: {_figures(best.p, best.ev)}",
        lines=lines,
        footer="Olive on the first draw; her third token goes straight back. " * olive + _COSTS,
        data=data,
        chart=_chart(
            f"Henry Wan{' with Olive' * olive}: {stop.lower()}",
            "Stop after this many tokens",
            {policy.x: policy for policy in odds.policies},
            (best.x, *odds.ties),
        ),
        alt=f"Average payout and chance to collect for each stopping point. {stop} is best.",
    )


def _with_helper(s: int, f: int, name: str) -> Reply:
    plan, helper = wan_plan(s=s, f=f, helper=name), WAN_HELPERS[name]
    alone = wan_odds(s=s, f=f).best
    lines, payback = _worth(plan.ev, helper, alone.ev)
    words = _plan_in_words(plan, helper, alone)
    data = {"p": plan.p, "ev": plan.ev, "plan": words, **payback}
    if not plan.ev:
        return _no_way(s, None, data)
    if plan.timing:
        after = plan.timing.after
        advice = f"Use {helper.name} " + (f"after {count(after, 'token')}" if after else "at once")
        lines[0] += f" Wan alone pays {decimal(alone.ev)}."
    else:
        advice = f"Don't use {helper.name}"
    if f:
        lines.append(_sealing(wan_plan(s=s, f=f - 1, helper=name).ev - plan.ev))
    charges = f" It has {helper.charges} charges." if helper.charges else ""
    chart = None
    if plan.timings:
        chart = _chart(
            f"Henry Wan: {advice[0].lower()}{advice[1:]}",
            f"Safe tokens drawn before using {helper.name}",
            {timing.after: timing for timing in plan.timings},
            (plan.timing.after,) if plan.timing else (),
        )
    return Reply(
        title=f"{advice}: {_figures(plan.p, plan.ev)}",
        lines=[words, *lines],
        footer=f"Once: reveal {helper.reveal}, keep {helper.keep}; the rest stay out."
        f"{charges} {_COSTS}",
        data=data,
        chart=chart,
        alt=f"Average payout and chance to collect for each moment to use {helper.name}. {advice}.",
    )


_COSTS = f"A card costs its price plus {ACTION_COST} for the action."


def _plan_in_words(plan: WanPlan, helper: Helper, alone: Policy) -> str:
    if not plan.ev:
        return "Take the basic action: no token is safe."
    if plan.timing is None:
        return f"Draw {count(alone.x, 'token')} and stop; {helper.name} adds nothing here."
    after = plan.timing.after
    start = f"Draw {count(after, 'token')}, use" if after else "Use"
    cases = defaultdict(list)
    for set_aside, total in plan.timing.stops.items():
        cases[total].append(set_aside)
    if len(cases) == 1:
        total = next(iter(cases))
        end = "stop" if total <= after + helper.keep else f"draw on to {total} in all"
        kept = "token" if helper.keep == 1 else "pair"
        return f"{start} {helper.name}, keep a safe {kept} and {end}."
    (total, busts), *others = cases.items()
    ends = [f"if it was {join(more, 'or')}, at {later}" for later, more in others]
    first = f"If you set aside {join(busts, 'or')} bust, stop at {total} in all"
    return f"{start} {helper.name} and keep safe tokens. {'; '.join([first, *ends])}."


def _figures(p: Fraction, ev: Fraction) -> str:
    return f"{percent(p)} to collect, {decimal(ev)} on average."


def _amount(value: Fraction) -> str:
    return "under 0.01" if 0 < value < Fraction(1, 100) else decimal(value)


def _sealing(gain: Fraction) -> str:
    return f"Sealing one bust token would add {_amount(gain)}."


def _worth(
    ev: Fraction, helper: Helper | None, alone: Fraction
) -> tuple[list[str], dict[str, int | None]]:
    """The verdict against the basic action and the payback, as lines and as JSON."""
    uses = payback_uses(ev, helper, spent_ev=alone)
    net = payback_uses(ev - 1, helper, spent_ev=alone - 1)
    if ev == 1:
        verdict = "That only equals the basic action's sure 1."
    elif ev > 1:
        verdict = f"That beats the basic action's 1 by {_amount(ev - 1)}."
    else:
        verdict = f"The basic action's sure 1 is better, by {_amount(1 - ev)}."
    cards = f"Wan and {helper.name} pay for themselves" if helper else "Wan pays for himself"
    over = f"{net:,}" if net else "never,"
    payback = (
        f"{cards} in {count(uses or 0, 'use')}; {over} counting only the gain over that action."
    )
    return [verdict, payback], {"payback_uses": uses, "payback_uses_net": net}


def _no_way(s: int, olive: Helper | None, data: Mapping[str, object]) -> Reply:
    why = "Olive must keep 2 tokens, and only 1 is safe." if olive and s else "No token is safe."
    return Reply(
        title="There is no way to collect.",
        lines=[why, "Take the basic action instead."],
        data=data,
    )


def _chart(
    title: str, x_name: str, options: Mapping[int, Policy | Timing], best: Sequence[int]
) -> Bars:
    evs, ps = zip(*((option.ev, option.p) for option in options.values()), strict=True)
    payout = Panel(
        "Average payout",
        tuple(map(float, evs)),
        tuple(map(decimal, evs)),
        percent=False,
        rule=Rule(1, "basic action"),
    )
    chance = Panel("Chance to collect", tuple(map(float, ps)), tuple(percent(p, 0) for p in ps))
    highlight = tuple(i for i, x in enumerate(options) if x in best)
    return Bars(title, x_name, tuple(map(str, options)), (payout, chance), highlight)


SLASH = Slash.single(
    Command(
        "wan",
        "Arkham Horror: when to stop drawing with Henry Wan",
        Options,
        run,
        ("s:11 f:6 olive:true", "bag:dunwich hard", "bag:notz seal:auto_fail helper:olive-2"),
    )
)

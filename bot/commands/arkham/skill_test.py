"""/test: the chance to pass a skill test."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from bot.charts.specs import Bars, Panel
from bot.commands.arkham.bag import VALUES
from bot.commands.arkham.chaos_bag import BagOption, SealOption, bag_in_play, saved_bag
from bot.core.command import Command, Slash
from bot.core.context import Context
from bot.core.options import Choice, Integer
from bot.core.reply import Reply
from bot.numbers import listed, percent, points
from calculators.arkham.helpers import TEST_HELPERS
from calculators.arkham.skill_test import MAX_SKILL, skill_test_odds
from calculators.arkham.table import TableBag
from calculators.arkham.tokens import label
from calculators.arkham.values import SYMBOLS, parse_values
from calculators.text import join


@dataclass(frozen=True, slots=True)
class Options:
    skill: Annotated[int, Integer("Your skill, with everything committed", 0, MAX_SKILL)]
    difficulty: Annotated[int, Integer("The test's difficulty", 0, MAX_SKILL)]
    bag: BagOption = None
    seal: SealOption = None
    values: Annotated[str | None, VALUES] = None
    helper: Annotated[
        str | None, Choice("A card that lets you choose among tokens", tuple(TEST_HELPERS))
    ] = None
    by: Annotated[int, Integer("Succeed by at least this much", 0, MAX_SKILL)] = 0


async def run(options: Options, context: Context) -> Reply:
    saved = None
    if options.bag is None:
        saved = await saved_bag(context, "add `bag:dunwich hard values:skull=-1, cultist=-2`")
    return await context.compute(answer, options, saved)


def answer(options: Options, saved: TableBag | None) -> Reply:
    bag, footer = bag_in_play(options.bag, saved, options.seal)
    if options.values is not None:
        bag = bag.with_values(parse_values(options.values))
    skill, difficulty = options.skill, options.difficulty
    window = range(max(0, difficulty - 2), difficulty + 7)

    def odds(helper: str | None) -> dict[int, Fraction]:
        return skill_test_odds(
            tokens=bag.tokens,
            values=bag.values,
            skills=sorted({*window, max(0, skill - 1), skill, skill + 1}),
            difficulty=difficulty,
            by=options.by,
            helper=helper,
        )

    chances = odds(options.helper)
    p, goal = chances[skill], f"to succeed{f' by {options.by}' if options.by else ''}"
    title, subject = f"{percent(p)} {goal}.", f"Skill {skill} against {difficulty}"
    without, with_helper, curves = None, "", {f"Chance {goal}": chances}
    heading = f"{subject}: {percent(p)}"
    if options.helper:
        plain, name = odds(None), TEST_HELPERS[options.helper].name
        without, with_helper = plain[skill], f" with {name}"
        curves = {f"Chance {goal}{with_helper}": chances, "Without": plain}
        heading = f"{subject}: {'use' if p > without else 'skip'} {name}"
        if p > without:
            title = f"Use {name}: {percent(p)} {goal}, {percent(without)} without."
        else:
            title = f"Don't use {name}: {percent(without)} {goal} without, {percent(p)} with."
        lines = _one_point(chances, skill, f"With {name}, one")[:1]
        lines += _one_point(plain, skill, "Without, one")[:1]
        footer += f" {name[0].upper()}{name[1:]} acts on the first reveal; the rest stay out."
    else:
        lines = _one_point(chances, skill, "One")
    if bag.tokens.get("elder_sign") and "elder_sign" not in bag.values:
        lines.append("The elder sign counts as +0. Give yours in values: `elder_sign=+1`.")
    shown = sorted({*window, skill})
    return Reply(
        title=title,
        lines=lines,
        footer=f"{subject}. {footer}{_values(bag)}",
        data={
            "p": p,
            "p_without": without,
            "by_skill": listed({s: chances[s] for s in window}, "skill"),
        },
        chart=Bars(
            heading,
            "Skill",
            tuple(map(str, shown)),
            tuple(_panel(name, [curve[s] for s in shown]) for name, curve in curves.items()),
            (shown.index(skill),),
        ),
        alt=f"Chance {goal}{with_helper} by skill: "
        + ", ".join(f"{percent(chances[s], 0)} at {s}" for s in shown),
    )


def _panel(name: str, chances: list[Fraction]) -> Panel:
    return Panel(name, tuple(map(float, chances)), tuple(percent(p, 0) for p in chances))


def _one_point(chances: dict[int, Fraction], skill: int, start: str) -> list[str]:
    p, more = chances[skill], chances[skill + 1]
    buys = f"{points(more - p)}: {percent(more)}" if more > p else "nothing"
    lines = [f"{start} more skill buys {buys}."]
    if skill:
        less = chances[skill - 1]
        costs = f"{points(p - less)}: {percent(less)}" if less < p else "nothing"
        lines.append(f"{start} less costs {costs}.")
    return lines


def _values(bag: TableBag) -> str:
    given = [symbol for symbol in SYMBOLS if symbol in bag.values]
    used = ", ".join(f"{label(s)} {bag.values[s]}" for s in given if s in bag.tokens)
    unused = join(label(symbol) for symbol in given if symbol not in bag.tokens)
    return f" Values: {used}." * bool(used) + f" Not in the bag: {unused}." * bool(unused)


SLASH = Slash.single(
    Command(
        "test",
        "Arkham Horror: the chance to pass a skill test",
        Options,
        run,
        (
            "skill:5 difficulty:3 bag:dunwich values:skull=-1, cultist=-2",
            "skill:4 difficulty:2 bag:carcosa, 3x curse values:skull=-2 helper:olive-0",
        ),
    )
)

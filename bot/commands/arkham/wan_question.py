"""A `/wan` question, its answer from the bag as it stands, and the controls that carry it on."""

from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from bot.commands.arkham.buttons import TokenMove, token_buttons
from bot.commands.arkham.changes import with_news
from bot.commands.arkham.chaos_bag import need_bag, saved_bag, sealing, summary, table_bag
from bot.commands.arkham.wan_reply import fixed_reply, helper_reply
from bot.core.context import Context
from bot.core.controls import Button, Menu, MenuItem, Row
from bot.core.reply import Reply
from bot.core.state import Picked, State
from calculators.arkham.bag import parse_bag
from calculators.arkham.helpers import NO_HELPER, WAN_HELPERS
from calculators.arkham.table import TableBag
from calculators.arkham.tokens import ordered
from calculators.arkham.wan import safe_and_bust
from calculators.errors import InputError

KEYS = ("s", "f", "x", "p", "ev", "ties", "payback_uses", "payback_uses_net", "policies", "plan")
ALONE = "none"

CountMove = Literal["s+", "s-", "f+", "f-"]
_COUNT_MOVES: dict[str, CountMove] = {
    "Safe +1": "s+",
    "Safe -1": "s-",
    "Bust +1": "f+",
    "Bust -1": "f-",
}


@dataclass(frozen=True, slots=True)
class WanQuestion:
    helper: str | None = None
    olive: bool = False
    s: int | None = None
    f: int | None = None
    bless: int | None = None
    """With `curse`, how many the buttons have left in a typed bag."""
    curse: int | None = None
    bag: str | None = None
    seal: str | None = None

    @property
    def uses_saved_bag(self) -> bool:
        return self.s is None and self.bag is None


@dataclass(frozen=True, slots=True)
class PickWanHelper(State):
    action: ClassVar[str] = "wan-helper"
    asker: int
    question: WanQuestion
    picked: Picked = ()


@dataclass(frozen=True, slots=True)
class MoveWanToken(State):
    action: ClassVar[str] = "wan-token"
    asker: int
    move: TokenMove
    question: WanQuestion


@dataclass(frozen=True, slots=True)
class MoveWanCount(State):
    action: ClassVar[str] = "wan-count"
    asker: int
    move: CountMove
    question: WanQuestion


@dataclass(frozen=True, slots=True)
class AskWanAgain(State):
    action: ClassVar[str] = "wan"
    asker: int
    question: WanQuestion


async def ask_wan(
    question: WanQuestion, context: Context, place: Literal["same", "public", "private"] = "same"
) -> Reply:
    saved = None
    if question.uses_saved_bag:
        saved = await saved_bag(context, "`/wan bag:dunwich hard` or `/wan s:11 f:6`")
    reply = await context.compute(_answer, question, saved)
    reply = replace(reply, controls=_controls(question, context.user), place=place)
    if question.bag is not None and context.interaction is not None:
        reply = replace(reply, footer=f"{reply.footer} A what-if: its buttons save nothing.")
    return await with_news(reply, context) if question.uses_saved_bag else reply


def typed_bag(question: WanQuestion) -> TableBag:
    """With the bless and curse that its buttons have left in it."""
    bag = table_bag(parse_bag(question.bag or ""))
    pressed = {"bless": question.bless, "curse": question.curse}
    tokens = bag.tokens | {token: n for token, n in pressed.items() if n is not None}
    return replace(bag, tokens=ordered(tokens))


def _answer(question: WanQuestion, saved: TableBag | None) -> Reply:
    helper = WAN_HELPERS[question.helper] if question.helper else NO_HELPER
    if question.s is not None and question.f is not None:
        s, f, auto_fails = question.s, question.f, 1
        assumed = f and helper.singles_out == ("auto_fail",)
        about = "One of those is taken to be the auto-fail." if assumed else ""
    else:
        bag = need_bag(saved) if question.bag is None else typed_bag(question)
        bag = sealing(bag, question.seal)
        s, f = safe_and_bust(bag.tokens)
        auto_fails = bag.tokens.get("auto_fail", 0)
        about = summary(bag, is_saved=question.bag is None)
    if (s, f) == (0, 0):
        raise InputError("s and f are both 0, so the bag is empty. Count at least one token.")
    if question.helper:
        reply = helper_reply(s, f, question.helper, auto_fails)
    else:
        reply = fixed_reply(s, f, question.olive)
    return replace(
        reply,
        footer=" ".join(filter(None, [f"{s} safe and {f} bust.", about, reply.footer])),
        data={**dict.fromkeys(KEYS), "s": s, "f": f, **reply.data},
    )


def _controls(question: WanQuestion, asker: int) -> list[Row]:
    items = [MenuItem(NO_HELPER.title, ALONE, "Wan alone")]
    for name, helper in WAN_HELPERS.items():
        items.append(MenuItem(helper.title, name, helper.does, chosen=name == question.helper))
    if question.s is None:
        buttons = token_buttons(lambda move: MoveWanToken(asker, move, question))
    else:
        moves = _COUNT_MOVES.items()
        buttons = [Button(label, MoveWanCount(asker, move, question)) for label, move in moves]
    if question.uses_saved_bag:
        buttons.append(Button("Ask again", AskWanAgain(asker, question), "main"))
    return [Menu("Helpers", PickWanHelper(asker, question), items), buttons]

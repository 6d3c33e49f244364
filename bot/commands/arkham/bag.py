"""/bag: the chaos bag that a channel shares."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from bot.commands.arkham.changes import changing
from bot.commands.arkham.chaos_bag import need_bag, saved_bag, suggest_bag
from bot.core.actions import Action
from bot.core.command import Command, NoOptions, Slash
from bot.core.context import Context
from bot.core.controls import Button
from bot.core.options import Text
from bot.core.reply import Reply
from bot.core.state import State
from calculators.arkham.bag import parse_bag, parse_tokens
from calculators.arkham.table import TableBag
from calculators.arkham.tokens import (
    BUST,
    CAPS,
    NUMBERS,
    SCENARIO_SYMBOLS,
    Tokens,
    describe,
    label,
)
from calculators.arkham.values import SYMBOLS, describe_values, parse_values
from calculators.arkham.wan import safe_and_bust
from calculators.text import count, join

VALUES = Text("What the symbols do: skull=-2, cultist=-1 redraw, tablet=fail")
_TOKEN_CHANGES: dict[str, tuple[Callable[[TableBag, Tokens], TableBag], str]] = {
    "add": (TableBag.add, "added"),
    "remove": (TableBag.remove, "removed"),
    "seal": (TableBag.seal, "sealed"),
}


@dataclass(frozen=True, slots=True)
class MoveToken(State):
    action: ClassVar[str] = "bag"
    move: Literal["add", "remove"]
    token: Literal["bless", "curse"]


_BUTTON_TOKENS: tuple[Literal["bless", "curse"], ...] = ("bless", "curse")
_BUTTONS = [
    [
        Button(f"+ {token.title()}", MoveToken("add", token), "main"),
        Button(f"− {token.title()}", MoveToken("remove", token)),
    ]
    for token in _BUTTON_TOKENS
]


@dataclass(frozen=True, slots=True)
class SetOptions:
    bag: Annotated[str, Text("A preset such as dunwich hard, or a list of tokens", suggest_bag)]
    values: Annotated[str | None, VALUES] = None


@dataclass(frozen=True, slots=True)
class TokenOptions:
    tokens: Annotated[str, Text("The tokens, such as 2x bless, skull")]


@dataclass(frozen=True, slots=True)
class ReleaseOptions:
    tokens: Annotated[str | None, Text("The sealed tokens to put back; else all of them")] = None


@dataclass(frozen=True, slots=True)
class ValueOptions:
    values: Annotated[str, VALUES]


async def set_bag(options: SetOptions, context: Context) -> Reply:
    bag = await context.compute(parse_bag, options.bag)
    values = {} if options.values is None else await context.compute(parse_values, options.values)
    did = f"set the bag from {bag.preset}" if bag.preset else "set the bag"
    return await _change(context, did, lambda _: TableBag(bag.tokens, values=values))


async def show(_: NoOptions, context: Context) -> Reply:
    bag = await saved_bag(context, "")
    return _reply(f"The bag holds {count(sum(bag.tokens.values()), 'token')}.", bag, context)


def _token_command(action: str) -> Callable[[TokenOptions, Context], Awaitable[Reply]]:
    async def run(options: TokenOptions, context: Context) -> Reply:
        return await _move(action, await context.compute(parse_tokens, options.tokens), context)

    return run


async def press(state: MoveToken, context: Context) -> Reply:
    return await _move(state.move, {state.token: 1}, context)


async def release(options: ReleaseOptions, context: Context) -> Reply:
    tokens = None if options.tokens is None else await context.compute(parse_tokens, options.tokens)
    did = f"released {describe(tokens) if tokens else 'every sealed token'}"
    return await _change(context, did, lambda b: need_bag(b).release(tokens or need_bag(b).sealed))


async def set_values(options: ValueOptions, context: Context) -> Reply:
    values = await context.compute(parse_values, options.values)
    did = f"set {describe_values(values)}"
    return await _change(context, did, lambda bag: need_bag(bag).with_values(values))


async def clear(_: NoOptions, context: Context) -> Reply:
    def emptied(bag: TableBag | None) -> None:
        need_bag(bag)

    return await _change(context, "cleared the bag", emptied)


async def undo(_: NoOptions, context: Context) -> Reply:
    async with changing(context) as table:
        table.undo()
    return _changed("undid the last change", table.bag, context)


async def _move(action: str, tokens: Tokens, context: Context) -> Reply:
    apply, verb = _TOKEN_CHANGES[action]
    return await _change(
        context, f"{verb} {describe(tokens)}", lambda b: apply(need_bag(b), tokens)
    )


async def _change(
    context: Context, did: str, apply: Callable[[TableBag | None], TableBag | None]
) -> Reply:
    async with changing(context) as table:
        bag = apply(table.bag)
        table.set_bag(bag, did)
    return _changed(did, bag, context)


def _changed(did: str, bag: TableBag | None, context: Context) -> Reply:
    title = f"{context.user_name} {did}"
    if bag is None:
        lines = ["This channel has no bag now.", "`/bag set` saves one; `/bag undo` goes back."]
        return Reply(
            title=f"{title}.", lines=lines, data=dict.fromkeys(("tokens", "sealed", "values"))
        )
    return _reply(f"{title}: {count(sum(bag.tokens.values()), 'token')} now.", bag, context)


def _reply(title: str, bag: TableBag, context: Context) -> Reply:
    def among(names: Sequence[str]) -> str:
        return describe({name: bag.tokens.get(name, 0) for name in names})

    values = {symbol: str(bag.values[symbol]) for symbol in SYMBOLS if symbol in bag.values}
    groups = {
        "Numbers": among(NUMBERS),
        "Symbols": among((*BUST, "elder_sign")),
        "Reveal another": among(tuple(CAPS)),
        "Sealed": describe(bag.sealed),
        "Values": ", ".join(f"{label(symbol)} {value}" for symbol, value in values.items()),
    }
    lines = [f"{name}: {text}" for name, text in groups.items() if text]
    if missing := [s for s in SCENARIO_SYMBOLS if s in bag.tokens and s not in values]:
        lines.append(f"`/test` needs `/bag values` for {join(map(label, missing))}.")
    s, f = safe_and_bust(bag.tokens)
    return Reply(
        title=title,
        lines=lines,
        footer=f"This channel's bag; anyone here can change it. For Wan, {s} safe and {f} bust.",
        data={"tokens": bag.tokens, "sealed": bag.sealed, "values": values},
        # A change is always public, so a private message offers none.
        controls=() if context.private else _BUTTONS,
    )


SLASH = Slash(
    "bag",
    "Arkham Horror: the chaos bag that this channel shares",
    (
        Command(
            "bag set",
            "Save a bag for this channel, clearing seals and values",
            SetOptions,
            set_bag,
            ("bag:dunwich hard values:skull=-1, cultist=-2",),
            "public",
        ),
        Command("bag show", "Show the bag, with buttons for bless and curse", NoOptions, show),
        Command(
            "bag add",
            "Put tokens in the bag",
            TokenOptions,
            _token_command("add"),
            ("tokens:3x bless, curse",),
            "public",
        ),
        Command(
            "bag remove",
            "Take tokens out of the bag",
            TokenOptions,
            _token_command("remove"),
            ("tokens:bless",),
            "public",
        ),
        Command(
            "bag seal",
            "Set tokens aside until they are released",
            TokenOptions,
            _token_command("seal"),
            ("tokens:auto_fail",),
            "public",
        ),
        Command(
            "bag release", "Put sealed tokens back", ReleaseOptions, release, audience="public"
        ),
        Command(
            "bag values",
            "Say what the scenario's symbols do",
            ValueOptions,
            set_values,
            ("values:skull=-2, elder_sign=+1",),
            "public",
        ),
        Command("bag undo", "Take back the last change", NoOptions, undo, audience="public"),
        Command("bag clear", "Remove this channel's bag", NoOptions, clear, audience="public"),
    ),
    (Action(MoveToken, press),),
)

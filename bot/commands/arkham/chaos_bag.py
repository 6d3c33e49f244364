"""What the Arkham commands share: which bag a question is about, and its autocomplete."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any

from bot.core.context import Context
from bot.core.options import Suggestion, Text
from calculators.arkham.bag import parse_bag, parse_tokens
from calculators.arkham.presets import suggest_presets
from calculators.arkham.table import TableBag
from calculators.arkham.tokens import describe
from calculators.errors import InputError


async def suggest_bag(typed: str, _: Mapping[str, Any], __: Context) -> list[Suggestion]:
    if len(typed) > 100:
        return []
    # Enter takes the first suggestion, so a list of tokens such as "red" must not become a preset.
    with suppress(InputError):
        if parse_bag(typed).preset is None:
            return [(name, name) for name in (typed, *suggest_presets(typed))]
    return [(name, name) for name in suggest_presets(typed)]


BagOption = Annotated[
    str | None,
    Text("A preset such as dunwich hard, or tokens; else the channel's bag", suggest_bag),
]
SealOption = Annotated[str | None, Text("Tokens to leave out of the bag for this question only")]


async def saved_bag(context: Context, instead: str) -> TableBag:
    async with context.read() as saved:
        bag = await saved.bags.current(context.channel)
    return need_bag(bag, instead)


def need_bag(bag: TableBag | None, instead: str = "") -> TableBag:
    if bag is None:
        other_way = f" Or give one with the question: {instead}." if instead else ""
        raise InputError(
            f"This channel has no saved bag. Save one with `/bag set bag:dunwich hard`.{other_way}"
        )
    return bag


def bag_in_play(
    typed: str | None, saved: TableBag | None, seal: str | None
) -> tuple[TableBag, str]:
    """The typed bag or else the saved one, after sealing, and the footer's words for it."""
    if typed is None:
        bag, name = need_bag(saved), "This channel's saved bag"
    else:
        parsed = parse_bag(typed)
        bag, name = TableBag(parsed.tokens), parsed.preset or "Bag"
    if seal is not None:
        bag = bag.seal(parse_tokens(seal))
    sealed = f" Sealed: {describe(bag.sealed)}." if bag.sealed else ""
    return bag, f"{name}: {describe(bag.tokens)}.{sealed}"

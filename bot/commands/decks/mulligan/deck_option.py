"""The `deck` option, and the autocomplete that depends on it."""

import re
from collections.abc import Mapping
from typing import Any

from bot.core.context import Context
from bot.core.options import Suggestion
from calculators.decks.games.hearthstone.cards import TYPES
from calculators.decks.games.hearthstone.deck import Deck, parse_deck
from calculators.decks.hand import SEPARATOR
from calculators.decks.names import Names
from calculators.decks.want.parse import CONNECTOR
from calculators.errors import InputError
from calculators.text import fold, tidy

_LAST = "last (the deck you pasted last time)"


async def chosen_deck(typed: str | None, context: Context) -> tuple[Deck | int | None, bool]:
    """The deck or its size, and whether it was pasted just now."""
    if typed is None:
        return None, False
    if size := re.fullmatch(r"(-?[0-9]{1,9})(?: cards)?", tidy(typed)):
        return int(size[1]), False
    if tidy(typed) not in ("last", _LAST):
        return await context.compute(parse_deck, typed), True
    code = await _last_code(context)
    if code is None:
        raise InputError("You have no last deck yet. Paste a deck code once, and it is remembered.")
    return await context.compute(parse_deck, code), False


async def suggest_deck(typed: str, _: Mapping[str, Any], context: Context) -> list[Suggestion]:
    offered = "last".startswith(tidy(typed)) and await _last_code(context)
    return [(_LAST, "last")] if offered else []


async def suggest_want(typed: str, given: Mapping[str, Any], context: Context) -> list[Suggestion]:
    return await _suggest(typed, given, context, want=True)


async def suggest_hand(typed: str, given: Mapping[str, Any], context: Context) -> list[Suggestion]:
    return await _suggest(typed, given, context, want=False)


def completions(typed: str, deck: Deck, want: bool) -> list[str]:
    """The typed text with its last card completed in each possible way."""
    names = Names(deck.cards)
    number = re.compile(r"\s*(?:[0-9]+ (?:of )|[0-9]x )?", re.IGNORECASE)
    parts = (CONNECTOR if want else SEPARATOR).split(typed)
    last = names.rejoin(parts, lambda text: number.sub("", text, 1))[-1]
    partial = number.sub("", last, 1)
    start = typed[: len(typed) - len(partial)]
    start += " " * bool(start and not start.endswith(" "))
    known = [card for card in deck.cards if card.cost is not None]
    groups = [f"{cost}-drop" for cost in sorted({c.cost or 0 for c in known if c.type == "minion"})]
    groups += [kind for kind in TYPES if any(card.type == kind for card in known)]
    endings = [card.name for card in names.containing(partial)]
    matching = [group for group in groups if want and fold(group).startswith(fold(partial))]
    return [start + ending for ending in (matching + endings if partial else endings + matching)]


async def _suggest(
    typed: str, given: Mapping[str, Any], context: Context, *, want: bool
) -> list[Suggestion]:
    deck, _ = await chosen_deck(given.get("deck"), context)
    if not isinstance(deck, Deck) or len(typed) > 100:
        return []
    return [(text, text) for text in await context.compute(completions, typed, deck, want)]


async def _last_code(context: Context) -> str | None:
    async with context.read() as saved:
        return await saved.players.last_deck(context.user)

"""The autocomplete of `want` and `hand`."""

import re
from collections.abc import Mapping
from typing import Any

from bot.commands.decks.deck_option import choose_deck
from bot.core.context import Context
from bot.core.options import Suggestion
from calculators.decks.deck import Deck
from calculators.decks.games.hearthstone.cards import TYPES
from calculators.decks.hand import SEPARATOR
from calculators.decks.names import Names
from calculators.decks.want.parse import CONNECTOR
from calculators.text import fold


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
    groups = [
        f"{cost}-drop" for cost in sorted({c.cost or 0 for c in known if "minion" in c.groups})
    ]
    groups += [kind for kind in TYPES if any(kind in card.groups for card in known)]
    endings = [card.name for card in names.containing(partial)]
    matching = [group for group in groups if want and fold(group).startswith(fold(partial))]
    return [start + ending for ending in (matching + endings if partial else endings + matching)]


async def _suggest(
    typed: str, given: Mapping[str, Any], context: Context, *, want: bool
) -> list[Suggestion]:
    deck = (await choose_deck(context, given.get("deck"))).deck
    if not isinstance(deck, Deck) or len(typed) > 100:
        return []
    return [(text, text) for text in await context.compute(completions, typed, deck, want)]

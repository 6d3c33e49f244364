"""Changes typed after a deck: `Jund, -2 Thoughtseize, +2 Surgical Extraction`."""

import re
from dataclasses import replace

from calculators.decks.deck import Card, Deck, by_cost
from calculators.decks.games.game import Game
from calculators.decks.games.lists.build import card_of
from calculators.decks.games.lists.listing import Entry
from calculators.errors import InputError, did_you_mean, quote
from calculators.text import copies_and_name, count, plain
from calculators.text.names import NameMatcher, are_its_words, is_whole_name, start_its_words

_MOST_SWAPS = 40
_QUOTES = '"“”'
_BETWEEN = re.compile(
    r'[,;] *(?=[-+−–] ?["“]?\w)|(?<![-+−–][0-9]) (?=[-+−–][0-9]{1,2}x? ?["“]?[^\W\d])'
)


def swapped(deck: Deck, swaps: str, game: Game) -> Deck:
    """The deck after its changes. A card that comes in need not be in the sideboard."""
    changes = [change.strip(" ,;") for change in _BETWEEN.split(swaps)]
    if len(changes) > _MOST_SWAPS or len(swaps) > 100 * _MOST_SWAPS:
        raise InputError(f"That is too many swaps. Use up to {_MOST_SWAPS}, or paste the new list.")
    cards, made = dict(deck.cards), []
    for change in changes:
        typed, name = copies_and_name(change[1:])
        if typed == 0 or not name:
            raise InputError(f"Can't read the swap {quote(change)}. Write `-2 Name, +2 Name`.")
        copies = (typed or 1) * (1 if change[0] == "+" else -1)
        card = _coming_in(name, cards, deck, game) if copies > 0 else _going_out(name, cards)
        if cards.get(card, 0) + copies < 0:
            has = count(cards[card], "copy", "copies")
            raise InputError(f"Can't take out {-copies} {card.name}: the deck has {has}.")
        cards[card] = cards.get(card, 0) + copies
        made.append(f"{copies:+} {quote(card.name) if name[0] in _QUOTES else card.name}")
    return replace(
        deck,
        text=f"{deck.text}\n, {', '.join(made)}",
        cards=by_cost({card: copies for card, copies in cards.items() if copies}),
        notes=(f"After swaps: {', '.join(made)}.",),
    )


def _going_out(name: str, cards: dict[Card, int]) -> Card:
    matcher = NameMatcher(cards, lambda card: card.names)
    found = matcher.closest(name) or matcher.closest(name.removesuffix("s"))
    return matcher.only(found, name, "card in this deck")


def _coming_in(name: str, cards: dict[Card, int], deck: Deck, game: Game) -> Card:
    """A listed card's whole name wins, then one in the table, then part of a listed card's."""
    aside = (card for part in deck.set_aside.values() for card in part)
    listed = {card.identity: card for card in (*aside, *cards)}
    matcher = NameMatcher(listed.values(), lambda card: card.names)
    new = card_of(Entry(1, name.strip(_QUOTES)), game, deck)
    found = matcher.closest(name, [is_whole_name])
    if not found and not new.groups:
        found = matcher.closest(name, [start_its_words])
        found = found or matcher.closest(name.removesuffix("s"), [is_whole_name])
    if found:
        return matcher.only(found, name, "card")
    if new.groups and not new.any_number and name[0] not in _QUOTES:
        _check_no_short_name(name, matcher)
    if deck.game is None:
        return replace(new, known=True)
    if not new.known and game.table and (near := game.table.near(name, cutoff=0.9)):
        raise InputError(f"No card is called {quote(name)}.{did_you_mean(name, near)}")
    return listed.get(new.identity, new)


def _check_no_short_name(name: str, listed: NameMatcher[Card]) -> None:
    """Refuses a new card's name that is also short for a listed one: Lillie, or Charizard."""
    for typed in (name, f"{name}s"):
        if found := listed.closest(typed, [are_its_words]):
            raise InputError(
                f"{quote(name)} is a card of its own, and also short for your {found[0].name}. "
                f'For yours, type more of its name. For the other, write `+1 "{plain(name, 40)}"`.'
            )

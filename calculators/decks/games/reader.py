"""From whatever was pasted to a deck of some game."""

from dataclasses import replace

from calculators.decks.deck import Deck
from calculators.decks.games.hearthstone.deck import parse_deck
from calculators.errors import InputError


def read_deck(text: str, rules: str | None = None) -> Deck:
    deck = parse_deck(text)
    if rules not in (None, "hearthstone", "redraw", "none"):
        raise InputError(f"A deck code is Hearthstone's. With rules:{rules}, give deck as a size.")
    return replace(deck, rules=rules or deck.rules)

"""Lorcana lists, which hold nothing but the deck."""

import re

from calculators.decks.deck import Card
from calculators.decks.games.game import Game, named
from calculators.decks.games.lists.listing import Listing
from calculators.decks.games.lorcana.cards import GROUPS, find_card

_FEWEST_KNOWN = 3
_PRINTING = re.compile(r" (?:\([\w /-]{1,20}\)(?: [0-9]{1,3})?|\[[\w /-]{1,20}\])$")


def _card(text: str) -> Card:
    name = _PRINTING.sub("", text)
    return find_card(text) or find_card(name) or named(name, known=False)


def _fit(listing: Listing) -> int:
    """Beside some known cards, a `Name - Version` is from a later set."""
    known = sum(_card(entry.text).known for entry in listing.entries)
    if known < _FEWEST_KNOWN:
        return known
    return sum(_card(entry.text).known or " - " in entry.text for entry in listing.entries)


GAME = Game(
    rules=("lorcana",),
    fit=_fit,
    card=lambda entry: _card(entry.text),
    knows=lambda text: _card(text).known,
    groups=lambda: GROUPS,
)

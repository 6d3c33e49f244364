"""Reading the hand that a player was dealt."""

import re
from collections import Counter
from collections.abc import Sequence

from calculators.decks.deck import Deck
from calculators.decks.mulligan.solver import Dealt
from calculators.decks.names import Names
from calculators.decks.want.parse import LETTERS, MAX_CHARACTERS, Wanted
from calculators.errors import InputError, quote
from calculators.text import count, fold, join, tidy

SEPARATOR = re.compile("([,;\n、])")
_COPIES = re.compile(r"(?:([1-9]) ?x? )?(.*?)(?: x ?([1-9]))?", re.DOTALL)


def parse_hand(text: str, wanted: Sequence[Wanted], deck: Deck | None) -> list[Dealt]:
    """Cards between commas: names when the pieces are a deck's cards, else A to D and x."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"hand is too long. Use up to {MAX_CHARACTERS:,} characters.")
    if deck and wanted[0].cards:
        return _named(tidy(text), wanted, deck)
    letters = LETTERS[: len(wanted)]
    hand = []
    for letter in fold(text).upper():
        if letter not in letters + "X":
            raise InputError(
                f"Can't read {quote(text)} as a hand. Write {join(letters, 'or')} for a card that "
                "you want and x for any other: `A, x, x`."
            )
        hand.append(Dealt("x", None) if letter == "X" else Dealt(letter, letters.index(letter)))
    # A card that starts in hand is one of the x, since the pieces are only counts.
    for card in deck.starts_in_hand if deck else ():
        if Dealt("x", None) not in hand:
            raise InputError(f"{card.name} is always dealt. Write an x for it in hand.")
        hand[hand.index(Dealt("x", None))] = Dealt(card.name, None, fixed=True)
    return hand


def _named(text: str, wanted: Sequence[Wanted], deck: Deck) -> list[Dealt]:
    names = Names(deck.cards)
    cards = []
    for part in names.rejoin(SEPARATOR.split(text), lambda typed: _copies(typed)[0])[::2]:
        name, copies = _copies(part)
        if fold(name) in ("coin", "thecoin"):
            raise InputError("The Coin is not a card of the deck. List only the four dealt cards.")
        if name:
            cards += [names.find(name)] * copies
    for card, copies in Counter(cards).items():
        if copies > deck.cards[card]:
            raise InputError(
                f"hand has {copies} of {card.name}, but the deck has "
                f"{count(deck.cards[card], 'copy', 'copies')}. List the cards that you were dealt."
            )
    for card in Counter(deck.starts_in_hand) - Counter(cards):
        raise InputError(f"{card.name} is always dealt. Put it in hand as one of your cards.")
    pieces = {card: i for i, piece in enumerate(wanted) for card in piece.cards}
    return [Dealt(card.name, pieces.get(card), card.starts_in_hand) for card in cards]


def _copies(typed: str) -> tuple[str, int]:
    match = _COPIES.fullmatch(typed.strip())
    assert match  # The middle group takes anything.
    return match[2], int(match[1] or match[3] or 1)

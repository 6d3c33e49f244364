"""From a listing and its game to the deck that is shuffled."""

from collections import Counter
from dataclasses import replace

from calculators.decks.deck import Card, Deck, by_cost
from calculators.decks.games.game import Game, named
from calculators.decks.games.lists.headings import (
    CHAMPION,
    MAYBEBOARD,
    SHORT_PARTS,
    SIDE_DECK,
    SIDEBOARD,
)
from calculators.decks.games.lists.listing import Entry, Listing, total
from calculators.decks.rules import MAX_DECK_SIZE, Rules, rules_named
from calculators.errors import InputError, quote
from calculators.text import count, fold, join

MADE_UP = Game(rules=("hearthstone",), fit=lambda listing: 0)
"""For names that no game vouches for."""

_FILLERS = ("other", "others", "othercards", "rest", "filler", "x", "blank", "blanks", "cards")


def build_deck(text: str, listing: Listing, game: Game, asked: str | None) -> Deck:
    parts = (*game.parts, SIDEBOARD, SIDE_DECK, MAYBEBOARD)
    if game is not MADE_UP:  # Another game's heading, such as Legends, only sorts this one's cards.
        listing = listing.moving((e for e in listing.entries if e.part not in parts), "")
    listing = game.arrange(listing, asked)
    rules = rules_named(asked or listing.rules or game.name)
    size = total(listing.main)
    if size == 0:
        raise InputError("Every card of that list is outside the deck. Put Deck above its cards.")
    if size > MAX_DECK_SIZE:
        raise InputError(f"That list has {size:,} cards. Use a deck of up to {MAX_DECK_SIZE}.")
    deck = Deck(text, rules.name, {}, game.groups(), game=game.name)
    cards = _merged([(_card(entry, game, deck), entry.copies) for entry in listing.main])
    if not game.fit(listing) and not any(card.groups for card in cards):
        deck = replace(deck, groups=(), game=None)
        cards = _made_up(cards, rules)
    cards = _beside_the_champion(cards, listing, game, rules)
    if not rules.allows_size(size):
        listing = listing.warning(_size_warning(size, rules))
    return replace(
        deck, cards=by_cost(cards), left_out=_left_out(listing, game), warnings=listing.warnings
    )


def _card(entry: Entry, game: Game, deck: Deck) -> Card:
    """A made-up line may be a group, as in `24 lands`, or the rest of the deck."""
    card = game.card(entry)
    if card.groups or fold(entry.text) != fold(card.name):
        return card
    if fold(entry.text) in _FILLERS:
        return replace(named(entry.text), any_number=True)
    if group := deck.group(entry.text):
        return replace(named(entry.text), groups=(group.name, *group.within), any_number=True)
    return card


def _merged(listed: list[tuple[Card, int]]) -> dict[Card, int]:
    """Printings of one card add up. Cards that share only a name go by their full names."""
    first: dict[str, Card] = {}
    copies: Counter[str] = Counter()
    for card, number in listed:
        seen = first.setdefault(card.identity, card)
        first[card.identity] = replace(seen, names=tuple(dict.fromkeys(seen.names + card.names)))
        copies[card.identity] += number
    shared = Counter(card.name for card in first.values())
    cards = {}
    for identity, card in first.items():
        if shared[card.name] > 1 and card.full_name:
            card = replace(card, names=(card.full_name, *card.names))
        cards[card] = copies[identity]
    return cards


def _made_up(cards: dict[Card, int], rules: Rules) -> dict[Card, int]:
    """Once one name passes the copy limit, each stands for a kind of card."""
    kinds = rules.copy_limit is not None and max(cards.values()) > rules.copy_limit
    return {replace(card, known=True, any_number=kinds): n for card, n in cards.items()}


def _beside_the_champion(
    cards: dict[Card, int], listing: Listing, game: Game, rules: Rules
) -> dict[Card, int]:
    """A Chosen Champion is outside the deck, but counts against its card's copy limit."""
    chosen = {game.card(entry).identity for entry in listing.entries if entry.part == CHAMPION}
    if not chosen or rules.copy_limit is None:
        return cards
    return {
        replace(card, copy_limit=rules.copy_limit - 1) if card.identity in chosen else card: n
        for card, n in cards.items()
    }


def _left_out(listing: Listing, game: Game) -> dict[str, int]:
    left_out = {f"the line {quote(title)}": 0 for title in listing.titles}
    for part in dict.fromkeys(entry.part for entry in listing.entries if entry.part):
        entries = [entry for entry in listing.entries if entry.part == part]
        if len(entries) <= 2 and part in (*SHORT_PARTS, "permanent cards"):
            left_out[f"{part} ({join(game.card(entry).name for entry in entries)})"] = 0
        else:
            left_out[part] = total(entries)
    return left_out


def _size_warning(size: int, rules: Rules) -> str:
    return (
        f"The deck has {count(size, 'card')}, where {rules.title} takes {rules.size_words}; "
        f"these odds use {size}."
    )

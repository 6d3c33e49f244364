"""How two decks differ."""

from dataclasses import replace

from calculators.decks.deck import Deck, by_cost


def only_in(deck: Deck, other: Deck) -> dict[str, int]:
    """Each card of which `deck` has more, and how many more."""
    theirs = {card.identity: copies for card, copies in other.cards.items()}
    more = {card.name: n - theirs.get(card.identity, 0) for card, n in deck.cards.items()}
    return {name: copies for name, copies in more.items() if copies > 0}


def with_cards_of(deck: Deck, other: Deck) -> Deck:
    """The same deck, which also knows the other's cards: it has 0 copies of them."""
    own = {card.identity for card in deck.cards}
    lacking = {card: 0 for card in other.cards if card.identity not in own}
    return replace(deck, cards=by_cost({**deck.cards, **lacking}))

"""From a listing and its game to the deck that is shuffled."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from calculators.decks.deck import SIDEBOARD, Affects, Card, Deck, DeckWarning, by_cost
from calculators.decks.games.game import Game
from calculators.decks.games.lists.adding_up import added_up, without_totals
from calculators.decks.games.lists.decoration import named, tags_in
from calculators.decks.games.lists.listing import Entry, Listing, total
from calculators.decks.games.lists.spelling import respelt
from calculators.decks.games.lists.terms import MAYBEBOARD, SHORT_PARTS, SIDE_DECK
from calculators.decks.games.lists.text import Lines
from calculators.decks.rules import MAX_DECK_SIZE
from calculators.errors import InputError, quote
from calculators.text import count, join, small_number, some_of

MADE_UP = Game(name="hearthstone")
"""For names that no game vouches for."""
_DROPS = re.compile("(?P<cost>[0-9]|[a-z]{3,5})[ -](?:drop|cost)s?", re.IGNORECASE)


def build_deck(lines: Lines, listing: Listing, game: Game, asked: str | None) -> Deck:
    """Turns a list's lines into cards, and parts those that are shuffled from those set aside."""
    listing = _settled(listing, game, asked)
    rules = game.own_rules(listing, asked)
    deck = Deck("", asked or rules.name, {}, game.groups(), game=game.name, types=game.types)
    if rules.name == deck.rules and rules != deck.dealt_by:
        deck = replace(deck, changed_rules=rules)
    set_aside = {
        part: merged((card_of(e, game, deck), e.copies) for e in listing.in_part(part))
        for part in dict.fromkeys(entry.part for entry in listing.entries)
    }
    cards = set_aside.pop("", {})
    if not cards:
        raise InputError("Every card of that list is outside the deck. Put Deck above its cards.")
    if not game.fit(listing) and not any(card.groups for card in cards):
        deck = replace(deck, groups=(), types=(), game=None)
        cards = _made_up(listing.main, deck.dealt_by.copy_limit)
    used = {entry.line for entry in listing.entries}
    skipped = [entry for entry in (*listing.remarks, *listing.strays) if entry.line not in used]
    left_out = [_left_out(part, listed) for part, listed in set_aside.items()]
    if skipped:
        quoted = some_of([quote(entry.text) for entry in skipped], 4)
        left_out.insert(0, f"the {'lines' if skipped[1:] else 'line'} {quoted}")
    deck = replace(
        deck,
        text=lines.without([*listing.comments, *(entry.line for entry in skipped)]),
        cards=by_cost(cards),
        set_aside=set_aside,
        left_out=tuple(left_out),
        all_warnings=tuple(map(DeckWarning, listing.warnings)),
    )
    return game.finish(deck)


def _settled(listing: Listing, game: Game, asked: str | None) -> Listing:
    """The list with its totals gone, its names mended, and each card in its part."""
    if total(listing.main) != game.own_rules(listing, asked).usual_size:
        listing = without_totals(listing, game)
    if game is not MADE_UP:  # Another game's heading, such as Legends, only sorts this one's cards.
        parts = (*game.parts, SIDEBOARD, SIDE_DECK, MAYBEBOARD)
        listing = listing.moving((e for e in listing.entries if e.part not in parts), "")
    listing = respelt(listing, game, made_up=any(named(e.text).is_filler for e in listing.main))
    return added_up(listing, game, asked)


def card_of(entry: Entry, game: Game, deck: Deck) -> Card:
    """The card of a line. A made-up line may be a group, as `24 lands`, or the rest of the deck."""
    card = replace(game.card_of(entry), tags=tags_in(entry.text))
    if card.groups:
        return card
    kind = _kind_named(entry.text)
    if kind.is_filler or kind.cost is not None:
        return replace(kind, any_number=True)
    if group := deck.group(entry.text):
        return replace(kind, groups=(group.name, *group.within), any_number=True)
    if not card.known and (group := deck.group(entry.heading)):
        return replace(card, groups=(group.name, *group.within))
    return card


def merged(listed: Iterable[tuple[Card, int]]) -> dict[Card, int]:
    """Adds up the printings of one card. Cards that share only a name go by their full names."""
    first: dict[str, Card] = {}
    copies: Counter[str] = Counter()
    for card, number in listed:
        seen = first.setdefault(card.identity, card)
        names, tags = dict.fromkeys(seen.names + card.names), dict.fromkeys(seen.tags + card.tags)
        first[card.identity] = replace(seen, names=tuple(names), tags=tuple(tags))
        copies[card.identity] += number
    shared = Counter(card.name for card in first.values())
    cards = {}
    for identity, card in first.items():
        if shared[card.name] > 1 and card.full_name:
            card = replace(card, names=(card.full_name, *card.names))
        cards[card] = copies[identity]
    return cards


def _made_up(entries: list[Entry], limit: int | None) -> dict[Card, int]:
    """Names of no game, as typed. Once one passes the copy limit, each is a kind of card."""
    cards = merged((_kind_named(entry.text), entry.copies) for entry in entries)
    kinds = limit is not None and max(cards.values()) > limit
    return {replace(card, any_number=kinds): copies for card, copies in cards.items()}


def _kind_named(text: str) -> Card:
    """A made-up card, which has a cost if it is called `two drops` or `2-drops`."""
    drop = _DROPS.fullmatch(text)
    return replace(named(text), cost=small_number(drop["cost"]) if drop else None)


def _left_out(part: str, cards: dict[Card, int]) -> str:
    """`the sideboard (15)`, or `the commander (Krenko, Mob Boss)`."""
    by_name = len(cards) <= 2 and part in (*SHORT_PARTS, "permanent cards")
    return f"{part} ({join(card.name for card in cards) if by_name else sum(cards.values())})"


def checked(deck: Deck, game: Game) -> Deck:
    """Refuses a deck that is too large, and adds what a reply must say of its size and cards."""
    size, rules = deck.size, deck.dealt_by
    if size > MAX_DECK_SIZE:
        raise InputError(f"That list has {size:,} cards. Use a deck of up to {MAX_DECK_SIZE}.")
    usual = rules.usual_sizes
    if usual and size not in usual and rules.allows_size(size) and not rules.fits_any_deck:
        deck = replace(deck, notes=(*deck.notes, f"The deck has {size} cards, not {usual[0]}."))
    return replace(deck, all_warnings=(*deck.all_warnings, *_warnings(deck, game)))


def _warnings(deck: Deck, game: Game) -> Iterator[DeckWarning]:
    """Warns of a size that the rules forbid, of unknown cards and of split cards."""
    rules = deck.dealt_by
    if not rules.allows_size(deck.size):
        fill = f" To fill it up with other cards, start with `{rules.usual_size} cards:`."
        yield DeckWarning(
            f"The deck has {count(deck.size, 'card')}, where {rules.title} takes "
            f"{rules.size_words}; these odds use {deck.size}."
            f"{fill if rules.is_part_of_a_deck(deck.size) else ''}"
        )
    if game.table and (unknown := deck.unknown):
        verb, them = ("is", "it") if len(unknown) == 1 else ("are", "them")
        so = game.if_unknown.format(them=them)
        if any(card.groups for card in unknown) and not rules.takes_basics:
            so = f"so only a heading can put {them} in a group, and no cost has {them}."
        missing = f"{some_of([card.name for card in unknown])} {verb} not in the card data"
        yield DeckWarning(f"{missing}, {so} {game.table.age_note}", Affects.FACTS)
    if split := [card.name for card in deck.cards if card.split]:
        yield DeckWarning(f"No cost counts {some_of(split)}: a split card has two.", Affects.COSTS)
